#pragma once

// clang-format off
#include "common/net/asio.hpp"
#include <boost/asio/posix/basic_stream_descriptor.hpp>
// clang-format on

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace catfish::net {

/// Reads and writes all the TCP connections of one loop, and is itself one descriptor that Asio
/// waits for. An Asio operation on each socket took a second recv() for every message, and 0.6 KiB
/// for every connection.
class SocketPoller final : public asio::execution_context::service {
 public:
  /// Any of these may remove the socket, except on_unwritten() and prefetch().
  class Socket {
   public:
    /// Empty at the end of the stream, or after an error.
    virtual void on_read(std::string_view bytes) = 0;
    virtual void on_writable() = 0;
    /// A hint that on_read() comes soon.
    virtual void prefetch() = 0;
    /// Bytes of a batch that the kernel did not take, or that are behind such bytes.
    virtual void on_unwritten(std::string_view bytes) = 0;

   protected:
    ~Socket() = default;
  };

  // Asio finds a service by this name. The constructor is empty, but not marked noexcept.
  // NOLINTNEXTLINE(readability-identifier-naming,bugprone-throwing-static-initialization)
  static inline asio::execution_context::id id;
  explicit SocketPoller(asio::io_context& io);

  Executor executor() { return epoll_.get_executor(); }

  /// False if the system has no room for it.
  bool add(int descriptor, Socket& socket);
  void want_writable(int descriptor, bool is_wanted);
  /// Call it before the descriptor is closed.
  void remove(int descriptor);

  /// How many bytes are dealt with. Those for a broken link are dropped; the reader will notice.
  static std::size_t write_now(int descriptor, std::string_view bytes);

  /// Until end_batch(), add_to_batch() gathers writes. A system call leaves the caches and the
  /// branch predictor cold, so it is cheaper to make them all in one loop.
  void begin_batch() { is_batching_ = true; }
  void end_batch();
  /// False outside a batch.
  bool add_to_batch(int descriptor, std::string_view bytes);
  /// Writes what has been gathered so far.
  void write_batch();

 private:
  struct Write {
    int descriptor = -1;
    std::uint32_t size = 0;
  };

  struct Read {
    int descriptor = -1;  ///< Negative once the socket has been removed.
    std::string_view bytes;
  };

  void shutdown() override {}
  void wait();
  /// Reads first and delivers afterwards, for the same reason that writes are batched.
  void serve_ready_sockets();
  void deliver_reads();
  /// Has a later turn serve it if it is still ready, though nothing new has come.
  void report_again(int descriptor);
  Socket*& socket_at(int descriptor) { return sockets_[static_cast<std::size_t>(descriptor)]; }

  asio::posix::basic_stream_descriptor<Executor> epoll_;
  std::vector<Socket*> sockets_;  ///< By descriptor, as is the next.
  std::vector<bool> wants_writable_;
  std::vector<Read> reads_;
  std::vector<Write> writes_;
  std::string written_;  ///< The bytes of `writes_`, one after another.
  bool is_batching_ = false;
};

}  // namespace catfish::net
