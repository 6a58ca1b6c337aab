#include "server/arena/arena.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "catfish/v1/stored_arena.pb.h"
#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"
#include "common/wire/frame.hpp"
#include "server/base/refused.hpp"
#include "server/results/counting.hpp"

namespace catfish::server {
namespace {

constexpr const char* kArenaKey = "arena";
constexpr std::uint32_t kArenaTurnSeconds = 5;
constexpr std::uint32_t kArenaTurnSecondsWithChoice = 15;

std::string key_of_entrant(EntrantId id) {
  return "arena/" + std::to_string(id);
}

std::string why_invalid(const ArenaTerms& terms) {
  if (terms.seconds < kMinArenaSeconds || terms.seconds > kMaxArenaSeconds) {
    return fmt::format("an arena lasts from {} to {} seconds", kMinArenaSeconds, kMaxArenaSeconds);
  }
  if (terms.turn_seconds > kMaxTurnSeconds) {
    return fmt::format("a turn lasts {} seconds at most", kMaxTurnSeconds);
  }
  const std::string why = why_rules_never_count(terms.rules);
  return why.empty() ? "" : "nobody could score in this arena: " + why;
}

std::string stored_form(const Entrant& entrant, std::uint32_t arena) {
  v1::StoredEntrant out;
  out.set_arena(arena);
  write_person(entrant.person, out);
  out.set_token_hash(entrant.token.bytes());
  if (entrant.avatar) out.set_coat(wire::write(*entrant.avatar));
  out.set_is_in(entrant.is_in);
  entrant.score.write(out);
  out.set_last_seat(wire::write(entrant.last_seat));
  out.set_last_opponent(entrant.last_opponent);
  out.set_seat_balance(entrant.seat_balance);
  out.set_taken_out(entrant.taken_out);
  return out.SerializeAsString();
}

/// Empty for an entrant of another arena, and for one that is damaged.
std::optional<Entrant> read_entrant(const std::string& bytes, std::uint32_t arena) try {
  v1::StoredEntrant stored;
  if (!wire::parse(bytes, stored) || !text::is_plain_line(stored.name(), kMaxNameLength) ||
      !ShortId::is_valid(stored.person())) {
    throw wire::Invalid("it can't be read");
  }
  if (stored.arena() != arena) return std::nullopt;
  return Entrant{.person = read_person(stored),
                 .token = TokenHash(stored.token_hash()),
                 .avatar = wire::read(stored.coat()),
                 .is_in = stored.is_in(),
                 .taken_out = stored.taken_out(),
                 .score = Score::read(stored),
                 .last_seat = wire::read(stored.last_seat()),
                 .last_opponent = stored.last_opponent(),
                 .seat_balance = stored.seat_balance()};
} catch (const wire::Invalid& error) {
  spdlog::error("a damaged entrant is left out of the arena: {}", error.what());
  return std::nullopt;
}

}  // namespace

ArenaTerms ArenaTerms::checked() const {
  if (const std::string why = why_invalid(*this); !why.empty()) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, why);
  }
  if (turn_seconds != 0) return *this;
  return {rules, seconds,
          most_choices(rules) > 1 ? kArenaTurnSecondsWithChoice : kArenaTurnSeconds};
}

Arena::Arena(const std::map<std::string, std::string>& stored, Save save, std::uint32_t last_kept)
    : save_(std::move(save)), last_kept_(last_kept) {
  try {
    restore(stored);
  } catch (const wire::Invalid& error) {
    spdlog::error("the stored arena is damaged, and is left out: {}", error.what());
  }
}

void Arena::restore(const std::map<std::string, std::string>& stored) {
  const auto found = stored.find(kArenaKey);
  if (found == stored.end()) return;
  v1::StoredArena arena;
  if (!wire::parse(found->second, arena)) throw wire::Invalid("it can't be read");
  number_ = arena.number();
  const ArenaTerms terms{wire::read(arena.rules()), arena.seconds(), arena.turn_seconds()};
  if (const std::string why = why_invalid(terms); !why.empty()) throw wire::Invalid(why);
  terms_ = terms;
  if (arena.has_podium()) phase_ = Phase::Podium;
  if (arena.running()) phase_ = Phase::Running;
  ends_at_ = WallTime(arena.ends_at_ms());
  if (arena.paused()) paused_at_ = WallTime(arena.paused_at_ms());
  for (EntrantId id = 0; id < limits::kEntrants; ++id) {
    const auto value = stored.find(key_of_entrant(id));
    if (value == stored.end()) continue;
    if (auto entrant = read_entrant(value->second, number_)) entrants_.set(id, std::move(*entrant));
  }
}

