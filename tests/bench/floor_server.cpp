// The least that any server must do: a bare epoll loop, one read a move and one write a viewer.
// It has no game and no store, and says just enough for catfish-cli load to take it for a server.

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <stdexcept>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "common/os/process.hpp"
#include "common/wire/frame.hpp"

namespace catfish {
namespace {

class Floor {
 public:
  Floor() : tables_(std::min<std::size_t>(os::raise_open_file_limit(), 1U << 18U)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* any = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(listener_, any, size) != 0 || listen(listener_, SOMAXCONN) != 0 ||
        getsockname(listener_, any, &size) != 0) {
      throw std::runtime_error("cannot listen");
    }
    watch(listener_);
    std::printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
    std::fflush(stdout);
  }

  [[noreturn]] void run() {
    std::array<epoll_event, 128> events{};
    while (true) {
      const int count = epoll_wait(epoll_, events.data(), events.size(), -1);
      for (int index = 0; index < count; ++index) {
        const int socket = events[static_cast<std::size_t>(index)].data.fd;
        socket == listener_ ? admit() : serve(socket);
      }
    }
  }

 private:
  /// Kept under its creator's socket, which is also the match's id.
  struct Table {
    int creator = 0;
    std::vector<int> viewers;
  };

  Table& table_at(std::uint64_t socket) { return tables_[socket]; }
  Table& table_at(int socket) { return table_at(static_cast<std::uint64_t>(socket)); }

  void watch(int socket) const {
    epoll_event event{.events = EPOLLIN, .data = {.fd = socket}};
    epoll_ctl(epoll_, EPOLL_CTL_ADD, socket, &event);
  }

  void admit() const {
    const int socket = accept(listener_, nullptr, nullptr);
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    watch(socket);
  }

  // The load's frames are short, and loopback never splits one.
  void serve(int socket) {
    std::array<char, 512> input;
    const ssize_t size = recv(socket, input.data(), input.size(), 0);
    if (size <= 0) close(socket);
    for (const char* next = input.data(); next < input.data() + size; next += 1 + *next) {
      const std::string_view frame(next + 1, static_cast<std::size_t>(*next));
      constexpr char kPlayTag = v1::ClientMessage::kPlayFieldNumber << 3 | 2;
      frame.front() == kPlayTag ? echo_move(socket, frame.substr(2)) : answer(socket, frame);
    }
  }

  /// A CardPlayed spelled by hand, around the move number as it came.
  void echo_move(int socket, std::string_view number) {
    const int creator = table_at(socket).creator;
    const char seat = socket == creator ? 1 : 2;
    const std::array<char, 10> rest = {0x10, seat, 0x1A, 4,    0x08,
                                       7,    0x10, 1,    0x28, static_cast<char>(3 - seat)};
    const auto size = static_cast<char>(number.size() + rest.size());
    std::array<char, 32> frame = {static_cast<char>(size + 2), 0x32, size};
    const char* end = std::ranges::copy(rest, std::ranges::copy(number, frame.data() + 3).out).out;
    for (const int viewer : table_at(creator).viewers) put(viewer, {frame.data(), end});
  }

  void answer(int socket, std::string_view frame) {
    v1::ClientMessage request;
    wire::parse(frame, request);
    if (request.has_ping()) put(socket, {"\x02\x12\x00", 3});
    if (request.has_create_match()) {
      table_at(socket) = {socket, {socket}};
      show(socket, v1::SEAT_FIRST, v1::PHASE_WAITING);
    }
    if (!request.has_join_match() && !request.has_watch_match()) return;
    Table& table = table_at(request.join_match().match_id() + request.watch_match().match_id());
    table_at(socket).creator = table.creator;
    table.viewers.push_back(socket);
    if (request.has_join_match()) show(table.creator, v1::SEAT_FIRST, v1::PHASE_PLAYING);
    show(socket, request.has_join_match() ? v1::SEAT_SECOND : v1::SEAT_UNSPECIFIED,
         v1::PHASE_PLAYING);
  }

  void show(int socket, v1::Seat seat, v1::Phase phase) {
    v1::ServerMessage message;
    v1::MatchView& view = *message.mutable_match_view();
    view.mutable_summary()->set_match_id(static_cast<std::uint64_t>(table_at(socket).creator));
    view.mutable_summary()->set_phase(phase);
    view.set_your_seat(seat);
    if (phase == v1::PHASE_PLAYING) view.set_turn(v1::SEAT_FIRST);
    put(socket, wire::frame(message));
  }

  static void put(int socket, std::string_view bytes) {
    send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  int epoll_ = epoll_create1(0);
  int listener_ = socket(AF_INET, SOCK_STREAM, 0);
  std::vector<Table> tables_;
};

}  // namespace
}  // namespace catfish

int main() {
  try {
    catfish::Floor().run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "floor-server: %s\n", error.what());
    return 1;
  }
}
