#include "client/core/session.hpp"

#include "client/core/decode.hpp"
#include "client/core/encode.hpp"
#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"

namespace catfish::client {
namespace {

constexpr std::size_t kLongestToken = 256;

bool may_pass(Trouble trouble) {
  using enum Trouble;
  return trouble <= ServerStopped || trouble == OtherServer || trouble == ServerFull ||
         trouble == TooFast;
}

bool ends_the_link(Trouble trouble) {
  return trouble <= Trouble::BadName;
}

}  // namespace

Session::Session(SessionOptions options, fair::Entropy entropy, Time now)
    : name_(std::move(options.name)),
      password_(std::move(options.password)),
      resume_(std::move(options.resume)),
      dealing_(std::move(entropy), resume_ ? resume_->pledge : std::nullopt) {
  if (resume_) {
    token_ = resume_->token;
    state_.server = {.name = resume_->server_name, .id = resume_->server_id};
  }
  line_.dial(now);
}

void Session::command(const Command& command, Time now) {
  if (std::holds_alternative<command::Play>(command)) return play(now);
  if (std::holds_alternative<command::Ready>(command)) {
    if (state_.match) take(dealing_.want_deal(*state_.match), now);
    return;
  }
  if (std::holds_alternative<command::Retry>(command)) {
    if (state_.status == Status::Online) return;
    if (state_.status == Status::Failed) state_.status = Status::Connecting;

    line_.reset_back_off();
    return line_.dial(now);
  }
  if (std::holds_alternative<command::Resign>(command) ||
      std::holds_alternative<command::Leave>(command)) {
    tracker_.note_giving_up();
  }
  if (wishes_.add(command) && state_.status == Status::Online) line_.send(encode(command), now);
}

void Session::connected(Time now) {
  line_.connected(now);
  v1::ClientMessage message;
  v1::Hello& hello = *message.mutable_hello();
  hello.set_protocol_version(kProtocolVersion);
  hello.set_name(name_);
  hello.set_password(password_);
  hello.set_resume_token(token_);
  line_.send(message, now);
}

void Session::receive(std::string_view bytes, Time now) {
  if (!line_.is_open()) return;
  line_.feed(bytes, now);
  try {
    v1::ServerMessage message;
    while (line_.is_open()) {
      const std::optional<std::string_view> frame = line_.reader().next();
      if (line_.reader().broken()) throw wire::Invalid("a frame is larger than 64 KiB");
      if (!frame) break;
      if (!wire::parse(*frame, message)) throw wire::Invalid("a frame can't be parsed");
      handle(message, now);
    }
  } catch (const wire::Invalid& error) {
    disconnected({Trouble::BadServer, error.what()}, now);
  }
}

void Session::disconnected(Problem why, Time now) {
  if (line_.is_down()) return;
  // A Hello that we gave up on can still arrive, and then replaces the connection that followed it.
  if (why.trouble == Trouble::Replaced && now < stray_hellos_until_ && retakes_.take(now)) {
    why = {Trouble::ConnectionLost};
  }
  const bool retries = may_pass(why.trouble) && (has_been_online_ || resume_);
  line_.drop(retries, now);
  tracker_.on_new_connection();
  dealing_.on_new_connection();
  state_.status = retries ? Status::Reconnecting : Status::Failed;
  // That the host stopped it says more than that nobody listens now.
  const bool known = state_.problem && state_.problem->trouble == Trouble::ServerStopped;
  if (!known || why.trouble != Trouble::NobodyListening) state_.problem = std::move(why);
}

void Session::tick(Time now) {
  if (const std::optional<Trouble> trouble = line_.tick(now)) disconnected({*trouble}, now);
  take(dealing_.tick(now), now);
}

Time Session::deadline() const {
  return std::min(line_.deadline(), dealing_.deadline());
}

std::optional<Ticket> Session::ticket() const {
  if (!state_.match || !state_.match->view.seat) return resume_;
  const Seat seat = *state_.match->view.seat;
  const auto& players = state_.match->summary.players;
  return Ticket{.server_id = state_.server.id,
                .server_name = state_.server.name,
                .token = token_,
                .name = players[seat]->name,
                .opponent = players[other(seat)] ? players[other(seat)]->name : "",
                .pledge = dealing_.told(),
                .match_id = state_.match->summary.id};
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
    case Message::kCardPlayed: return tracker_.on_move(wire::read(message.card_played()), now);
    case Message::kLeft: return on_left(now);
    case Message::kNotice: return on_notice(message.notice(), now);
    case Message::kMatchList: return on_answer(event::Listed{decode(message.match_list(), now)});
    case Message::kHistory: return on_answer(decode(message.history()));
    case Message::kStandings: return on_answer(decode(message.standings()));
    case Message::kRecord: return on_answer(event::RecordFetched{fair::read(message.record())});
    case Message::kLobbyUpdate: state_.lobby = decode(message.lobby_update(), now); return;
    case Message::kSaid:
      if (auto said = decode(message.said())) events_.emplace_back(std::move(*said));
      return;
    case Message::kDealOffer:
      if (!tracker_.is_live()) throw wire::Invalid("a deal was offered outside a match");
      return take(
          dealing_.on_offer(fair::read(message.deal_offer().transcript()), *state_.match, now),
          now);
    default: return;
  }
}

