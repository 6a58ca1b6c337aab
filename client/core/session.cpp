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
  return is_any_of<v1::Resign, v1::StandUp, v1::ChangeGame, v1::Pause, v1::ClaimSeat,
                   v1::AnswerClaim, v1::JoinQueue, v1::KeepWaiting>(command);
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
                .secret_for = std::move(options.secret_for),
                .logins = std::move(options.logins),
                .joins_class = options.joins_class},
      pinning_(with_seat(std::move(options.pinning), options.resume),
               options.resume ? options.resume->key : ""),
      time_for_result_(options.time_for_result),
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
  if (const auto* use = std::get_if<command::UsePassword>(&command)) {
    return use_password(use->password, now);
  }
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

void Session::use_password(const std::string& password, Time now) {
  if (!state_.error || state_.error->code != ErrorCode::ServerPassword) return;
  greeting_.password = password;
  retry(now);
}

void Session::forget_old_server(Time now) {
  greeting_.token.clear();
  greeting_.password.clear();
  // A request may hold a match's password or an invitation.
  pending_.forget_all();
  if (is_in_a_match()) on_left(now);
}

/// Without the token we come back as a newcomer, so a locked door or a new password keeps us out.
/// After a class we keep the password, since it also holds for the next class.
void Session::forget_token(ErrorCode cause) {
  state_.login = cause == ErrorCode::ClassOver ? greeting_.login_for(peer_key_) : Login();
  state_.login.token.clear();
  greeting_.token.clear();
  greeting_.logins = {state_.login};
}

bool Session::dials_again_after(ErrorCode code) const {
  if (code != ErrorCode::ClassOver) return is_temporary(code) && (has_been_online_ || resume_);
  // A big screen belongs to no class, but the server can't tell it from a pupil by its Hello.
  const auto* follow = pending_.find<v1::FollowBoard>();
  return follow != nullptr && follow->on();
}

void Session::connected(Time now, Peer peer) {
  connection_.connected(now);
  peer_key_ = peer.key;
  const bool was_pinned = !pinning_.pinned_key().empty();
  if (auto error = pinning_.on_connected(std::move(peer)))
    return disconnected(std::move(*error), now);
  if (was_pinned && pinning_.pinned_key().empty()) forget_old_server(now);
  if (pinning_.must_withhold_secrets()) {
    return connection_.send(greeting_.hello_without_secrets(), now);
  }
  state_.server.fingerprint = short_fingerprint(peer_key_);
  connection_.send(greeting_.hello(peer_key_), now);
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
  const bool retries = dials_again_after(why.code);
  connection_.drop(retries, now);
  tracker_.await_view();
  exchange_.on_new_connection();
  waits_to_leave_ = false;
  pending_.forget_match_requests();
  while (state_.status == Status::Online && is_pending<v1::HostCommand>()) {
    report({ErrorCode::ConnectionLost}, pending_.complete(Completion::Done));
  }
  if (is_removal(why.code)) on_removed();
  if (why.code == ErrorCode::Kicked || why.code == ErrorCode::ClassOver) forget_token(why.code);
  state_.status = retries ? Status::Reconnecting : Status::Failed;
  // After the host stopped the server, that stays the reason shown while redials are refused.
  const bool known = state_.error && state_.error->code == ErrorCode::ServerStopped;
  if (!known || why.code != ErrorCode::NobodyListening) state_.error = std::move(why);
}

void Session::tick(Time now) {
  if (const std::optional<ErrorCode> code = connection_.tick(now)) disconnected({*code}, now);
  apply_deal_step(exchange_.tick(now), now);
  if (now >= result_shown_until_) {
    result_shown_until_ = kNever;
    answer_arena_pairing(now);
  }
}

Time Session::deadline() const {
  return std::min({connection_.deadline(), exchange_.deadline(), result_shown_until_});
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
  state_.login = greeting_.login_for(key);
  feeds_.on_welcome(std::move(server));
  if (const auto identify = greeting_.identify(state_.server, key))
    connection_.send(*identify, now);
  state_.status = Status::Online;
  state_.error.reset();
  has_been_online_ = true;
  late_hellos_until_ = welcome.resumed() ? now + 2 * kSilenceLimit : Time();
  connection_.reset_back_off();
  on_back_online(welcome.resumed(), now);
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

void Session::request(const Command& command, Time now) {
  if (pending_.add(command) && state_.status == Status::Online && !waits_to_leave_)
    send(command, now);
}

void Session::send(const Command& command, Time now) {
  feeds_.on_sent(command);
  queue_place_.on_sent(command);
  connection_.send(to_message(command), now);
}

void Session::send_pending_again(bool resumed, Time now) {
  for (const Command& command : pending_.to_send_again(resumed)) send(command, now);
}

void Session::report(Error error, std::optional<Command> request) {
  events_.emplace_back(event::ErrorReported{std::move(error), std::move(request)});
}

}  // namespace catfish::client