void Arena::start(const ArenaTerms& terms, WallTime now) {
  require_state(!is_running(), "an arena is running already; end it first");
  terms_ = terms.checked();
  number_ = std::max(number_, last_kept_) + 1;
  phase_ = Phase::Running;
  ends_at_ = now + std::chrono::seconds(terms.seconds);
  if (paused_at_) paused_at_ = now;
  entrants_ = {};
  queue_ = {};
  pairings_.clear();
  paired_.clear();
  save_arena();
}

void Arena::end(WallTime now) {
  if (!is_shown()) throw Refused(v1::Refusal::CODE_NO_ARENA, "there is no arena and no podium");
  if (is_running()) ends_at_ = now;
  phase_ = is_running() ? Phase::Podium : Phase::None;
  save_arena();
}

bool Arena::advance(WallTime now) {
  if (!is_running() || left(now) > WallTime(0)) return false;
  end(ends_at_);
  return true;
}

void Arena::set_paused(bool paused, WallTime now) {
  if (paused == paused_at_.has_value()) return;
  if (is_running()) ends_at_ = now + left(now);
  paused_at_ = paused ? std::optional(now) : std::nullopt;
  if (is_shown()) save_arena();
}

EntrantId Arena::enter(const Person& person, const TokenHash& token, std::optional<Avatar> avatar) {
  if (!is_running()) throw Refused(v1::Refusal::CODE_NO_ARENA, "no arena is running");
  const std::optional<EntrantId> known = entrants_.find(person);
  const EntrantId id = known ? *known : unused_id();
  // One connection plays as one person at a time.
  if (const auto before = entrants_.find(token); before && before != id) {
    leave(token);
    Entrant earlier = entrants_[*before];
    earlier.token = {};
    change(*before, std::move(earlier));
  }
  Entrant entrant = known ? entrants_[id] : Entrant();
  entrant.person = person;
  entrant.token = token;
  entrant.avatar = avatar;
  entrant.is_in = true;
  entrant.taken_out = v1::TAKEN_OUT_UNSPECIFIED;
  change(id, std::move(entrant));
  if (presence(id) == Presence::Free) set_presence(id, Presence::Away, {});
  return id;
}

void Arena::leave(const TokenHash& token, v1::TakenOut why) {
  const std::optional<EntrantId> id = entrants_.find(token);
  if (!is_running() || !id) return;
  // A kick also takes away the empty row of someone who was out already.
  if (!entrants_[*id].is_in && why != v1::TAKEN_OUT_BY_HOST) return;
  Entrant entrant = entrants_[*id];
  entrant.is_in = false;
  entrant.taken_out = why;
  change(*id, std::move(entrant));
  if (presence(*id) == Presence::Free) set_presence(*id, Presence::Away, {});
}

void Arena::rename(EntrantId id, const std::string& name) {
  Entrant entrant = entrants_[id];
  entrant.person.name = name;
  change(id, std::move(entrant));
}

void Arena::set_presence(EntrantId id, Presence presence, WallTime now) {
  const Entrant& entrant = entrants_[id];
  if (presence == Presence::Free && !entrant.is_in) presence = Presence::Away;
  if (paired_.contains(id)) presence = Presence::Playing;
  if (presence != queue_.presence(id)) queue_.set(id, presence, entrant.points(), now);
}

std::vector<BySeat<EntrantId>> Arena::pair_all(WallTime now) {
  if (!is_running() || paused_at_) return {};
  return queue_.pair_all(entrants_, now);
}

