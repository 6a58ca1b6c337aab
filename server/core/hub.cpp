#include "server/core/hub.hpp"

#include <spdlog/spdlog.h>

#include "server/core/absence.hpp"
#include "server/core/arrivals.hpp"
#include "server/core/cats.hpp"
#include "server/core/door.hpp"
#include "server/core/hello.hpp"
#include "server/core/playing.hpp"
#include "server/core/removals.hpp"
#include "server/core/status.hpp"
#include "server/core/sweeping.hpp"

namespace catfish::server {
namespace {

// One sweep serves every deadline, so no message has to set a timer.
constexpr Duration kSweepInterval{250};
// A connection over a limit is refused at its first frame, so that the refusal can go out in its
// own protocol. If it stays silent for this long it is refused anyway, to free its descriptor.
constexpr Duration kWaitBeforeTurningAway{750};
constexpr std::size_t kMaxBytesWhileDelayed = 4 * kMaxClientFrame;
// One connection's share of a turn of the loop, in ordinary requests. A query takes all of it.
constexpr int kShareOfATurn = 8;
constexpr int kHangUpsPerSweep = 8;

Refused no_room_for(const Client& client) {
  return {v1::Refusal::CODE_SERVER_FULL, client.admission == Admission::ServerFull
                                             ? "the server has all the connections it can take"
                                             : "your address has 64 connections already"};
}

bool is_final(v1::Refusal::Code code) {
  return code == v1::Refusal::CODE_MALFORMED || code == v1::Refusal::CODE_TOO_FAST;
}

}  // namespace

Hub::Hub(Options options, Environment environment, Store& store, Time now)
    : state_(std::move(options), std::move(environment), store, now), next_sweep_(now) {
  state_.commit();
}

ConnectionId Hub::open(const std::string& address, Time now) {
  advance(now);
  return state_.clients.add(address, state_.options.max_connections, now).id;
}

Admission Hub::admission(ConnectionId id) {
  const Client* client = state_.clients.find(id);
  return client == nullptr ? Admission::ServerFull : client->admission;
}

std::string Hub::address(ConnectionId id) {
  const Client* client = state_.clients.find(id);
  return client == nullptr ? "" : client->address;
}

void Hub::keep_until(ConnectionId id, Time time) {
  Client* client = state_.clients.find(id);
  if (client != nullptr && client->admission == Admission::Admitted && !client->is_greeted()) {
    client->heard_at = time - kSilenceLimit;
  }
}

void Hub::receive(ConnectionId id, std::string_view bytes, Time now) {
  advance(now);
  Client* client = state_.clients.find(id);
  if (client == nullptr || client->closing) return;
  if (client->admission != Admission::Admitted) return admit_only_the_host(*client, bytes);
  // Before Hello is complete, further bytes don't extend the time allowed for it.
  if (client->is_greeted()) client->heard_at = now;
  client->reader.feed(bytes);
  if (!in_line_.contains(id)) return read_requests(*client);
  if (client->reader.unread() > kMaxBurstBytes) {
    refuse(*client, {v1::Refusal::CODE_TOO_FAST, "too many requests wait for their answers"});
  }
}

void Hub::closed(ConnectionId id, Time now) {
  advance(now);
  if (Client* client = state_.clients.find(id)) {
    if (in_line_.erase(id) > 0) read_last_requests(*client);
    state_.clients.hang_up(*client);
  }
  handle_departures();
}

void Hub::tick(Time now) {
  advance(now);
  if (now < next_sweep_) return;
  next_sweep_ = now + kSweepInterval;
  if (!sweep_goes_on_at_) sweep_goes_on_at_ = RoomId{};
  sweep_some();
  feeds_.lobby.send_changes(state_);
  feeds_.results.send_changes(state_);
  feeds_.board.send_changes(state_);
  arena_.tick(state_);
  state_.passwords.forget_old(now);
  state_.keys.forget_old(now);
  forget_old_guests(state_);
}

std::optional<CatQuestion> Hub::take_question() {
  return next_cat_question(state_);
}

void Hub::answer(const CatQuestion& question, std::uint32_t choice, Time now) {
  advance(now);
  take_cat_answer(state_, question, choice);
}

void Hub::flush(Transport& transport) {
  if (has_work_) {
    if (sweep_goes_on_at_) sweep_some();
    serve_next_in_line();
    feeds_.lobby.send_more(state_);
  }
  if (std::exchange(state_.rooms_need_sweep, false)) sweep_goes_on_at_ = RoomId{};
  finish_removals(state_);
  arena_.go_on(state_);
  send_more_news();
  make_forced_moves(state_);
  handle_departures();
  limit_deserted_rooms(state_);
  handle_departures();
  const bool was_saving = state_.writer.is_saving();
  state_.commit();
  if (state_.writer.is_saving() != was_saving) {
    tell_everyone(was_saving ? v1::Notice::KIND_NOT_SAVING : v1::Notice::KIND_SAVING_AGAIN);
    handle_departures();
  }
  if (state_.writer.is_saving() && std::exchange(state_.results_have_changed, false)) {
    feeds_.results.note_change();
  }
  state_.clients.flush(transport);
  has_work_ = sweep_goes_on_at_ || !in_line_.empty() || has_more_news() || arena_.has_more() ||
              state_.writer.is_catching_up() || state_.cats.forced_move_due(state_.now);
}

void Hub::stop(Transport& transport, Time now) {
  advance(now);
  tell_everyone(v1::Notice::KIND_STOPPING);
  state_.clients.for_each([&](Client& client) { state_.clients.hang_up(client); });
  handle_departures();
  state_.commit_last();
  state_.clients.flush(transport);
}

v1::Announcement Hub::announcement() const {
  const std::set<MatchId>& open = state_.rooms.ids_in(LobbyGroup::Open);
  v1::Announcement out;
  out.set_protocol_version(kProtocolVersion);
  out.set_server_id(state_.server_id);
  out.set_name(state_.options.name);
  out.set_locked(state_.settings.password().is_locked());
  out.set_people(static_cast<std::uint32_t>(state_.clients.greeted()));
  out.set_open_matches(static_cast<std::uint32_t>(open.size()));
  out.set_running_matches(
      static_cast<std::uint32_t>(state_.rooms.ids_in(LobbyGroup::Running).size()));
  if (open.size() == 1) out.set_only_open_match(*open.begin());
  return out;
}

void Hub::advance(Time now) {
  const Duration gap = now - std::exchange(state_.now, now);
  if (gap <= kSilenceLimit) return;
  // The machine slept or the process was stopped. Every client has given up on us by now, so the
  // gap must not count against anyone's grace period.
  spdlog::warn("the server stood still for {} s; running matches are paused", gap.count() / 1000);
  extend_grace(state_, gap);
  state_.clients.for_each([&](Client& client) { state_.clients.hang_up(client); });
  handle_departures();
}

void Hub::admit_only_the_host(Client& client, std::string_view bytes) {
  client.reader.feed(bytes);
  const std::optional<std::string_view> frame = client.reader.next();
  if (!frame && !client.reader.broken()) return;
  if (!frame || !wire::parse(*frame, request_) || !has_host_key(state_, request_.hello())) {
    return refuse(client, no_room_for(client));
  }
  state_.clients.admit(client);
  handle(client, *frame);
  read_requests(client);
}

void Hub::read_requests(Client& client) {
  for (int share = kShareOfATurn; !client.closing && !client.is_delayed();) {
    if (share <= 0 && client.reader.unread() > 0) {
      in_line_.insert(client.id);
      break;
    }
    const std::optional<std::string_view> frame = client.reader.next();
    if (!frame) break;
    handle(client, *frame);
    share -= is_query(request_) ? kShareOfATurn : 1;
  }
  if (client.reader.broken()) {
    refuse(client, {v1::Refusal::CODE_MALFORMED, "a frame is at most 4,096 bytes"});
  } else if (client.is_delayed() && client.reader.unread() > kMaxBytesWhileDelayed) {
    refuse(client, {v1::Refusal::CODE_TOO_FAST, "too much was sent behind a password"});
  }
}

// A Leave or a Play counts even if the connection ended right behind it. Nobody is left to read the
// answers to queries.
void Hub::read_last_requests(Client& client) {
  while (!client.closing && !client.is_delayed()) {
    const std::optional<std::string_view> frame = client.reader.next();
    if (!frame) break;
    if (wire::parse(*frame, request_) && !is_query(request_)) handle(client, *frame);
  }
}

void Hub::serve_next_in_line() {
  if (in_line_.empty()) return;
  const auto next = in_line_.upper_bound(last_served_);
  last_served_ = in_line_.extract(next != in_line_.end() ? next : in_line_.begin()).value();
  if (Client* client = state_.clients.find(last_served_)) read_requests(*client);
}

void Hub::handle(Client& client, std::string_view frame) {
  if (!wire::parse(frame, request_)) {
    return refuse(client, {v1::Refusal::CODE_MALFORMED, "the frame is not a ClientMessage"});
  }
  try {
    if (!client.is_greeted() && !request_.has_hello()) {
      throw Refused(v1::Refusal::CODE_MALFORMED, "Hello must come first");
    }
    if (!client.is_delayed()) charge(client);
    route(state_, feeds_, client, request_);
  } catch (const PasswordDelayed&) {
    client.delayed_request = std::make_unique<std::string>(frame);
  } catch (const Refused& refused) {
    refuse(client, refused, request_.kind_case());
  } catch (const StoreError& error) {
    spdlog::error("cannot read the store: {}", error.what());
    refuse(client, {v1::Refusal::CODE_UNAVAILABLE, "the store can't be read"},
           request_.kind_case());
  }
}

void Hub::charge(Client& client) {
  const bool is_free = (request_.has_play() && is_acceptable(client, request_.play())) ||
                       (request_.has_ready() && client.ready_prompts.take()) ||
                       (request_.has_reveal_secret() && client.secret_prompts.take());
  if (!is_free && !client.requests.take(state_.now)) {
    throw Refused(v1::Refusal::CODE_TOO_FAST, "more than 50 requests a second");
  }
}

void Hub::refuse(Client& client, const Refused& refused, int request) {
  spdlog::debug("refused {}: {}", client.address, refused.what());
  v1::ServerMessage message = refused.message();
  v1::Refusal& out = *message.mutable_refusal();
  out.set_request(static_cast<std::uint32_t>(request));
  if (refused.code() == v1::Refusal::CODE_UNSUPPORTED_VERSION) {
    out.set_protocol_version(kProtocolVersion);
  }
  if (refused.code() == v1::Refusal::CODE_WRONG_PASSWORD && !client.is_greeted()) {
    out.set_server_id(state_.server_id);
  }
  state_.clients.send(client, message);
  if (is_final(refused.code()) || !client.is_greeted()) state_.clients.hang_up(client);
}

void Hub::send_more_news() {
  send_more_status(state_);
  feeds_.results.send_more(state_);
  feeds_.board.send_more(state_);
}

bool Hub::has_more_news() const {
  return feeds_.lobby.has_more() || state_.status_round.is_under_way() ||
         feeds_.results.has_more() || feeds_.board.has_more();
}

// Rooms come last, since a match whose players have both gone silent is paused, not forfeited.
void Hub::sweep_some() {
  int hang_ups = 0;
  state_.clients.for_each([&](Client& client) {
    if (client.closing || hang_ups == kHangUpsPerSweep) return;
    sweep(client);
    if (client.closing) ++hang_ups;
  });
  handle_departures();
  if (hang_ups < kHangUpsPerSweep) sweep_goes_on_at_ = sweep_rooms(state_, *sweep_goes_on_at_);
}

void Hub::sweep(Client& client) {
  if (client.admission != Admission::Admitted) {
    if (state_.now - client.heard_at >= kWaitBeforeTurningAway) refuse(client, no_room_for(client));
  } else if (!client.is_delayed()) {
    if (state_.now - client.heard_at >= kSilenceLimit) state_.clients.hang_up(client);
  } else if (state_.now >= client.delayed_until) {
    handle(client, *std::exchange(client.delayed_request, nullptr));
    client.delayed_until = kNever;
    read_requests(client);
  }
}

void Hub::handle_departures() {
  while (Client* client = state_.clients.next_departure()) {
    hold_place(state_, *client);
    feeds_.results.forget(*client);
    feeds_.board.forget(*client);
    note_departure(state_, *client);
  }
}

void Hub::tell_everyone(v1::Notice::Kind kind) {
  const std::string notice = notice_frame(kind);
  state_.clients.for_each([&](Client& client) {
    if (client.is_greeted()) state_.clients.send(client, notice);
  });
}

}  // namespace catfish::server
