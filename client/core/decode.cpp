#include "client/core/decode.hpp"

#include <algorithm>
#include <set>

#include "common/fair/messages.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"

namespace catfish::client {
namespace {

constexpr std::size_t kLongestServerId = 32;
constexpr std::size_t kLongestDetail = 120;
constexpr std::size_t kLongestPublicAddress = 260;
constexpr std::size_t kLongestTag = 16;
constexpr std::size_t kLongestPerson = 64;

void expect(bool holds, const char* otherwise) {
  if (!holds) throw wire::Invalid(otherwise);
}

Player decode_player(const v1::Player& player, Time now) {
  expect(player.cards() <= kMaxCards, "a hand has too many cards");
  Player value{.name = fair::read_name(player.name()),
               .cards = player.cards(),
               .connected = player.connected(),
               .ready = player.ready(),
               .left = player.left(),
               .wins = player.wins(),
               .nudged = player.nudged(),
               .basket = player.basket(),
               .avatar = wire::read(player.coat()),
               .wants_pause = player.wants_pause(),
               .tag = decode_tag(player.tag()),
               .level = wire::read(player.level())};
  if (player.grace_left_ms() != 0) value.held_until = now + Duration(player.grace_left_ms());
  return value;
}

View decode_view(const v1::MatchView& message, const Summary& summary) {
  View view{.seat = wire::read(message.your_seat())};
  expect(!view.seat || summary.players[*view.seat], "our seat is empty");
  if (summary.phase == Phase::Waiting) return view;
  view.hand = wire::read(message.hand());
  view.table = wire::read(message.table());
  view.hand_sizes = {summary.players.first->cards, summary.players.second->cards};
  view.baskets = {wire::read(message.first_basket()), wire::read(message.second_basket())};
  view.moves = message.moves();
  if (summary.phase == Phase::Playing) view.turn = wire::read(message.turn());

  std::set<Rank> ranks;
  for (const Card card : view.table) {
    expect(ranks.insert(card.rank).second, "a rank lies twice on the table");
  }
  expect(view.hand.size() == (view.seat ? view.hand_sizes[*view.seat] : 0),
         "the hand does not fit its count");
  expect(view.hand_sizes.first + view.hand_sizes.second + view.table.size() +
                 view.baskets.first.size() + view.baskets.second.size() <=
             kMaxCards,
         "there are too many cards");
  expect(view.moves <= kMaxMoves + 1, "there are too many moves");
  return view;
}

fair::Record decode_record(const v1::Result& result, const Summary& summary) {
  fair::Record record{.match_id = summary.id,
                      .ended_at = valid_date_or_zero(result.ended_at()),
                      .names = {summary.players.first->name, summary.players.second->name},
                      .rules = summary.rules,
                      .preset = summary.preset,
                      .deal = wire::read(result.deal()),
                      .moves = summary.moves,
                      .outcome = wire::read(result.winner(), result.reason())};
  record.choices = wire::read_choices(result.choices(), record.deal, summary.rules);
  if (result.has_proof()) record.proof = fair::read(result.proof());
  return record;
}

void decode_queue(const v1::MatchView& message, Time now, MatchState& match) {
  for (const v1::QueueEntry& entry : message.queue()) {
    match.queue.push_back({tagged(fair::read_name(entry.name()), decode_tag(entry.tag())),
                           entry.connected(), entry.is_you(), entry.passed_over()});
  }
  for (const v1::RoomScore& score : message.scores()) {
    match.scores.push_back({tagged(fair::read_name(score.name()), decode_tag(score.tag())),
                            wire::read(score.level()), score.wins(), score.is_you()});
  }
  if (!message.has_seat_change() || match.summary.phase != Phase::Over) return;
  const v1::SeatChange& change = message.seat_change();
  const Time at = change.left_ms() == 0 ? kNever : now + Duration(change.left_ms());
  match.seat_change = SeatChange{{}, at, change.three_in_a_row()};
  for (const Seat seat : kSeats) {
    match.seat_change->leaving[seat] = std::ranges::count(change.leaving(), wire::write(seat)) != 0;
  }
}

ErrorCode code_of(const v1::Refusal& refusal, bool answers_hello) {
  using enum ErrorCode;
  switch (refusal.code()) {
    case v1::Refusal::CODE_MALFORMED: return BadServer;
    case v1::Refusal::CODE_UNSUPPORTED_VERSION:
      // We speak the first version, so a server that doesn't say its own is a later one.
      return refusal.protocol_version() != 0 && refusal.protocol_version() < kProtocolVersion
                 ? UpdateTheServer
                 : UpdateThisGame;
    case v1::Refusal::CODE_SERVER_FULL: return ServerFull;
    case v1::Refusal::CODE_REPLACED: return Replaced;
    case v1::Refusal::CODE_TOO_FAST: return TooFast;
    case v1::Refusal::CODE_WRONG_PASSWORD: return answers_hello ? ServerPassword : MatchPassword;
    case v1::Refusal::CODE_INVALID_ARGUMENT: return answers_hello ? BadName : BadRequest;
    case v1::Refusal::CODE_UNKNOWN_REQUEST: return BadRequest;
    case v1::Refusal::CODE_NO_SUCH_MATCH: return NoSuchMatch;
    case v1::Refusal::CODE_MATCH_FULL: return MatchFull;
    case v1::Refusal::CODE_WRONG_STATE:
    case v1::Refusal::CODE_NOT_YOUR_TURN:
    case v1::Refusal::CODE_STALE_MOVE: return WrongState;
    case v1::Refusal::CODE_CHAT_OFF: return ChatOff;
    case v1::Refusal::CODE_CHAT_TOO_FAST: return ChatTooFast;
    case v1::Refusal::CODE_NEEDS_FEATURE:
      return refusal.request() == v1::ClientMessage::kChangeGame ||
                     refusal.request() == v1::ClientMessage::kPause
                 ? OlderVersionHere
                 : NeedsFeature;
    case v1::Refusal::CODE_NO_MORE_CATS: return NoMoreCats;
    case v1::Refusal::CODE_UNAVAILABLE: return HistoryUnavailable;
    case v1::Refusal::CODE_KICKED: return Kicked;
    case v1::Refusal::CODE_BANNED: return Banned;
    case v1::Refusal::CODE_CLASS_OVER: return ClassOver;
    case v1::Refusal::CODE_DOOR_LOCKED: return DoorLocked;
    case v1::Refusal::CODE_NOT_HOST: return answers_hello ? WrongHostKey : NotHost;
    case v1::Refusal::CODE_MUTED: return Muted;
    case v1::Refusal::CODE_NO_SUCH_GUEST: return NoSuchGuest;
    case v1::Refusal::CODE_NO_ARENA: return NoArena;
    default: return UnknownRefusal;
  }
}

}  // namespace

std::string decode_tag(const std::string& tag) {
  return text::printable(tag, kLongestTag);
}

std::string decode_person(const std::string& person) {
  return text::printable(person, kLongestPerson);
}

GameTerms decode(const v1::GameTerms& terms) {
  return {wire::read_for_list(terms.rules()), terms.preset(),
          std::min(terms.turn_seconds(), kMaxTurnSeconds)};
}

Summary decode(const v1::MatchSummary& summary, Time now) {
  expect(summary.phase() >= v1::PHASE_WAITING && summary.phase() <= v1::PHASE_OVER,
         "a match has no known phase");
  Summary value{.id = summary.match_id(),
                .phase = static_cast<Phase>(summary.phase() - v1::PHASE_WAITING),
                .rules = wire::read_for_list(summary.rules()),
                .turn_seconds = std::min(summary.turn_seconds(), kMaxTurnSeconds),
                .preset = summary.preset(),
                .locked = summary.locked(),
                .paused = summary.paused(),
                .spectators = summary.spectators(),
                .moves = summary.moves(),
                .agreed_pause = summary.agreed_pause(),
                .host_pause = summary.host_pause(),
                .arena = summary.arena()};
  if (summary.has_next_game()) value.next_game = decode(summary.next_game());
  if (summary.has_first()) value.players.first = decode_player(summary.first(), now);
  if (summary.has_second()) value.players.second = decode_player(summary.second(), now);
  expect(value.phase == Phase::Waiting || (summary.has_first() && summary.has_second()),
         "a dealt match has a free seat");
  return value;
}

ServerInfo decode(const v1::Welcome& welcome) {
  return {.name = text::printable(welcome.server_name(), kMaxServerNameLength),
          .id = welcome.server_id().substr(0, kLongestServerId),
          .grace = std::chrono::seconds(welcome.grace_seconds()),
          .page = welcome.page(),
          .public_address = text::printable(welcome.public_address(), kLongestPublicAddress)};
}

Error decode(const v1::Refusal& refusal, bool answers_hello) {
  const ErrorCode code = code_of(refusal, answers_hello);
  const bool has_useful_detail =
      code == ErrorCode::BadServer || code == ErrorCode::BadRequest ||
      code == ErrorCode::UnknownRefusal || code == ErrorCode::ServerFull ||
      refusal.request() == v1::ClientMessage::kHostCommand ||
      refusal.request() == v1::ClientMessage::kClaimSeat ||
      refusal.request() == v1::ClientMessage::kFetchArena ||
      (code == ErrorCode::WrongState && refusal.request() == v1::ClientMessage::kEnterArena);
  return {code, has_useful_detail ? text::printable(refusal.detail(), kLongestDetail) : ""};
}

LobbyPage decode(const v1::MatchList& list, Time now) {
  LobbyPage page;
  for (const v1::MatchSummary& summary : list.matches()) {
    // A match in a phase that is newer than this program is left out, and the rest are shown.
    if (v1::Phase_IsValid(summary.phase())) page.matches.push_back(decode(summary, now));
  }
  page.more = list.more() && !page.matches.empty();
  return page;
}

LobbyPage decode(const v1::LobbyUpdate& update, Time now) {
  LobbyPage page = decode(update.page(), now);
  if (!page.matches.empty()) {
    page.last = {page.matches.back().lobby_group(), page.matches.back().id};
  }
  page.after_id = update.after_id();
  page.people = update.people();
  page.total_matches = update.total_matches();
  return page;
}

MatchState decode(const v1::MatchView& message, const ServerInfo& server, Time now) {
  MatchState match{.summary = decode(message.summary(), now)};
  expect(!match.summary.rules.has_unknown_rule, "our match has a rule that we did not name");
  match.view = decode_view(message, match.summary);
  match.summary.moves = match.view.moves;
  match.turn_began_at = now - Duration(message.turn_taken_ms());
  match.we_own_it = message.you_own_it();
  match.game_changes = message.game_changes();
  for (const int action : message.actions()) {
    if (action != v1::ACTION_UNSPECIFIED && v1::Action_IsValid(action)) {
      match.actions.insert(static_cast<Action>(action));
    }
  }
  match.not_counted = decode_reason(message.not_counted(), NotCounted::TooShort);
  match.too_late_for_arena = message.too_late_for_arena();
  if (const std::optional<Seat> claimed = wire::read(message.claim().seat())) {
    match.claim = {*claimed, message.claim().code(), message.claim().declined()};
  }
  decode_queue(message, now, match);
  if (message.turn_left_ms() != 0) match.turn_ends_at = now + Duration(message.turn_left_ms());
  if (match.summary.phase == Phase::Over) {
    match.ending = {.record = decode_record(message.result(), match.summary)};
    match.ending->record.server_name = server.name;
  }
  return match;
}

std::optional<event::Said> decode(const v1::Said& said) {
  event::Said value{fair::read_name(said.name()), wire::read(said.seat()),
                    text::printable(said.say().text(), kMaxChatLength)};
  if (!said.say().text().empty()) return value;
  const v1::Reaction reaction = said.say().reaction();
  if (reaction == v1::REACTION_UNSPECIFIED || !v1::Reaction_IsValid(reaction)) return std::nullopt;
  value.words = static_cast<Reaction>(reaction - v1::REACTION_HELLO);
  return value;
}

event::Left decode(const v1::Left& left) {
  using enum event::Left::Cause;
  return {left.closed_by_host() ? ClosedByHost : left.seat_was_freed() ? SeatFreed : Plain};
}

event::HistoryListed decode(const v1::History& history) {
  event::HistoryListed listed{.damaged = history.damaged(),
                              .next_before_id = history.next_before_id(),
                              .out_of_date = history.out_of_date()};
  for (const v1::PastMatch& past : history.matches()) {
    listed.matches.push_back(
        {.id = past.match_id(),
         .ended_at = valid_date_or_zero(past.ended_at()),
         .names = {fair::read_name(past.first_name()), fair::read_name(past.second_name())},
         .rules = wire::read_for_list(past.rules()),
         .preset = past.preset(),
         .locked = past.locked(),
         .moves = past.moves(),
         .outcome = wire::read(past.winner(), past.reason()),
         .persons = {decode_person(past.first_person()), decode_person(past.second_person())},
         .tags = {decode_tag(past.first_tag()), decode_tag(past.second_tag())},
         .counted = past.counted(),
         .arena = past.arena(),
         .not_counted = decode_reason(past.not_counted(), NotCounted::TooShort)});
  }
  if (listed.next_before_id == 0 && !listed.matches.empty())
    listed.next_before_id = listed.matches.back().id;
  listed.more = history.more() && listed.next_before_id != 0;
  return listed;
}

event::StandingsListed decode(const v1::Standings& standings) {
  event::StandingsListed listed{.offset = standings.offset(),
                                .more = standings.more() && !standings.standings().empty(),
                                .damaged = standings.damaged(),
                                .out_of_date = standings.out_of_date()};
  for (const v1::Standing& row : standings.standings()) {
    listed.standings.push_back({fair::read_name(row.name()), row.wins(), row.losses(), row.draws(),
                                decode_person(row.person()), decode_tag(row.tag()), row.is_you()});
  }
  return listed;
}

}  // namespace catfish::client
