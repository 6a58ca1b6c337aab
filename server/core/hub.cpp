#include "server/core/hub.hpp"

#include <spdlog/spdlog.h>

#include "server/core/absence.hpp"
#include "server/core/chat.hpp"
#include "server/core/dealing.hpp"
#include "server/core/greeting.hpp"
#include "server/core/history.hpp"
#include "server/core/playing.hpp"
#include "server/core/seating.hpp"

namespace catfish::server {
namespace {

using Request = v1::ClientMessage;

// One sweep serves every deadline, so no message has to set a timer.
constexpr Duration kSweepInterval{250};
constexpr std::size_t kMaxBytesWhileHeld = 4 * kMaxClientFrame;

bool is_final(v1::Refusal::Code code) {
  return code == v1::Refusal::CODE_MALFORMED || code == v1::Refusal::CODE_TOO_FAST;
}

}  // namespace

Hub::Hub(Options options, World world, Store& store, Time now)
    : house_(std::move(options), std::move(world), store, now), next_sweep_(now) {
  house_.ledger.commit(now);
}

ConnectionId Hub::open(const std::string& address, Time now) {
  advance(now);
  Visitor& visitor = house_.visitors.add(address, now);
  try {
    admit(house_, visitor);
  } catch (const Refused& refused) {
    refuse(visitor, refused);
  }
  return visitor.id;
}

void Hub::receive(ConnectionId id, std::string_view bytes, Time now) {
  advance(now);
  Visitor* visitor = house_.visitors.find(id);
  if (visitor == nullptr || visitor->closing) return;
  // Dripping bytes doesn't stretch the time for Hello.
  if (visitor->is_greeted()) visitor->heard_at = now;
  visitor->reader.feed(bytes);
  read_requests(*visitor);
}

void Hub::closed(ConnectionId id, Time now) {
  advance(now);
  if (Visitor* visitor = house_.visitors.find(id)) house_.visitors.hang_up(*visitor);
  see_off_departures();
}

void Hub::tick(Time now) {
  advance(now);
  if (now < next_sweep_) return;
  next_sweep_ = now + kSweepInterval;
  house_.visitors.for_each([&](Visitor& visitor) { sweep(visitor); });
  see_off_departures();
  sweep_matches(house_);
  feed_.send_changes(house_);
  house_.guesses.forget_old(now);
}

void Hub::flush(Outlet& outlet) {
  see_off_departures();
  const bool was_saving = house_.ledger.is_saving();
  house_.ledger.commit(house_.now);
  if (house_.ledger.is_saving() != was_saving) {
    tell_everyone(was_saving ? v1::Notice::KIND_NOT_SAVING : v1::Notice::KIND_SAVING_AGAIN);
    see_off_departures();
  }
  house_.visitors.flush(outlet);
}

void Hub::stop(Outlet& outlet, Time now) {
  advance(now);
  tell_everyone(v1::Notice::KIND_STOPPING);
  house_.visitors.for_each([&](Visitor& visitor) { house_.visitors.hang_up(visitor); });
  see_off_departures();
  house_.ledger.close();
  house_.visitors.flush(outlet);
}

v1::Announcement Hub::announcement() const {
  const std::set<MatchId>& open = house_.lobby.open();
  v1::Announcement out;
  out.set_protocol_version(kProtocolVersion);
  out.set_server_id(house_.server_id);
  out.set_name(house_.options.name);
  out.set_locked(house_.door.is_locked());
  out.set_people(static_cast<std::uint32_t>(house_.visitors.greeted()));
  out.set_open_matches(static_cast<std::uint32_t>(open.size()));
  out.set_running_matches(static_cast<std::uint32_t>(house_.lobby.running()));
  if (open.size() == 1) out.set_only_open_match(*open.begin());
  return out;
}

void Hub::advance(Time now) {
  const Duration gap = now - std::exchange(house_.now, now);
  if (gap <= kSilenceLimit) return;
  // The host's lid was shut. Every client has hung up by now, and none of them is to blame.
  spdlog::warn("the server stood still for {} s; running matches are paused", gap.count() / 1000);
  forgive(house_, gap);
  house_.visitors.for_each([&](Visitor& visitor) { house_.visitors.hang_up(visitor); });
  see_off_departures();
}

void Hub::read_requests(Visitor& visitor) {
  while (!visitor.closing && !visitor.is_held()) {
    const std::optional<std::string_view> frame = visitor.reader.next();
    if (!frame) break;
    handle(visitor, *frame);
  }
  if (visitor.reader.broken()) {
    refuse(visitor, {v1::Refusal::CODE_MALFORMED, "a frame is at most 4,096 bytes"});
  } else if (visitor.is_held() && visitor.reader.unread() > kMaxBytesWhileHeld) {
    refuse(visitor, {v1::Refusal::CODE_TOO_FAST, "too much was sent behind a password"});
  }
}

void Hub::handle(Visitor& visitor, std::string_view frame) {
  if (!wire::parse(frame, request_)) {
    return refuse(visitor, {v1::Refusal::CODE_MALFORMED, "the frame is not a ClientMessage"});
  }
  try {
    if (!visitor.is_greeted() && !request_.has_hello()) {
      throw Refused(v1::Refusal::CODE_MALFORMED, "Hello must come first");
    }
    if (!visitor.is_held()) charge(visitor);
    route(visitor);
  } catch (const Held&) {
    visitor.held_request = frame;
  } catch (const Refused& refused) {
    refuse(visitor, refused, request_.kind_case());
  } catch (const StoreError& error) {
    spdlog::error("cannot read the store: {}", error.what());
    refuse(visitor, {v1::Refusal::CODE_UNAVAILABLE, "the store can't be read"},
           request_.kind_case());
  }
}

void Hub::charge(Visitor& visitor) {
  const bool is_free =
      (request_.has_play() && is_acceptable(visitor, request_.play())) ||
      (request_.has_ready() && take_free_ready(visitor)) ||
      (request_.has_reveal_secret() && is_awaited_secret(visitor, request_.reveal_secret()));
  if (!is_free && !visitor.requests.take(house_.now)) {
    throw Refused(v1::Refusal::CODE_TOO_FAST, "more than 50 requests a second");
  }
}

void Hub::route(Visitor& visitor) {
  switch (request_.kind_case()) {
    case Request::kPlay: return play(house_, visitor, request_.play());
    case Request::kHello: return hello(house_, visitor, request_.hello());
    case Request::kListMatches: return list_matches(house_, visitor, request_.list_matches());
    case Request::kFollowLobby: return feed_.follow(house_, visitor, request_.follow_lobby());
    case Request::kCreateMatch: return create_match(house_, visitor, request_.create_match());
    case Request::kJoinMatch: return join_match(house_, visitor, request_.join_match());
    case Request::kWatchMatch: return watch_match(house_, visitor, request_.watch_match());
    case Request::kStandUp: return stand_up(house_, visitor);
    case Request::kSitDown: return sit_down(house_, visitor);
    case Request::kLeave: return leave(house_, visitor);
    case Request::kReady: return ready(house_, visitor, request_.ready());
    case Request::kRevealSecret: return reveal_secret(house_, visitor, request_.reveal_secret());
    case Request::kResign: return resign(house_, visitor);
    case Request::kSay: return say(house_, visitor, request_.say());
    case Request::kListHistory: return list_history(house_, visitor, request_.list_history());
    case Request::kListStandings: return list_standings(house_, visitor, request_.list_standings());
    case Request::kFetchRecord: return fetch_record(house_, visitor, request_.fetch_record());
    case Request::kPing: {
      v1::ServerMessage pong;
      pong.mutable_pong()->set_nonce(request_.ping().nonce());
      return house_.visitors.send(visitor, pong);
    }
    case Request::KIND_NOT_SET: break;
  }
  throw Refused(v1::Refusal::CODE_UNKNOWN_REQUEST, "this server does not know that request");
}

void Hub::refuse(Visitor& visitor, const Refused& refused, int request) {
  spdlog::debug("refused {}: {}", visitor.address, refused.what());
  v1::ServerMessage message;
  v1::Refusal& out = *message.mutable_refusal();
  out.set_code(refused.code());
  out.set_detail(refused.what());
  out.set_request(static_cast<std::uint32_t>(request));
  if (refused.code() == v1::Refusal::CODE_UNSUPPORTED_VERSION) {
    out.set_protocol_version(kProtocolVersion);
  }
  house_.visitors.send(visitor, message);
  if (is_final(refused.code()) || !visitor.is_greeted()) house_.visitors.hang_up(visitor);
}

void Hub::sweep(Visitor& visitor) {
  if (visitor.closing) return;
  if (!visitor.is_held()) {
    if (house_.now - visitor.heard_at >= kSilenceLimit) house_.visitors.hang_up(visitor);
  } else if (house_.now >= visitor.held_until) {
    handle(visitor, std::exchange(visitor.held_request, {}));
    visitor.held_until = kNever;
    read_requests(visitor);
  }
}

void Hub::see_off_departures() {
  while (Visitor* visitor = house_.visitors.next_departure()) go_away(house_, *visitor);
}

void Hub::tell_everyone(v1::Notice::Kind kind) {
  const std::string notice = notice_frame(kind);
  house_.visitors.for_each([&](Visitor& visitor) {
    if (visitor.is_greeted()) house_.visitors.send(visitor, notice);
  });
}

}  // namespace catfish::server
