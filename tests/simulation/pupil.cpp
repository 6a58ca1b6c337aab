#include "tests/simulation/pupil.hpp"

#include <set>

#include "client/core/host/big_screen_agent.hpp"
#include "tests/simulation/demand.hpp"

namespace catfish::testing {

using namespace client;

Pupil::Pupil(SimulatedServer& sim, const std::string& name, char device, Kind kind)
    : sim_(&sim), name_(name), device_(device), kind_(kind) {
  start(name);
  sim.attach(*this);
  // Its first Hello has reached the server as it was.
  if (kind == Kind::Old) client().restart();
}

void Pupil::start(const std::string& name) {
  SessionOptions options{name, kRightPassword};
  if (kind_ != Kind::Old) {
    options.secret_for = [this](const std::string&, const std::string&) {
      return std::string(kDeviceSecretSize, device_);
    };
  }
  was_sent_away_ = false;
  participant_.emplace(*sim_, std::move(options), Role::RandomUser);
  participant_->start_playing(false);
  if (kind_ == Kind::Screen) client().agent = std::make_unique<BigScreenAgent>();
}

void Pupil::act(bool restless) {
  if (client().state().status == Status::Failed) {
    if (!sim_->rng.one_in(3)) return;
    return sim_->rng.one_in(3) ? come_as_a_newcomer() : retry();
  }
  if (kind_ != Kind::Screen) client().session->command(random_wish(restless), sim_->now());
}

Command Pupil::random_wish(bool restless) {
  Rng& rng = sim_->rng;
  const State& state = client().state();
  if (restless && kind_ == Kind::Player && rng.one_in(8)) return random_command(rng, state);
  if (rng.one_in(30)) return request::with(&v1::HostCommand::set_kick, 1 + rng(9));
  if (!state.match) {
    const bool can_enter = state.arena && !state.arena->over;
    if (can_enter && state.arena->has_us_in())
      return request::with(&v1::EnterArena::set_on, !rng.one_in(8));
    if (can_enter && !rng.one_in(8)) return request::with(&v1::EnterArena::set_on, true);
    if (!state.lobby) return request::follow_lobby();
    if (rng.one_in(4)) return request::watch();
    // Id 0 would open a classic match, which takes hundreds of moves.
    const auto open = std::ranges::find_if(state.lobby->matches, &Summary::has_free_seat);
    if (open != state.lobby->matches.end())
      return command::JoinAndReady{request::join(open->id, kRightPassword)};
    return request::create({.rules = {.top_rank = 4, .move_limit = 30}});
  }
  const Summary& match = state.match->summary;
  if (match.phase == Phase::Playing && state.match->view.seat) {
    return rng.one_in(3) ? request::say(Reaction::Hello) : request::say(kTypedLine);
  }
  const bool is_alone = match.has_free_seat() || !state.match->view.seat ||
                        !match.players[other(*state.match->view.seat)]->connected;
  return is_alone || (restless && rng.one_in(3)) ? Command(v1::Leave{}) : command::Ready{};
}

void Pupil::retry() {
  was_sent_away_ = false;
  client().session->command(command::Retry{}, sim_->now());
}

void Pupil::restart() {
  retry();
  client().restart();
  if (kind_ == Kind::Screen) client().agent = std::make_unique<BigScreenAgent>();
}

void Pupil::come_as_a_newcomer() {
  if (kind_ == Kind::Old) return retry();
  std::ranges::move(client().events, std::back_inserter(earlier_events_));
  start(name_ == kTwinsName || sim_->rng.one_in(2) ? name_ : name_ + " anew");
}

bool Pupil::work() {
  if (!participant_) return false;
  const State& state = client().state();
  demand(!was_sent_away_ || state.status == Status::Failed,
         "whoever was sent away does not come back unasked");
  was_sent_away_ = state.status == Status::Failed && state.error && is_removal(state.error->code);
  SimulatedConnection* connection = client().connection.get();
  if (kind_ != Kind::Old || connection == nullptr || connection->up.empty() ||
      std::exchange(rewritten_on_, connection->serial) == connection->serial) {
    return false;
  }
  wire::FrameReader reader(kMaxClientFrame);
  reader.feed(connection->up);
  v1::ClientMessage first;
  demand(wire::parse(reader.next().value(), first) && first.has_hello() && reader.unread() == 0,
         "a client says Hello, and waits");
  first.mutable_hello()->clear_features();
  connection->up = wire::frame(first);
  return false;
}

bool Pupil::is_playing() {
  const std::optional<MatchState>& match = client().state().match;
  return match && match->view.seat && match->summary.phase == Phase::Playing &&
         match->summary.players[other(*match->view.seat)]->connected;
}

void Pupil::audit(bool deals_may_fail) {
  using enum ErrorCode;
  demand(client().state().status == Status::Online,
         "everyone gets back in once the host lets them");
  std::vector<Event> events = earlier_events_;
  events.insert(events.end(), client().events.begin(), client().events.end());
  const std::set expected = {MatchPassword,    NoSuchMatch,   MatchFull,  WrongState,
                             ChatTooFast,      ChatOff,       Muted,      NotHost,
                             NoArena,          MatchGone,     NoMoreCats, NeedsFeature,
                             OlderVersionHere, ConnectionLost};
  for (const event::ErrorReported& reported : only<event::ErrorReported>(events)) {
    demand(expected.contains(reported.error.code) ||
               (deals_may_fail && reported.error.code == DealWithheld),
           name_ + " is told of no fault that is none, such as: " + describe(reported.error));
  }
  for (const event::Ended& ended : only<event::Ended>(events)) {
    demand(!is_warning(ended.ending.verdict),
           "no control makes " + name_ + " doubt a deal, as with " +
               std::string(to_string(ended.ending.verdict)) + " in match " +
               std::to_string(ended.ending.record.match_id));
  }
}

}  // namespace catfish::testing
