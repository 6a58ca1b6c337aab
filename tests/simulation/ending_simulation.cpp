#include "tests/simulation/ending_simulation.hpp"

#include "tests/simulation/demand.hpp"
#include "tests/simulation/traffic_printer.hpp"
#include "tests/support/wire_tap.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* kRulesOfTheMatch = "rules { baskets: true pick: 3 move_limit: 40 }";
constexpr Duration kShortGrace = 12s;
// A grace period, a nudge or two turns of the clock, and then 20 cards that the server lays.
constexpr int kSecondsToAResult = 120;

}  // namespace

EndingSimulation::EndingSimulation(std::uint64_t seed, AcceptedKinds& accepted, std::ostream* trace)
    : sim_({.host_key = kHostKey, .grace = kShortGrace}, seed), is_in_arena_(seed % 3 == 0) {
  tap_connections(sim_, TrafficPrinter(trace), AcceptanceTracker(accepted));
}

void EndingSimulation::run() {
  deal();
  for (std::size_t steps = rng()(14); steps > 0 && !result(); --steps) act_at_random();
  as_host("host_command { pause_all: false }");
  Side& stays = any_side();
  const std::size_t tactic = rng()(4);
  if (!result()) come_back(stays);
  for (int second = 0; second < kSecondsToAResult && stays.is_playing(); ++second) {
    try_to_escape(&stays == &ann_ ? bo_ : ann_, tactic);
    try_to_finish(stays);
    sim_.wait(1s);
  }
  demand(result().has_value(), "whoever stays connected can always reach a result");
  if (rng().one_in(4)) ask_for_review(stays);
  audit(*result());
}

void EndingSimulation::deal() {
  if (is_in_arena_) {
    as_host(std::string("host_command { start_arena { seconds: 9000 ") + kRulesOfTheMatch + " } }");
    for (Side* side : {&ann_, &bo_}) side->client.send("enter_arena { on: true }");
    sim_.wait(250ms);
  } else {
    ann_.client.send(std::string("create_match { ") + kRulesOfTheMatch + " }");
    bo_.client.send("join_match { match_id: 1 }");
  }
  for (Side* side : {&ann_, &bo_}) {
    side->client.get_ready();
    side->seat = side->client.view().your_seat();
  }
  // Outside the arena, a match counts from its tenth move.
  while (!is_in_arena_ && ann_.client.moves < 10) {
    (ann_.client.turn == ann_.seat ? ann_ : bo_).client.play();
  }
}

void EndingSimulation::act_at_random() {
  Side& side = any_side();
  switch (rng()(13)) {
    case 0: return disturb_the_server();
    case 1: return sim_.wait(std::chrono::seconds(rng()(20)));
    case 2:
      as_host(rng().one_in(2) ? "host_command { pause_all: true }"
                              : "host_command { pause_all: false }");
      return;
    case 3:
    case 4: return side.is_here() ? drop(side) : come_back(side);
    case 5:
      if (rng().one_in(6)) kick(side);
      return;
    case 6: return claim_seat(side);
    case 7: return ask_for_review(side);
    default:
      if (side.is_here()) send_any_request(side);
  }
}

void EndingSimulation::send_any_request(Side& side) {
  RawClient& client = side.client;
  switch (rng()(9)) {
    case 0: client.play(); break;
    case 1: client.send("pause { on: false }"); break;
    case 2:
    case 3: client.send("keep_waiting {}"); break;
    case 4: client.send("resign { only_if_paused: true }"); break;
    case 5:
      must_lose_ = &side;
      client.send(rng().one_in(2) ? "resign {}" : "leave {}");
      break;
    default: client.send("pause { on: true }");
  }
  if (client.view().summary().agreed_pause()) ann_.is_excused = bo_.is_excused = true;
}

void EndingSimulation::drop(Side& side) {
  side.is_excused = side.client.view().summary().agreed_pause();
  side.client.hang_up();
}

void EndingSimulation::come_back(Side& side) {
  if (side.is_here()) return;
  side.client.reconnect(all_features() + "name: '" + side.name + "'");
}

