#include "tests/simulation/participant.hpp"

#include <set>

#include "tests/simulation/demand.hpp"

namespace catfish::testing {
namespace {

using namespace client;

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
    if (state.status == Status::Failed && state.server.id.empty() &&
        !is_turned_away(state.error->code) && retries_.take(now)) {
      return {command::Retry{}};
    }
    std::vector<Command> commands;
    if (!finished()) commands.emplace_back(command::Ready{});
    if (!state.match || !state.match->view.seat) return commands;
    if (state.match->summary.players[*state.match->view.seat]->nudged) stalls_ = false;
    if (!stalls_) commands.emplace_back(command::Play{any_choice(*state.match)});
    if (const std::optional<bool> on = answer_to_pause(*state.match, now); on && pauses_.take(now))
      commands.emplace_back(request::pause(*on));
    if (now >= state.match->nudge_at() && nudges_.take(now)) commands.emplace_back(v1::Nudge{});
    return commands;
  }
  Time deadline() const override { return kNever; }
  bool finished() const override { return ended_.size() >= matches_; }

 private:
  static std::uint32_t any_choice(const MatchState& match) {
    const std::uint32_t count =
        std::min(most_choices(match.summary.rules), match.view.hand_sizes[*match.view.seat]);
    return count == 0 ? 0 : (match.view.moves / 2 + match.view.hand.front().rank) % count;
  }

  /// It agrees to every pause, and asks to go on after a while.
  std::optional<bool> answer_to_pause(const MatchState& match, Time now) {
    const Summary& summary = match.summary;
    go_on_at_ = summary.agreed_pause ? std::min(go_on_at_, now + std::chrono::seconds(3)) : kNever;
    if (summary.phase != Phase::Playing) return std::nullopt;
    if (summary.agreed_pause) return now >= go_on_at_ ? std::optional(false) : std::nullopt;
    return summary.players[other(*match.view.seat)]->wants_pause ? std::optional(true)
                                                                 : std::nullopt;
  }

  std::size_t matches_;
  bool stalls_;
  RateLimiter retries_{std::chrono::seconds(1), 1};
  RateLimiter nudges_{std::chrono::seconds(1), 1};
  RateLimiter pauses_{std::chrono::seconds(1), 1};
  Time go_on_at_ = kNever;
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
    case 0: return request::with(&v1::ListMatches::set_after_id, from);
    case 1: return request::follow_lobby({static_cast<LobbyGroup>(from % 3), from});
    case 2: return request::list_history(from, rng.one_in(2), rng.one_in(2));
    case 3: return request::list_standings(static_cast<std::uint32_t>(from), rng.one_in(2));
    default: return request::fetch_record(random_id(rng, state), random_password(rng));
  }
}

GameChoice random_game(Rng& rng) {
  GameChoice game{.rules = rng.rules(4), .turn_seconds = rng.one_in(4) ? 1U : 0U};
  game.rules.move_limit = std::min(game.rules.move_limit, kMostMoves);
  if (rng.one_in(4)) game.preset = rng.deal(game.rules);
  return game;
}

Command random_entry(Rng& rng, const State& state) {
  switch (rng(6)) {
    case 0: return random_terms(rng);
    case 1: return request::watch(random_id(rng, state), random_password(rng));
    case 2:
    case 3:
      return command::JoinAndReady{request::join(random_id(rng, state), random_password(rng))};
    default: return request::join(random_id(rng, state), random_password(rng));
  }
}

Command random_change(Rng& rng) {
  return request::change_game(random_game(rng));
}

Command random_command_in_a_match(Rng& rng) {
  switch (rng(16)) {
    case 0:
    case 1: return v1::Leave{};
    case 2: return request::with(&v1::Resign::set_only_if_paused, rng.one_in(3));
    case 3: return v1::StandUp{};
    case 4: return v1::SitDown{};
    case 5: return request::say(kTypedLine + (" " + std::to_string(rng(1000))));
    case 6: return request::say(static_cast<Reaction>(rng(7)));
    case 7: return request::with(&v1::FreeSeat::set_seat, wire::write(kSeats.at(rng(2))));
    case 8: return v1::Nudge{};
    case 9: return random_change(rng);
    case 10: return request::call_cat(static_cast<Level>(rng(3)), kCatName);
    case 11: return random_harmless_command(rng);
    default: return command::Ready{};
  }
}

bool may_be_told(Role role, ErrorCode code) {
  using enum ErrorCode;
  // A fault between a secret and its deal looks the same as a server that draws again.
  if (code == DealWithheld) return true;
  if (role != Role::RandomUser) return role == Role::Spectator && code == NoSuchMatch;
  // A spectator's match may close while it is away. The connection's auditor checks seats.
  return std::set{MatchPassword, NoSuchMatch, MatchFull, WrongState,
                  ChatTooFast,   MatchGone,   NoMoreCats}
      .contains(code);
}

}  // namespace

Participant::Participant(SimulatedServer& sim, SessionOptions options, Role its_role)
    : name(options.name), role(its_role), client(sim, std::move(options)) {}

void Participant::start_playing(bool stalls) {
  client.agent = std::make_unique<EagerPlayer>(role == Role::Player ? kMatchesEach : 0, stalls);
}

bool Participant::is_done() const {
  return client.agent->finished() && (role != Role::RandomUser || !client.state().match);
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

v1::CreateMatch random_terms(Rng& rng) {
  const GameChoice game = random_game(rng);
  return request::create(game, rng.one_in(3) ? kRightPassword : "");
}

Command random_harmless_command(Rng& rng) {
  switch (rng(4)) {
    case 0: return v1::KeepWaiting{};
    case 1: return command::PickCat{static_cast<Avatar>(rng(4))};
    default: return request::pause(!rng.one_in(4));
  }
}

Command random_command(Rng& rng, const State& state) {
  if (rng.one_in(4)) return random_question(rng, state);
  // Left to chance, a random user would seldom stay for a changed rematch.
  if (state.match && state.match->ending && !rng.one_in(3)) {
    if (state.match->summary.next_game) return command::Ready{};
    if (state.match->offers(client::Action::ChangeGame)) return random_change(rng);
  }
  const bool fits = !rng.one_in(10);
  return state.match.has_value() == fits ? random_command_in_a_match(rng)
                                         : random_entry(rng, state);
}

}  // namespace catfish::testing
