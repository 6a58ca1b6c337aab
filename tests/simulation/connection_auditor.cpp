#include "tests/simulation/connection_auditor.hpp"

#include <algorithm>

#include "client/core/decode.hpp"
#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "tests/simulation/demand.hpp"

namespace catfish::testing {
namespace {

using Request = v1::ClientMessage;

bool is_seated(const v1::MatchView& view) {
  return view.your_seat() != v1::SEAT_UNSPECIFIED;
}

const v1::Player& player_in(const v1::MatchView& view, v1::Seat seat) {
  return seat == v1::SEAT_FIRST ? view.summary().first() : view.summary().second();
}

/// The fields of other kinds read as empty.
std::string password_in(const Request& request) {
  return request.hello().password() + request.join_match().password() +
         request.watch_match().password() + request.fetch_record().password();
}

/// These get no answer of their own when they succeed.
bool needs_no_answer(const Request& request) {
  return request.has_play() || request.has_ready() || request.has_reveal_secret() ||
         request.has_say() || request.has_follow_lobby() || request.has_nudge() ||
         request.has_free_seat() || request.has_change_game() || request.has_pause() ||
         request.has_keep_waiting() || request.has_pick_cat() || request.has_call_cat();
}

void audit_page(const v1::MatchList& page, MatchId after_id) {
  for (const v1::MatchSummary& match : page.matches()) {
    demand(match.match_id() > std::exchange(after_id, match.match_id()),
           "the lobby is listed by rising id, from the id asked for");
    demand(match.phase() != v1::PHASE_OVER, "the lobby lists no finished match");
  }
}

void audit_live_page(const v1::LobbyUpdate& update) {
  const std::vector<client::Summary> sorted = client::decode(update, {}).matches;
  demand(std::ranges::equal(sorted, update.page().matches(), {}, &client::Summary::id,
                            &v1::MatchSummary::match_id),
         "the live lobby has open seats first, then running matches");
  demand(std::ranges::count(sorted, client::Phase::Over, &client::Summary::phase) == 0,
         "the lobby lists no finished match");
}

}  // namespace

void ConnectionAuditor::on_request(const Request& request) {
  if (request.has_hello()) {
    name_ = request.hello().name();
    had_seat_at_hello_ = log_->seats.contains(request.hello().resume_token());
  }
  log_->changes.note_request(name_, request);
  if (request.has_say()) log_->said.emplace(name_, request.say().SerializeAsString());
  if (request.has_leave() || request.has_stand_up()) log_->seats.erase(token_);
  if (request.has_leave() || request.has_resign()) {
    log_->giving_up.insert(name_);
    if (view_) log_->matches.note_giving_up(view_->summary().match_id(), name_);
  }
  if (request.has_free_seat()) frees_seats_ = true;
  if (request.has_free_seat() && view_) note_owner(*view_);
  if (needs_no_answer(request)) return;
  unanswered_.push_back({request, log_->matches.has_result(request.fetch_record().match_id())});
}

void ConnectionAuditor::on_message(const v1::ServerMessage& message) {
  using Message = v1::ServerMessage;
  switch (message.kind_case()) {
    case Message::kWelcome: return on_welcome(message.welcome());
    case Message::kRefusal: return on_refusal(message.refusal());
    case Message::kMatchView: return on_view(message.match_view());
    case Message::kLeft:
      if (message.left().moved()) return on_moved();
      return message.left().seat_was_freed() ? on_seat_freed() : on_left();
    case Message::kSaid: return on_said(message.said());
    case Message::kHistory: return on_history(message.history());
    case Message::kRecord: return on_record(message.record());
    case Message::kCardPlayed:
      demand(view_.has_value(), "only those in a match see its moves");
      log_->changes.audit_move(*view_, message.card_played());
      return log_->matches.note_move(view_->summary().match_id(),
                                     wire::read(message.card_played()));
    case Message::kPong:
      return demand(take({Request::kPing}).request.ping().nonce() == message.pong().nonce(),
                    "pings are answered in order");
    case Message::kMatchList:
      return audit_page(message.match_list(),
                        take({Request::kListMatches}).request.list_matches().after_id());
    case Message::kLobbyUpdate:
      demand(!view_, "the lobby is not sent into a match");
      return audit_live_page(message.lobby_update());
    case Message::kStandings:
      demand(take({Request::kListStandings}).request.list_standings().offset() ==
                 message.standings().offset(),
             "the standings start where they were asked to");
      return demand(std::ranges::is_sorted(message.standings().standings(), std::greater(),
                                           &v1::Standing::wins),
                    "the standings have the most wins first");
    default: return;
  }
}

ConnectionAuditor::Asked ConnectionAuditor::take(std::initializer_list<int> kinds) {
  const auto found = std::ranges::find_if(unanswered_, [&](const Asked& asked) {
    return std::ranges::count(kinds, asked.request.kind_case()) > 0;
  });
  if (found == unanswered_.end()) {
    const std::string kind(Request::descriptor()->FindFieldByNumber(*kinds.begin())->name());
    demand(false, "nothing is answered or done unasked, such as " + kind);
  }
  Asked asked = std::move(*found);
  unanswered_.erase(found);
  return asked;
}

bool ConnectionAuditor::has_asked(int kind) const {
  return std::ranges::any_of(unanswered_,
                             [&](const Asked& asked) { return asked.request.kind_case() == kind; });
}

bool ConnectionAuditor::leave_is_next() const {
  const auto next = std::ranges::find_if(unanswered_, [](const Asked& asked) {
    return asked.request.has_leave() || asked.request.has_create_match() ||
           asked.request.has_join_match() || asked.request.has_watch_match();
  });
  return next != unanswered_.end() && next->request.has_leave();
}

void ConnectionAuditor::on_welcome(const v1::Welcome& welcome) {
  const v1::Hello hello = take({Request::kHello}).request.hello();
  token_ = welcome.resume_token();
  is_resuming_ = welcome.resumed();
  if (is_resuming_) return demand(token_ == hello.resume_token(), "resuming keeps the token");
  const auto seat = log_->seats.find(hello.resume_token());
  // A request on their old link may have taken a seat just after this Hello was read.
  demand(!had_seat_at_hello_ || seat == log_->seats.end() ||
             log_->freeing_seats.contains(seat->second),
         "a player who comes back has their seat");
  demand(!log_->server_is_locked || hello.password() == kRightPassword,
         "nobody gets onto a locked server without its password");
}

void ConnectionAuditor::on_refusal(const v1::Refusal& refusal) {
  demand(refusal.code() != v1::Refusal::CODE_MALFORMED &&
             refusal.code() != v1::Refusal::CODE_UNKNOWN_REQUEST &&
             refusal.code() != v1::Refusal::CODE_UNAVAILABLE,
         "the server understands every request, and can read its store");
  const auto kind = static_cast<int>(refusal.request());
  if (!has_asked(kind)) return;
  const auto [request, match_had_ended] = take({kind});
  if (request.has_leave() || request.has_resign()) end_giving_up();
  if (refusal.code() == v1::Refusal::CODE_WRONG_PASSWORD) {
    demand(password_in(request) != kRightPassword, "the right password is never refused");
  }
  if (refusal.code() == v1::Refusal::CODE_NO_SUCH_MATCH) {
    demand(!match_had_ended, "a match that has ended has a record");
    demand(!request.has_join_match() || request.join_match().match_id() != 0,
           "joining id 0 always finds or opens a match");
  }
}

void ConnectionAuditor::on_view(const v1::MatchView& view) {
  const MatchId id = view.summary().match_id();
  view_ ? on_further_view(view) : on_entry(view);
  log_->matches.note_view(name_, view);
  log_->changes.audit_view(name_, view_, view);
  note_owner(view);
  for (const v1::Seat seat : {v1::SEAT_FIRST, v1::SEAT_SECOND}) {
    const std::string& name = player_in(view, seat).name();
    if (log_->giving_up.contains(name)) log_->matches.note_giving_up(id, name);
  }
  if (!is_seated(view) || has_asked(Request::kLeave) || has_asked(Request::kStandUp)) {
    log_->seats.erase(token_);
  } else {
    log_->seats[token_] = id;
  }
  view_ = view;
}

void ConnectionAuditor::on_entry(const v1::MatchView& view) {
  const v1::MatchSummary& match = view.summary();
  if (std::exchange(is_resuming_, false)) {
    const auto seat = log_->seats.find(token_);
    return demand(
        seat == log_->seats.end() || (is_seated(view) && match.match_id() >= seat->second),
        "a player resumes in their seat, in the match last seen or a rematch of it");
  }
  if (std::exchange(is_being_moved_, false)) {
    return demand(is_seated(view) && !match.locked() && !match.preset(),
                  "a move is to an open seat");
  }
  const Request request =
      take({Request::kJoinMatch, Request::kWatchMatch, Request::kCreateMatch}).request;
  demand(is_seated(view) != request.has_watch_match(), "players get a seat, and spectators none");
  if (request.has_create_match()) {
    const v1::CreateMatch& terms = request.create_match();
    return demand(view.your_seat() == v1::SEAT_FIRST && !match.has_second() &&
                      wire::read(match.rules()) == wire::read(terms.rules()) &&
                      match.preset() == terms.has_preset_deal() &&
                      match.locked() == !terms.password().empty() &&
                      match.turn_seconds() == terms.turn_seconds(),
                  "a new match has the terms that were asked for");
  }
  if (const MatchId wanted = request.join_match().match_id() + request.watch_match().match_id()) {
    demand(match.match_id() >= wanted, "a client enters the match that it named, or a later one");
    if (match.match_id() > wanted) log_->old_links.insert(wanted);
    return demand(!match.locked() || password_in(request) == kRightPassword,
                  "nobody enters a locked match without its password");
  }
  demand(!match.locked(), "id 0 passes over locked matches");
  demand(is_seated(view) ? match.phase() == v1::PHASE_WAITING && !match.preset()
                         : match.phase() == v1::PHASE_PLAYING && !match.paused(),
         "id 0 gives a seat at a shuffled deal, or a running match to watch");
}

void ConnectionAuditor::on_further_view(const v1::MatchView& view) {
  const v1::MatchSummary& before = view_->summary();
  const v1::MatchSummary& after = view.summary();
  demand(after.match_id() == before.match_id() ||
             (after.match_id() > before.match_id() && before.phase() == v1::PHASE_OVER),
         "only a rematch or a new opponent moves a client to another match");
  if (is_seated(*view_) != is_seated(view)) {
    take({is_seated(view) ? Request::kSitDown : Request::kStandUp});
    demand(after.phase() == v1::PHASE_WAITING, "seats change hands only before the deal");
  }
  if (!view.has_result() || view_->has_result() || !is_seated(view)) return;
  const Outcome outcome = wire::read(view.result().winner(), view.result().reason());
  demand(outcome.reason != EndReason::CalledOff, "no player can call a match off");
  if (!was_played_out(outcome.reason) && view.result().winner() != view.your_seat() &&
      has_asked(Request::kResign)) {
    log_->matches.note_giving_up(after.match_id(), name_);
    take({Request::kResign});
    end_giving_up();
  }
}

void ConnectionAuditor::note_owner(const v1::MatchView& view) {
  if (frees_seats_ && view.you_own_it() && !view.has_result())
    log_->freeing_seats.insert(view.summary().match_id());
}

void ConnectionAuditor::on_seat_freed() {
  demand(view_ && is_seated(*view_) && view_->summary().phase() == v1::PHASE_WAITING &&
             !player_in(*view_, view_->your_seat()).ready() && !view_->you_own_it(),
         "only a guest who is not ready has their seat freed");
  log_->freed_seats.insert(view_->summary().match_id());
  log_->seats.erase(token_);
  view_.reset();
}

void ConnectionAuditor::on_moved() {
  demand(view_ && is_seated(*view_) && view_->summary().phase() == v1::PHASE_WAITING &&
             player_in(*view_, view_->your_seat()).ready(),
         "only a player who is ready and waits is moved");
  log_->seats.erase(token_);
  view_.reset();
  is_being_moved_ = true;
}

void ConnectionAuditor::on_left() {
  demand(view_.has_value(), "Left comes only to those in a match");
  // A spectator is also sent away when the match closes.
  if (is_seated(*view_) || leave_is_next()) {
    take({Request::kLeave});
    end_giving_up();
  }
  demand(!is_seated(*view_) || view_->summary().phase() != v1::PHASE_PLAYING,
         "leaving a running match ends it first");
  view_.reset();
}

void ConnectionAuditor::on_said(const v1::Said& said) {
  demand(view_.has_value(), "only those in a match hear its chat");
  demand(log_->said.contains({said.name(), said.say().SerializeAsString()}),
         "chat is passed on as it was said, under the speaker's name");
  demand(
      said.seat() == v1::SEAT_UNSPECIFIED || player_in(*view_, said.seat()).name() == said.name(),
      "chat names the speaker's seat");
}

void ConnectionAuditor::on_history(const v1::History& history) {
  const v1::ListHistory request = take({Request::kListHistory}).request.list_history();
  MatchId before_id = request.before_id();
  for (const v1::PastMatch& match : history.matches()) {
    demand(request.by_finish() || before_id == 0 || match.match_id() < before_id,
           "the history has the newest first");
    before_id = match.match_id();
    log_->matches.note_result(match.match_id(), match.moves(),
                              wire::read(match.winner(), match.reason()));
  }
}

void ConnectionAuditor::on_record(const v1::Record& record) {
  const v1::FetchRecord request = take({Request::kFetchRecord}).request.fetch_record();
  demand(record.match_id() == request.match_id(), "a record is the one that was asked for");
  demand(!log_->matches.is_locked(record.match_id()) || request.password() == kRightPassword,
         "nobody reads a locked match's record without its password");
  const fair::Record read = fair::read(record);
  log_->matches.note_result(read.match_id, read.moves, read.outcome);
}

void ConnectionAuditor::end_giving_up() {
  log_->giving_up.erase(log_->giving_up.find(name_));
}

}  // namespace catfish::testing
