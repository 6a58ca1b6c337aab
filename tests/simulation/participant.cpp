#include "tests/simulation/participant.hpp"

#include <set>

#include "tests/simulation/demand.hpp"

namespace catfish::testing {
namespace {

using namespace client;

constexpr std::size_t kMatchesEach = 2;

/// Plays whenever it can. Until it has had `matches` it is also ready, even after a warning.
class EagerPlayer final : public Agent {
 public:
  /// One that `stalls` lays no card until it has been nudged.
  EagerPlayer(std::size_t matches, bool stalls) : matches_(matches), stalls_(stalls) {}

  std::vector<Command> decide(const State& state, std::span<const Event> events,
                              Time now) override {
    for (const Event& event : events) {
      if (const auto* ended = std::get_if<event::Ended>(&event)) {
        ended_.insert(ended->ending.record.match_id);
      }
    }
    // After a first connection that fails, a session waits for its user to retry.
    if (state.status == Status::Failed && state.server.id.empty()) return {command::Retry{}};
    std::vector<Command> commands;
    if (!finished()) commands.emplace_back(command::Ready{});
    if (!state.match || !state.match->view.seat) return commands;
    if (state.match->summary.players[*state.match->view.seat]->nudged) stalls_ = false;
    if (!stalls_) commands.emplace_back(command::Play{});
    if (now >= state.match->nudge_at() && nudges_.take(now))
      commands.emplace_back(command::Nudge{});
    return commands;
  }
  Time deadline() const override { return kNever; }
  bool finished() const override { return ended_.size() >= matches_; }

 private:
  std::size_t matches_;
  bool stalls_;
  RateLimiter nudges_{std::chrono::seconds(1), 1};
  std::set<MatchId> ended_;
};

std::string random_password(Rng& rng) {
  if (rng.one_in(4)) return rng.one_in(2) ? "cod" : "";
  return kRightPassword;
}

/// 0, a match in the lobby as last seen, or a guess that may be finished or not exist.
MatchId random_id(Rng& rng, const State& state) {
  if (rng.one_in(4)) return 0;
  if (!state.lobby || state.lobby->matches.empty() || rng.one_in(4)) return 1 + rng(8);
  return state.lobby->matches[rng(state.lobby->matches.size())].id;
}

Command random_question(Rng& rng, const State& state) {
  const MatchId from = rng.one_in(3) ? rng(6) : 0;
  switch (rng(5)) {
    case 0: return command::List{from};
    case 1: return command::FollowLobby{{static_cast<LobbyGroup>(from % 3), from}};
    case 2: return command::ListHistory{from};
    case 3: return command::ListStandings{static_cast<std::uint32_t>(from)};
    default: return command::FetchRecord{random_id(rng, state), random_password(rng)};
  }
}

Command random_entry(Rng& rng, const State& state) {
  switch (rng(6)) {
    case 0: return random_terms(rng);
    case 1: return command::Watch{random_id(rng, state), random_password(rng)};
    default: return command::Join{random_id(rng, state), random_password(rng), rng.one_in(2)};
  }
}

Command random_command_in_a_match(Rng& rng) {
  switch (rng(12)) {
    case 0:
    case 1: return command::Leave{};
    case 2: return command::Resign{.only_if_paused = rng.one_in(3)};
    case 3: return command::StandUp{};
    case 4: return command::SitDown{};
    case 5: return command::Say{"line " + std::to_string(rng(1000))};
    case 6: return command::Say{static_cast<Reaction>(rng(6))};
    case 7: return command::FreeSeat{kSeats.at(rng(2))};
    case 8: return command::Nudge{};
    default: return command::Ready{};
  }
}

bool may_be_told(Role role, ErrorCode code) {
  using enum ErrorCode;
  // A fault between a secret and its deal looks the same as a server that draws again.
  if (code == DealWithheld) return true;
  if (role != Role::Roamer) return role == Role::Spectator && code == NoSuchMatch;
  // A spectator's match may close while it is away. The connection's auditor checks seats.
  return std::set{MatchPassword, NoSuchMatch, MatchFull,     WrongState,
                  ChatTooFast,   MatchGone,   NoLongerPaused}
      .contains(code);
}

}  // namespace

Participant::Participant(SimulatedServer& sim, const std::string& name, Role its_role)
    : role(its_role), client(sim, {name, kRightPassword}) {}

void Participant::start_playing(bool stalls) {
  client.agent = std::make_unique<EagerPlayer>(role == Role::Player ? kMatchesEach : 0, stalls);
}

bool Participant::is_done() const {
  return client.agent->finished() && (role != Role::Roamer || !client.state().match);
}

void Participant::audit() const {
  demand(client.state().status == Status::Online, "everyone gets back by themselves");
  demand(!client.state().match || client.match().ending, "everyone is shown the end");
  for (const event::ErrorReported& reported : only<event::ErrorReported>(client.events)) {
    demand(may_be_told(role, reported.error.code),
           "nobody is told of a fault that is none, such as: " + describe(reported.error));
  }
  for (const event::Ended& ended : only<event::Ended>(client.events)) {
    const fair::Verdict verdict = ended.ending.verdict;
    demand(!is_warning(verdict), "an honest server draws no warning, such as " +
                                     std::string(to_string(verdict)) + " in match " +
                                     std::to_string(ended.ending.record.match_id));
    demand(role != Role::Player || was_played_out(ended.ending.record.outcome.reason),
           "a match that nobody gives up is played out");
  }
}

command::Create random_terms(Rng& rng) {
  command::Create terms{.rules = rng.rules(4), .turn_seconds = rng.one_in(4) ? 1U : 0U};
  terms.rules.move_limit = std::min(terms.rules.move_limit, 150U);
  if (rng.one_in(4)) terms.preset = rng.deal(terms.rules);
  if (rng.one_in(3)) terms.password = kRightPassword;
  return terms;
}

Command random_command(Rng& rng, const State& state) {
  if (rng.one_in(4)) return random_question(rng, state);
  const bool fits = !rng.one_in(10);
  return state.match.has_value() == fits ? random_command_in_a_match(rng)
                                         : random_entry(rng, state);
}

}  // namespace catfish::testing
