#include "client/core/session.hpp"

#include "client/core/connect/refusals.hpp"
#include "client/core/decode.hpp"
#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "common/wire/features.hpp"
#include "common/wire/fingerprint.hpp"

namespace catfish::client {
namespace {

constexpr std::size_t kLongestToken = 256;

/// These are not kept for later, since we may be in another match by the time the link is back.
bool is_for_this_match(const Command& command) {
  return std::holds_alternative<v1::Resign>(command) ||
         std::holds_alternative<v1::StandUp>(command) ||
         std::holds_alternative<v1::ChangeGame>(command) ||
         std::holds_alternative<v1::Pause>(command) ||
         std::holds_alternative<v1::ClaimSeat>(command) ||
         std::holds_alternative<v1::AnswerClaim>(command) ||
         std::holds_alternative<v1::KeepWaiting>(command);
}

bool awaits_arena_deal(const MatchState& match) {
  return match.summary.arena != 0 && match.summary.phase == Phase::Waiting && match.view.seat;
}

KeyPinningOptions with_seat(KeyPinningOptions options, const std::optional<SeatCredentials>& seat) {
  if (seat) options.server_id = seat->server_id;
  return options;
}

}  // namespace

Session::Session(SessionOptions options, fair::Entropy entropy, Time now)
    : greeting_{.name = std::move(options.name),
                .password = std::move(options.password),
                .avatar = options.avatar,
                .role = options.role,
                .host_key = std::move(options.host_key),
                .secret_for = std::move(options.secret_for)},
      pinning_(with_seat(std::move(options.pinning), options.resume),
               options.resume ? options.resume->key : ""),
      resume_(std::move(options.resume)),
      exchange_(std::move(entropy), resume_ ? resume_->deal_secret : std::nullopt) {
  if (resume_) {
    greeting_.token = resume_->token;
    state_.server = {.name = resume_->server_name, .id = resume_->server_id};
  }
  connection_.dial(now);
}

void Session::command(const Command& command, Time now) {
  if (const auto* card = std::get_if<command::Play>(&command)) return play(*card, now);
  if (std::holds_alternative<command::Ready>(command)) {
    if (state_.match) apply_deal_step(exchange_.want_deal(*state_.match), now);
    return;
  }
  if (std::holds_alternative<command::Retry>(command)) return retry(now);
  if (std::holds_alternative<command::StartAfresh>(command)) return start_afresh(now);
  if (std::holds_alternative<command::AcceptKey>(command)) return accept_key(now);
  if (const auto* pick = std::get_if<command::PickCat>(&command)) {
    greeting_.avatar = pick->avatar;
    avatar_is_due_ = true;
    return send_avatar_if_due(now);
  }
  if (is_for_this_match(command) && !tracker_.is_live()) return;
  // By the time that the link is back, the guest or match that a control names may be another.
  if (std::holds_alternative<v1::HostCommand>(command) && has_been_online_ &&
      state_.status != Status::Online) {
    return report({ErrorCode::ConnectionLost}, command);
  }
  request(command, now);
}

void Session::retry(Time now) {
  if (state_.status == Status::Online) return;
  if (state_.status == Status::Failed) state_.status = Status::Connecting;
  connection_.reset_back_off();
  connection_.dial(now);
}

void Session::start_afresh(Time now) {
  if (!state_.error || state_.error->code != ErrorCode::OtherServer) return;
  forget_old_server(now);
  pinning_.start_afresh();
  retry(now);
}

void Session::accept_key(Time now) {
  if (state_.status != Status::Failed || !is_key_question(state_.error->code)) return;
  if (!pinning_.pinned_key().empty()) forget_old_server(now);
  pinning_.accept();
  state_.error.reset();
  retry(now);
}

void Session::forget_old_server(Time now) {
  greeting_.token.clear();
  greeting_.password.clear();
  // A request may hold a match's password or an invitation.
  pending_.forget_all();
  if (is_in_a_match()) on_left(now);
}

void Session::connected(Time now, Peer peer) {
  connection_.connected(now);
  const bool was_pinned = !pinning_.pinned_key().empty();
  if (auto error = pinning_.on_connected(std::move(peer)))
    return disconnected(std::move(*error), now);
  if (was_pinned && pinning_.pinned_key().empty()) forget_old_server(now);
  connection_.send(
      pinning_.must_withhold_secrets() ? greeting_.hello_without_secrets() : greeting_.hello(),
      now);
}

void Session::receive(std::string_view bytes, Time now) {
  if (!connection_.is_open()) return;
  connection_.feed(bytes, now);
  try {
    v1::ServerMessage message;
    while (connection_.is_open()) {
      const std::optional<std::string_view> frame = connection_.reader().next();
      if (connection_.reader().broken()) throw wire::Invalid("a frame is larger than 64 KiB");
      if (!frame) break;
      if (!wire::parse(*frame, message)) throw wire::Invalid("a frame can't be parsed");
      handle(message, now);
    }
  } catch (const wire::Invalid& error) {
    disconnected({ErrorCode::BadServer, error.what()}, now);
  }
}

void Session::disconnected(Error why, Time now) {
  if (connection_.is_down()) return;
  // A Hello that we gave up on can still arrive, and then replaces the connection that followed it.
  if (why.code == ErrorCode::Replaced && now < late_hellos_until_ &&
      resumes_after_replacement_.take(now)) {
    why = {ErrorCode::ConnectionLost};
  }
  const bool retries = is_temporary(why.code) && (has_been_online_ || resume_);
  connection_.drop(retries, now);
  tracker_.await_view();
  exchange_.on_new_connection();
  pending_.forget_match_requests();
  while (state_.status == Status::Online && is_pending<v1::HostCommand>()) {
    report({ErrorCode::ConnectionLost}, pending_.complete(Completion::Done));
  }
  if (is_removal(why.code)) on_removed();
  // A kicked player comes back as a newcomer, so that the lock and a new password keep them out.
  if (why.code == ErrorCode::Kicked) greeting_.token.clear();
  state_.status = retries ? Status::Reconnecting : Status::Failed;
  // After the host stopped the server, that stays the reason shown while redials are refused.
  const bool known = state_.error && state_.error->code == ErrorCode::ServerStopped;
  if (!known || why.code != ErrorCode::NobodyListening) state_.error = std::move(why);
}

void Session::tick(Time now) {
  if (const std::optional<ErrorCode> code = connection_.tick(now)) disconnected({*code}, now);
  apply_deal_step(exchange_.tick(now), now);
}

Time Session::deadline() const {
  return std::min(connection_.deadline(), exchange_.deadline());
}

std::optional<SeatCredentials> Session::credentials() const {
  if (!state_.match || !state_.match->view.seat) return resume_;
  const Seat seat = *state_.match->view.seat;
  const auto& players = state_.match->summary.players;
  return SeatCredentials{.server_id = state_.server.id,
                         .server_name = state_.server.name,
                         .token = greeting_.token,
                         .name = players[seat]->name,
                         .opponent = players[other(seat)] ? players[other(seat)]->name : "",
                         .deal_secret = exchange_.revealed(),
                         .match_id = state_.match->summary.id,
                         .key = pinning_.pinned_key()};
}

void Session::handle(const v1::ServerMessage& message, Time now) {
  using Message = v1::ServerMessage;
  if (message.kind_case() == Message::KIND_NOT_SET) return;
  if (message.has_refusal()) return on_refusal(message.refusal(), now);
  if (message.has_welcome() == (state_.status == Status::Online)) {
    throw wire::Invalid("Welcome must come first, and once");
  }
  switch (message.kind_case()) {
    case Message::kWelcome: return on_welcome(message.welcome(), now);
    case Message::kMatchView: return on_view(message.match_view(), now);
    case Message::kCardPlayed:
      pending_.complete(Completion::Move);
      return tracker_.on_move(wire::read(message.card_played()), now);
    case Message::kLeft:
      return message.left().moved() ? on_moved() : on_left(now, decode(message.left()));
    case Message::kDealOffer:
      if (!tracker_.is_live()) throw wire::Invalid("a deal was offered outside a match");
      return apply_deal_step(
          exchange_.on_offer(fair::read(message.deal_offer().transcript()), *state_.match, now),
          now);
    default:
      if (message.notice().kind() == v1::Notice::KIND_STOPPING) {
        return disconnected({ErrorCode::ServerStopped}, now);
      }
      feeds_.on_message(message, now);
  }
}

void Session::on_welcome(const v1::Welcome& welcome, Time now) {
  if (welcome.resume_token().size() > kLongestToken) throw wire::Invalid("the token is too long");
  ServerInfo server = decode(welcome);
  const bool withheld_token = pinning_.must_withhold_secrets() && !greeting_.token.empty();
  if (auto error = pinning_.on_server_id(server.id)) return disconnected(std::move(*error), now);
  if (holds_unfinished_seat() && server.id != state_.server.id) {
    return disconnected({ErrorCode::OtherServer}, now);
  }
  if (!Features::from_names(welcome.features()).include(Features::all())) {
    return disconnected({ErrorCode::UpdateTheServer}, now);
  }
  if (withheld_token) return connection_.dial(now);
  pinning_.on_welcomed(server.id);
  const std::string& key = pinning_.pinned_key();
  server.fingerprint = short_fingerprint(key);
  greeting_.token = welcome.resume_token();
  feeds_.on_welcome(std::move(server));
  if (const auto identify = greeting_.identify(state_.server, key))
    connection_.send(*identify, now);
  state_.status = Status::Online;
  state_.error.reset();
  has_been_online_ = true;
  late_hellos_until_ = welcome.resumed() ? now + 2 * kSilenceLimit : Time();
  connection_.reset_back_off();
  if (!welcome.resumed()) {
    const bool expected =
        is_pending<v1::Leave>() ||
        (state_.match && (state_.match->ending || awaits_arena_deal(*state_.match)));
    if (is_in_a_match() && !expected) report({ErrorCode::MatchGone});
    if (is_in_a_match()) on_left(now);
    pending_.complete(Completion::Left);
  }
  send_avatar_if_due(now);
  for (const Command& command : pending_.to_send_again(welcome.resumed())) send(command, now);
}

void Session::on_refusal(const v1::Refusal& refusal, Time now) {
  const bool answers_hello = state_.status != Status::Online;
  Error error = decode(refusal, answers_hello);
  if (answers_hello && error.code == ErrorCode::ServerPassword &&
      pinning_.must_withhold_secrets()) {
    // We withheld the password. If this proves to be another server, it may have it.
    std::optional<Error> mismatch = pinning_.on_server_id(refusal.server_id());
    return mismatch ? disconnected(std::move(*mismatch), now) : connection_.dial(now);
  }
  if (answers_hello || ends_the_link(error.code)) return disconnected(std::move(error), now);
  std::optional<Command> refused = pending_.refuse(refusal);
  const auto* arena = refused ? std::get_if<v1::EnterArena>(&*refused) : nullptr;
  if (arena != nullptr && !arena->on()) return;
  if (!is_stale_refusal(refusal.request(), error.code))
    report(std::move(error), std::move(refused));
}

void Session::on_view(const v1::MatchView& view, Time now) {
  MatchState next = decode(view, state_.server, now);
  const bool gave_up = is_pending<v1::Resign>() || is_pending<v1::Leave>();
  const bool is_leaving_seat = is_giving_up_seat();
  // The ids tell us this even if the link was lost while the server moved us.
  const bool was_moved = exchange_.wants_deal() && state_.match &&
                         state_.match->summary.phase == Phase::Waiting &&
                         state_.match->summary.id != next.summary.id;
  complete_by_view(next);
  DealExchange::Step step = exchange_.on_view(next);
  // A deal that our own Leave or StandUp cancelled was not withheld.
  if (is_leaving_seat && next.summary.phase != Phase::Playing) step.warning.reset();
  tracker_.on_view(std::move(next), exchange_, gave_up);
  resume_.reset();
  apply_deal_step(step, now);
  const std::optional<Command> entry = pending_.complete_entry();
  const bool joins_ready = entry && std::holds_alternative<command::JoinAndReady>(*entry);
  const bool asked = (joins_ready || was_moved) && state_.match->summary.phase == Phase::Waiting;
  if ((asked && !step.warning) || awaits_arena_deal(*state_.match)) {
    command(command::Ready{}, now);
  }
}

void Session::complete_by_view(const MatchState& next) {
  const std::optional<MatchState>& last = state_.match;
  const bool same_match = last && last->summary.id == next.summary.id;
  const bool shown_ready = next.view.seat && next.summary.players[*next.view.seat]->ready;
  // A Ready that a change of the game has overtaken will be refused, and must not block the next.
  const bool changed = last && last->game_changes != next.game_changes;
  if (shown_ready || changed || next.summary.phase == Phase::Playing)
    pending_.complete(Completion::ShownReady);
  if (next.view.seat && next.summary.players[*next.view.seat]->avatar == greeting_.avatar)
    avatar_is_due_ = false;
  if (!next.view.seat) pending_.complete(Completion::ShownWatching);
  // A Play that was held in a pause is never laid if the match ends there.
  if (!same_match || last->view.moves != next.view.moves || next.ending)
    pending_.complete(Completion::Move);
  if (next.ending && !(same_match && last->ending)) pending_.complete(Completion::Ending);
}

/// The old match stays in the state until the view of the new one, which follows at once.
void Session::on_moved() {
  pending_.complete(Completion::ShownReady);
  tracker_.await_view();
}

void Session::on_removed() {
  pending_.forget_all();
  state_.arena.reset();
  exchange_.on_left();
  if (is_in_a_match()) tracker_.on_left({});
  resume_.reset();
}

void Session::on_left(Time now, event::Left left) {
  const bool asked_to = is_giving_up_seat();
  pending_.complete(Completion::Left);
  pending_.forget_match_requests();
  resume_.reset();
  const DealExchange::Step step = exchange_.on_left();
  // A deal that we left, or that the host openly closed, was not withheld.
  if (!asked_to && left.cause != event::Left::Cause::ClosedByHost) apply_deal_step(step, now);
  tracker_.on_left(left);
  send_avatar_if_due(now);
}

bool Session::is_giving_up_seat() const {
  return is_pending<v1::Leave>() || is_pending<v1::StandUp>();
}

bool Session::holds_unfinished_seat() const {
  return resume_ || (state_.match && state_.match->view.seat && !state_.match->ending);
}

void Session::request(const Command& command, Time now) {
  if (pending_.add(command) && state_.status == Status::Online) send(command, now);
}

void Session::send(const Command& command, Time now) {
  feeds_.on_sent(command);
  connection_.send(to_message(command), now);
}

void Session::send_avatar_if_due(Time now) {
  if (!avatar_is_due_ || state_.status != Status::Online) return;
  connection_.send(to_message(command::PickCat{*greeting_.avatar}), now);
}

void Session::play(command::Play card, Time now) {
  if (!tracker_.is_live() || !state_.match->is_my_turn() || !pending_.add(card)) return;
  v1::ClientMessage message = to_message(card);
  message.mutable_play()->set_move_number(state_.match->view.moves + 1);
  connection_.send_at_once(message, now);
}

void Session::apply_deal_step(const DealExchange::Step& step, Time now) {
  // What can't be sent now is asked for again by the first view of the next connection.
  // Behind a request to give up the seat, a Ready would land in the next seat that we take, with a
  // commitment whose secret we have dropped by then.
  if (step.request && tracker_.is_live() && !is_giving_up_seat() &&
      (!step.request->has_ready() || pending_.add(command::Ready{}))) {
    connection_.send(*step.request, now);
  }
  if (step.warning) report({*step.warning});
}

void Session::report(Error error, std::optional<Command> request) {
  events_.emplace_back(event::ErrorReported{std::move(error), std::move(request)});
}

}  // namespace catfish::client