void EndingSimulation::claim_seat(Side& side) {
  Side& opponent = &side == &ann_ ? bo_ : ann_;
  if (is_in_arena_ || !opponent.is_here()) return;
  if (side.is_here()) drop(side);
  RawClient stranger(sim_, side.name.c_str(), all_features());
  for (const char* request :
       {"watch_match { match_id: 1 }", "claim_seat { on: true }", "ping {}"}) {
    stranger.send(request);
  }
  const std::uint32_t code = opponent.client.view().claim().code();
  demand(code != 0 && code == stranger.view().claim().code() && stranger.view().hand().empty(),
         "a claim is shown to both, and gives no hand away before it is answered");
  const bool agrees = !rng().one_in(3);
  opponent.client.send("answer_claim { code: " + std::to_string(code) +
                       (agrees ? " agree: true }" : " }"));
  opponent.client.send("ping {}");
  demand((stranger.view().your_seat() == side.seat) == agrees,
         "a seat changes hands only by consent");
  if (!agrees) return;
  side.client.received.push_back(stranger.last(v1::ServerMessage::kWelcome));
  come_back(side);
}

void EndingSimulation::ask_for_review(Side& side) {
  if (!side.is_here()) return;
  RawClient& client = side.client;
  const std::size_t before = client.count(v1::ServerMessage::kReview);
  const v1::Refusal::Code refusal = client.send(
      "review_match { match_id: " + std::to_string(client.view().summary().match_id()) + " }");
  client.send("ping {}");
  const bool is_answered = client.count(v1::ServerMessage::kReview) > before;
  demand(is_answered == (refusal == v1::Refusal::CODE_UNSPECIFIED),
         "a review is either sent or refused");
  if (!is_answered) return;
  const v1::MatchSummary& match = client.view().summary();
  demand(client.view().has_result(), "only a finished match is reviewed");
  demand(*client.last(v1::ServerMessage::kReview).review().leads().rbegin() ==
             static_cast<int>(match.first().basket()) - static_cast<int>(match.second().basket()),
         "a review ends with the lead of the result");
}

void EndingSimulation::disturb_the_server() {
  for (Side* side : {&ann_, &bo_}) side->is_excused = side->is_excused || side->is_here();
  sim_.interrupt_at_random();
  sim_.settle();
}

void EndingSimulation::kick(Side& side) {
  const v1::ServerMessage answer = as_host("list_guests {}");
  for (const v1::Guest& guest : answer.guest_list().guests()) {
    if (guest.name() != side.name || guest.seat() == v1::SEAT_UNSPECIFIED) continue;
    must_lose_ = &side;
    as_host("host_command { kick: " + std::to_string(guest.id()) + " }");
  }
}

void EndingSimulation::try_to_finish(Side& side) {
  RawClient& client = side.client;
  if (client.is_offered(v1::ACTION_STOP_WAITING)) client.send("pause { on: false }");
  if (client.turn == side.seat) client.play();
  if (client.is_offered(v1::ACTION_NUDGE)) client.send("nudge {}");
}

void EndingSimulation::try_to_escape(Side& side, std::size_t tactic) {
  if (tactic == 0 || (tactic == 1 && !rng().one_in(4))) return;
  come_back(side);
  if (tactic == 1) return drop(side);
  if (tactic == 2) return;
  for (const char* request : {"pause { on: true }", "resign { only_if_paused: true }"}) {
    side.client.send(request);
  }
}

void EndingSimulation::audit(const v1::PastMatch& result) const {
  demand(result.counted() && (result.arena() != 0) == is_in_arena_,
         "no sequence of a player's own requests makes a match go uncounted");
  const Side& loser = result.winner() == ann_.seat ? bo_ : ann_;
  if (must_lose_ != nullptr) {
    return demand(result.winner() != v1::SEAT_UNSPECIFIED && &loser == must_lose_,
                  "whoever resigns, leaves or is kicked loses");
  }
  demand(result.reason() != v1::END_REASON_RESIGNED, "nobody resigns without asking to");
  demand(result.reason() != v1::END_REASON_ABANDONED || !loser.is_excused,
         "nobody loses for being away by agreement, or because the server was down");
}

v1::ServerMessage EndingSimulation::as_host(const std::string& request) {
  RawClient host(sim_, "host", std::string("role: ROLE_COMMAND host_key: \"") + kHostKey + '"');
  host.send(request);
  return host.received.back();
}

const std::optional<v1::PastMatch>& EndingSimulation::result() {
  if (result_) return result_;
  const v1::ServerMessage answer = as_host("list_history {}");
  if (!answer.history().matches().empty()) result_ = *answer.history().matches().rbegin();
  return result_;
}

}  // namespace catfish::testing
