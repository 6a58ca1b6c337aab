#pragma once

#include <memory>
#include <string_view>

namespace catfish::net {

/// A TCP connection: one reader, one writer, one capped queue, one close.
class Connection {
 public:
  class Owner {
   public:
    virtual void on_bytes(std::string_view bytes) = 0;
    /// Comes once, and never from inside send() or finish().
    virtual void on_closed() = 0;

   protected:
    ~Owner() = default;
  };

  struct Opened;

  explicit Connection(Opened opened);
  Connection(Connection&&) noexcept = default;
  Connection& operator=(Connection&&) = delete;
  /// Closes at once.
  ~Connection();

  void start(Owner& owner);
  /// Writes what it can now and queues the rest. A queue past kMaxUnsentBytes closes the
  /// connection.
  void send(std::string_view bytes);
  /// Sends what is queued, then discards input for up to a second: closing with input unread
  /// resets the connection, which can cost the peer our last words.
  void finish();

 private:
  class Stream;
  std::shared_ptr<Stream> stream_;
};

}  // namespace catfish::net
