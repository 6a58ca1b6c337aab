#pragma once

#include <string_view>

namespace catfish::net {

/// A stream of bytes in each direction. TCP is one kind, and another kind can wrap it.
/// Destroying a connection closes it at once, and calls nothing back.
class Connection {
 public:
  class Owner {
   public:
    virtual void on_bytes(std::string_view bytes) = 0;
    /// The queue that send() left is empty again. Never comes from inside send().
    virtual void on_sent() {}
    /// Comes once, and never from inside send() or finish().
    virtual void on_closed() = 0;

   protected:
    ~Owner() = default;
  };

  virtual ~Connection() = default;

  /// Starts to read. Called again, even from on_bytes(), it hands the input to a new owner.
  virtual void start(Owner& owner) = 0;
  /// Writes what it can now and queues the rest. A queue past kMaxUnsentBytes closes the
  /// connection.
  virtual void send(std::string_view bytes) = 0;
  virtual bool has_unsent() const = 0;
  /// Sends what is queued, then closes.
  virtual void finish() = 0;
};

}  // namespace catfish::net
