#pragma once

#include <functional>
#include <memory>

#include "common/wire/time.hpp"

/// A thin cover over Asio, which is slow to compile and so stays out of every other folder.
namespace catfish::net {

/// Runs all callbacks on one thread. Only post() and stop() may be called from another.
/// Whatever is made on a loop must end before it, and calls nothing back once it has ended.
class Loop {
 public:
  struct Context;

  Loop();
  ~Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  /// Until stop().
  void run();
  void stop();
  /// Runs `work` after the callbacks that are already due.
  void post(std::function<void()> work);
  /// For SIGINT and SIGTERM.
  void on_stop_signal(std::function<void()> handle);

  Context& context() { return *context_; }

 private:
  std::unique_ptr<Context> context_;
};

class Timer {
 public:
  Timer(Loop& loop, std::function<void()> fire);
  ~Timer();
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

  /// Rings once, at `time` or at an earlier time that is already set. Setting it after every
  /// message is therefore cheap, and whoever hears it checks what is due and sets it again.
  void fire_by(Time time);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace catfish::net
