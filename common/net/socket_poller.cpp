#include "common/net/socket_poller.hpp"

#include <sys/epoll.h>
#include <sys/socket.h>

#include <array>
#include <system_error>

namespace catfish::net {
namespace {

// These two bound a turn of the loop, and what one peer can ask for in it.
constexpr int kSocketsPerTurn = 256;
constexpr std::size_t kLargestRead = 8192;
constexpr std::size_t kLargestBatch = std::size_t{32} * 1024;

int new_epoll() {
  const int descriptor = ::epoll_create1(EPOLL_CLOEXEC);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "epoll_create1");
  return descriptor;
}

// A level-triggered socket would be polled again after every read, at a thirtieth of a move's cost.
constexpr std::uint32_t kWhenReadable = EPOLLIN | EPOLLRDHUP | EPOLLET;

bool would_block() {
  return errno == EAGAIN || errno == EINTR;
}

}  // namespace

SocketPoller::SocketPoller(asio::io_context& io)
    : service(io), epoll_(io.get_executor(), new_epoll()) {
  wait();
}

bool SocketPoller::add(int descriptor, Socket& socket) {
  sockets_.resize(std::max(sockets_.size(), static_cast<std::size_t>(descriptor) + 1));
  epoll_event event{.events = kWhenReadable, .data = {.fd = descriptor}};
  wants_writable_.resize(sockets_.size());
  wants_writable_[static_cast<std::size_t>(descriptor)] = false;
  socket_at(descriptor) = &socket;
  return ::epoll_ctl(epoll_.native_handle(), EPOLL_CTL_ADD, descriptor, &event) == 0;
}

void SocketPoller::want_writable(int descriptor, bool is_wanted) {
  wants_writable_[static_cast<std::size_t>(descriptor)] = is_wanted;
  report_again(descriptor);
}

void SocketPoller::report_again(int descriptor) {
  const bool writes = wants_writable_[static_cast<std::size_t>(descriptor)];
  epoll_event event{.events = kWhenReadable | (writes ? EPOLLOUT : 0U), .data = {.fd = descriptor}};
  ::epoll_ctl(epoll_.native_handle(), EPOLL_CTL_MOD, descriptor, &event);
}

// Closing is not enough while a child process that is being started has a copy of the descriptor.
void SocketPoller::remove(int descriptor) {
  ::epoll_ctl(epoll_.native_handle(), EPOLL_CTL_DEL, descriptor, nullptr);
  socket_at(descriptor) = nullptr;
  for (Read& read : reads_) {
    if (read.descriptor == descriptor) read.descriptor = -1;
  }
}

std::size_t SocketPoller::write_now(int descriptor, std::string_view bytes) {
  const ssize_t written =
      ::send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  if (written >= 0) return static_cast<std::size_t>(written);
  return would_block() ? 0 : bytes.size();
}

void SocketPoller::end_batch() {
  write_batch();
  is_batching_ = false;
}

bool SocketPoller::add_to_batch(int descriptor, std::string_view bytes) {
  if (!is_batching_) return false;
  if (written_.size() + bytes.size() > kLargestBatch) {
    write_batch();
    return false;
  }
  writes_.push_back({descriptor, static_cast<std::uint32_t>(bytes.size())});
  written_ += bytes;
  return true;
}

void SocketPoller::write_batch() {
  // on_unwritten() may close its socket, which asks for the batch to be written.
  std::vector<Write> writes = std::exchange(writes_, {});
  if (writes.empty()) return writes_.swap(writes);
  std::vector<int> full;
  std::string_view rest = written_;
  for (const auto [descriptor, size] : writes) {
    std::string_view bytes = rest.substr(0, size);
    rest.remove_prefix(size);
    if (std::ranges::count(full, descriptor) == 0)
      bytes.remove_prefix(write_now(descriptor, bytes));
    if (bytes.empty()) continue;
    full.push_back(descriptor);
    if (Socket* socket = socket_at(descriptor)) socket->on_unwritten(bytes);
  }
  written_.clear();
  writes.clear();
  writes_.swap(writes);
}

void SocketPoller::wait() {
  epoll_.async_wait(asio::posix::descriptor_base::wait_read, [this](ErrorCode error) {
    if (error) return;
    serve_ready_sockets();
    wait();
  });
}

void SocketPoller::serve_ready_sockets() {
  std::array<epoll_event, kSocketsPerTurn> events;
  std::array<char, 2 * kLargestRead> input;
  std::size_t filled = 0;
  const int count = ::epoll_wait(epoll_.native_handle(), events.data(), kSocketsPerTurn, 0);
  for (int index = 0; index < count; ++index) {
    const epoll_event event = events[static_cast<std::size_t>(index)];
    const int descriptor = event.data.fd;
    // An earlier socket's owner may have closed this one.
    if ((event.events & EPOLLOUT) != 0 && socket_at(descriptor) != nullptr) {
      socket_at(descriptor)->on_writable();
    }
    const Socket* socket = socket_at(descriptor);
    if (event.events == EPOLLOUT || socket == nullptr) continue;
    __builtin_prefetch(socket);
    const ssize_t result = ::recv(descriptor, &input[filled], kLargestRead, MSG_DONTWAIT);
    if (result < 0 && would_block()) continue;
    const auto size = static_cast<std::size_t>(std::max<ssize_t>(result, 0));
    const bool has_ended = (event.events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0;
    if (size > 0 && (has_ended || size == kLargestRead)) report_again(descriptor);
    reads_.push_back({descriptor, {&input[filled], size}});
    filled += size;
    if (input.size() - filled < kLargestRead) {
      deliver_reads();
      filled = 0;
    }
  }
  deliver_reads();
}

void SocketPoller::deliver_reads() {
  // In a loop this short the processor waits for the memory of several sockets at once.
  for (const Read& read : reads_) {
    if (read.descriptor >= 0) socket_at(read.descriptor)->prefetch();
  }
  for (const Read& read : reads_) {
    if (read.descriptor >= 0) socket_at(read.descriptor)->on_read(read.bytes);
  }
  reads_.clear();
}

}  // namespace catfish::net