void Arena::begin_match(RoomId room, BySeat<EntrantId> pair, WallTime now) {
  pairings_[room] = {pair, now};
  for (const Seat seat : kSeats) {
    paired_.insert(pair[seat]);
    set_presence(pair[seat], Presence::Playing, now);
  }
}

std::optional<Arena::Pairing> Arena::take_pairing(RoomId room) {
  const auto node = pairings_.extract(room);
  if (node.empty()) return std::nullopt;
  for (const Seat seat : kSeats) paired_.erase(node.mapped().pair[seat]);
  return node.mapped();
}

void Arena::end_match(RoomId room, FinishedMatch& finished) {
  const std::optional<Pairing> pairing = take_pairing(room);
  if (!pairing || !is_running()) return;
  finished.arena = number_;
  for (const Seat seat : kSeats) {
    Entrant entrant = entrants_[pairing->pair[seat]];
    if (finished.counts) entrant.score.add(finished.record.outcome, seat);
    entrant.last_seat = seat;
    entrant.last_opponent = pairing->pair[other(seat)];
    entrant.seat_balance += seat == Seat::First ? 1 : -1;
    change(pairing->pair[seat], std::move(entrant));
  }
}

void Arena::cancel_match(RoomId room, WallTime now) {
  const std::optional<Pairing> pairing = take_pairing(room);
  if (!pairing) return;
  for (const Seat seat : kSeats) queue_.add_to_wait(pairing->pair[seat], now - pairing->made_at);
}

v1::ArenaView Arena::view(WallTime now, std::size_t most_rows) const {
  v1::ArenaView out;
  if (!is_shown()) return out;
  out.set_number(number_);
  out.set_over(!is_running());
  terms_.write(out);
  out.set_left_ms(static_cast<std::uint32_t>(left(now).count()));
  out.set_paused(is_running() && paused_at_);
  entrants_.write_rows(most_rows, *out.mutable_rows());
  out.set_entrants(static_cast<std::uint32_t>(entrants_.ranking().size()));
  return out;
}

std::optional<v1::ArenaResults> Arena::results(WallTime now) const {
  if (is_running() || terms_.seconds == 0) return std::nullopt;
  v1::ArenaResults out;
  v1::PastArena& past = *out.mutable_arena();
  past.set_number(number_);
  // Up to store format 4, an arena that the host had ended kept the time at which it was due.
  past.set_ended_at(std::min(ends_at_, now) / std::chrono::seconds(1));
  terms_.write(past);
  past.set_entrants(static_cast<std::uint32_t>(entrants_.ranking().size()));
  entrants_.write_rows(limits::kEntrants, *out.mutable_rows());
  return out;
}

WallTime Arena::left(WallTime now) const {
  if (!is_running()) return {};
  return std::clamp<WallTime>(ends_at_ - paused_at_.value_or(now), WallTime(0),
                              std::chrono::seconds(terms_.seconds));
}

EntrantId Arena::unused_id() const {
  if (entrants_.size() < limits::kEntrants) return static_cast<EntrantId>(entrants_.size());
  for (EntrantId id = 0; id < limits::kEntrants; ++id) {
    if (!entrants_[id].has_row() && presence(id) != Presence::Playing) return id;
  }
  throw Refused(v1::Refusal::CODE_WRONG_STATE,
                fmt::format("the arena is full: it has {} entrants", limits::kEntrants));
}

void Arena::save_arena() {
  v1::StoredArena out;
  out.set_number(number_);
  out.set_running(is_running());
  out.set_has_podium(phase_ == Phase::Podium);
  wire::write(terms_.rules, *out.mutable_rules());
  out.set_seconds(terms_.seconds);
  out.set_turn_seconds(terms_.turn_seconds);
  out.set_ends_at_ms(ends_at_.count());
  out.set_paused(paused_at_.has_value());
  out.set_paused_at_ms(paused_at_.value_or(WallTime()).count());
  save_(kArenaKey, out.SerializeAsString());
  ++revision_;
}

void Arena::change(EntrantId id, Entrant entrant) {
  save_(key_of_entrant(id), stored_form(entrant, number_));
  entrants_.set(id, std::move(entrant));
  ++revision_;
}

}  // namespace catfish::server
