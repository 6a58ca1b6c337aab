#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "common/net/loop.hpp"
#include "server/core/cat_question.hpp"

namespace catfish::server {

/// Works out the cats' choices one at a time, so that the loop never waits for one. The thread
/// starts at the first question.
class CatThread {
 public:
  using Answered = std::function<void(const CatQuestion& question, std::uint32_t choice)>;

  /// `answered` runs on the loop, which must not run again once this object is gone.
  CatThread(net::Loop& loop, Answered answered) : loop_(&loop), answered_(std::move(answered)) {}
  CatThread(const CatThread&) = delete;
  CatThread& operator=(const CatThread&) = delete;
  ~CatThread();

  /// The last question must have been answered.
  void ask(CatQuestion question);

 private:
  void run();
  void post_answer(CatQuestion question, std::uint32_t choice);

  net::Loop* loop_;
  Answered answered_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<CatQuestion> question_;
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace catfish::server