void Session::on_welcome(const v1::Welcome& welcome, Time now) {
  if (welcome.resume_token().size() > kLongestToken) throw wire::Invalid("the token is too long");
  ServerInfo server = decode(welcome);
  if (holds_place() && server.id != state_.server.id) {
    return disconnected({Trouble::OtherServer}, now);
  }
  token_ = welcome.resume_token();
  state_.server = std::move(server);
  state_.status = Status::Online;
  state_.problem.reset();
  has_been_online_ = true;
  stray_hellos_until_ = welcome.resumed() ? now + 2 * kSilenceLimit : Time();
  line_.reset_back_off();
  if (!welcome.resumed()) {
    const bool expected = wishes_.left() || (state_.match && state_.match->ending);
    if (holds_place() && !expected) events_.emplace_back(event::Troubled{{Trouble::MatchGone}});
    if (holds_place()) on_left(now);
  }
  for (const Command& wish : wishes_.after_welcome(welcome.resumed())) {
    line_.send(encode(wish), now);
  }
}

void Session::on_refusal(const v1::Refusal& refusal, Time now) {
  const bool answers_hello = state_.status != Status::Online;
  Problem problem = decode(refusal, answers_hello);
  if (answers_hello || ends_the_link(problem.trouble)) return disconnected(std::move(problem), now);
  wishes_.refused(refusal);
  // These only crossed, on the way, the news that made them pointless.
  const auto request = refusal.request();
  const bool crossed =
      request == v1::ClientMessage::kPlay || request == v1::ClientMessage::kReady ||
      request == v1::ClientMessage::kRevealSecret || request == v1::ClientMessage::kResign ||
      request == v1::ClientMessage::kLeave;
  if (!crossed) events_.emplace_back(event::Troubled{std::move(problem)});
}

void Session::on_view(const v1::MatchView& view, Time now) {
  MatchState next = decode(view, state_.server, now);
  const Dealing::Step step = dealing_.on_view(next);
  tracker_.on_view(std::move(next), dealing_);
  resume_.reset();
  take(step, now);
  if (wishes_.entered() && state_.match->summary.phase == Phase::Waiting && !step.warning) {
    command(command::Ready{}, now);
  }
}

void Session::on_notice(const v1::Notice& notice, Time now) {
  if (notice.kind() == v1::Notice::KIND_NOT_SAVING) state_.server.saving = false;
  if (notice.kind() == v1::Notice::KIND_SAVING_AGAIN) state_.server.saving = true;
  if (notice.kind() == v1::Notice::KIND_STOPPING) disconnected({Trouble::ServerStopped}, now);
}

void Session::on_answer(Event answer) {
  if (wishes_.answered()) events_.push_back(std::move(answer));
}

void Session::on_left(Time now) {
  wishes_.left();
  resume_.reset();
  take(dealing_.on_left(), now);
  tracker_.on_left();
}

void Session::play(Time now) {
  const std::optional<std::uint32_t> number = tracker_.claim_move();
  if (!number) return;
  v1::ClientMessage message;
  message.mutable_play()->set_move_number(*number);
  line_.send_at_once(message, now);
}

void Session::take(const Dealing::Step& step, Time now) {
  if (step.request && tracker_.is_live()) line_.send(*step.request, now);
  if (step.request && !tracker_.is_live()) dealing_.on_new_connection();
  if (step.warning) events_.emplace_back(event::Troubled{{*step.warning}});
}

}  // namespace catfish::client
