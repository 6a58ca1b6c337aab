#pragma once

// clang-format off
#include "common/net/asio.hpp"
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/role.hpp>
#include <boost/beast/core/saved_handler.hpp>
// clang-format on

#include <memory>
#include <string>

#include "common/net/connection.hpp"
#include "common/wire/frame.hpp"

namespace catfish::net {

/// Presents a Connection as the stream that Beast reads and writes. A write never waits and is
/// never partial, because the Connection queues and limits what is unsent.
class ConnectionStream {
 public:
  using executor_type = Executor;

  ConnectionStream(Executor executor, std::unique_ptr<Connection> connection)
      : executor_(std::move(executor)), connection_(std::move(connection)) {}

  Executor get_executor() const { return executor_; }
  Connection& connection() { return *connection_; }
  const Connection& connection() const { return *connection_; }
  /// Closes at once. Later writes go nowhere.
  void close() { connection_.reset(); }

  /// Completes a read that waits, before it returns.
  void feed(std::string_view bytes) {
    input_ += bytes;
    if (unread() > 0) waiting_read_.maybe_invoke();
  }
  /// Reads fail once all that was fed has been read.
  void end_input() {
    has_ended_ = true;
    waiting_read_.maybe_invoke();
  }
  std::size_t unread() const { return input_.size() - read_; }

  /// Sends what write_some() gathered, so that a message and its header share one packet.
  void flush() {
    if (connection_) connection_->send(output_);
    wire::clear_and_shrink(output_);
  }

  template <typename Buffers>
  std::size_t write_some(const Buffers& buffers) {
    const std::size_t before = output_.size();
    for (const asio::const_buffer part : boost::beast::buffers_range_ref(buffers)) {
      output_.append(static_cast<const char*>(part.data()), part.size());
    }
    return output_.size() - before;
  }
  template <typename Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    error = {};
    return write_some(buffers);
  }
  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::size_t size = write_some(buffers);
    flush();
    complete_later(std::forward<Handler>(handler), ErrorCode(), size);
  }

  /// Beast's blocking write asks for a stream that can also read in that way.
  template <typename Buffers>
  std::size_t read_some(const Buffers& buffers) {
    const std::size_t size = asio::buffer_copy(buffers, asio::buffer(input_) + read_);
    read_ += size;
    if (read_ >= unread()) input_.erase(0, std::exchange(read_, 0));
    if (input_.empty()) wire::clear_and_shrink(input_);
    return size;
  }
  template <typename Buffers>
  std::size_t read_some(const Buffers& buffers, ErrorCode& error) {
    error = unread() > 0 ? ErrorCode() : asio::error::eof;
    return read_some(buffers);
  }
  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (unread() > 0 || has_ended_) {
      ErrorCode error;
      const std::size_t size = read_some(buffers, error);
      return complete_later(std::forward<Handler>(handler), error, size);
    }
    waiting_read_.emplace([this, buffers, handler = std::forward<Handler>(handler)]() mutable {
      ErrorCode error;
      const std::size_t size = read_some(buffers, error);
      handler(error, size);
    });
  }

  /// Beast calls this behind its close frame. The stream's owner ends the connection.
  template <typename Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, ConnectionStream& stream,
                             Handler&& handler) {
    stream.complete_later(std::forward<Handler>(handler), ErrorCode());
  }

  /// Beast needs this for its own timeouts, which are never set.
  friend void beast_close_socket(ConnectionStream& stream) { stream.connection().finish(); }

 private:
  template <typename Handler, typename... Results>
  void complete_later(Handler&& handler, Results... results) {
    asio::post(executor_,
               boost::beast::bind_front_handler(std::forward<Handler>(handler), results...));
  }

  Executor executor_;
  std::unique_ptr<Connection> connection_;
  boost::beast::saved_handler waiting_read_;
  std::string input_;
  std::size_t read_ = 0;
  std::string output_;
  bool has_ended_ = false;
};

}  // namespace catfish::net
