#pragma once

#include <set>
#include <string>
#include <string_view>

#include "catfish/v1/discovery.pb.h"
#include "server/core/arena_runner.hpp"
#include "server/core/cat_question.hpp"
#include "server/core/refused.hpp"
#include "server/core/routing.hpp"
#include "server/core/server_state.hpp"

namespace catfish::server {

/// The whole server but its sockets, clock and disk. It cuts input into requests, holds each
/// connection to the limits, and gives each request to route(). Nothing leaves it before flush().
class Hub {
 public:
  /// Throws StoreError.
  Hub(Options options, Environment environment, Store& store, Time now);

  /// Sends nothing: the client speaks first.
  ConnectionId open(const std::string& address, Time now);
  /// Whether it is within the limits on connections. If not, its first frame is refused.
  Admission admission(ConnectionId id);
  std::string address(ConnectionId id);
  /// For an admitted connection that has other work before its Hello: it is kept until `time`.
  void keep_until(ConnectionId id, Time time);
  void receive(ConnectionId id, std::string_view bytes, Time now);
  void closed(ConnectionId id, Time now);
  /// Call it at deadline(), which any other call may bring forward.
  void tick(Time now);
  Time deadline() const { return std::min(next_sweep_, state_.cats.deadline()); }

  /// A choice that a cat is due to make; ask after each flush(). It can be worked out on any
  /// thread, and there is no other until answer() has been called.
  std::optional<CatQuestion> take_question();
  /// An answer that the match has overtaken is ignored.
  void answer(const CatQuestion& question, std::uint32_t choice, Time now);

  /// Commits what changed, and only then sends: nobody sees what a crash could take back.
  void flush(Transport& transport);
  /// Whether flush() left work for a later turn of the loop. Call it again after the reads that
  /// are due.
  bool has_work() const { return has_work_; }
  /// Tells everyone, pauses the running matches and hangs up.
  void stop(Transport& transport, Time now);
  /// After stop(): what could not be saved, or nothing.
  std::string describe_unsaved() const { return state_.writer.describe_unsaved(); }

  std::size_t connections() const { return state_.clients.size(); }
  /// All but the nonce and the port.
  v1::Announcement announcement() const;

 private:
  void advance(Time now);
  void admit_only_the_host(Client& client, std::string_view bytes);
  void read_requests(Client& client);
  void read_last_requests(Client& client);
  void serve_next_in_line();
  void handle(Client& client, std::string_view frame);
  void charge(Client& client);
  void refuse(Client& client, const Refused& refused, int request = 0);
  void send_more_news();
  bool has_more_news() const;
  void sweep_some();
  void sweep(Client& client);
  void handle_departures();
  void tell_everyone(v1::Notice::Kind kind);

  ServerState state_;
  Feeds feeds_;
  ArenaRunner arena_;
  v1::ClientMessage request_;
  Time next_sweep_;
  /// Connections whose share of a turn ended before their requests did. They are served in
  /// rotation.
  std::set<ConnectionId> in_line_;
  ConnectionId last_served_{};
  std::optional<RoomId> sweep_goes_on_at_;
  bool has_work_ = false;
};

}  // namespace catfish::server
