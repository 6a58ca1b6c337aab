#include "tests/simulation/final_audit.hpp"

#include <array>

#include "tests/simulation/demand.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {
namespace {

using namespace client;

/// By name: wins, losses and draws.
using Scores = std::map<std::string, std::array<std::uint32_t, 3>>;

/// A newcomer who asks one question at a time, slowly enough for the limits.
class Inspector {
 public:
  explicit Inspector(SimulatedServer& sim)
      : sim_(&sim), client_(sim, {"inspector", kRightPassword}) {}

  template <typename Answer>
  Answer ask(const Command& question) {
    client_.events.clear();
    client_.command(question);
    // Wrong passwords from the run can still delay a right one.
    for (int wait = 0; wait < 200 && client_.events.empty(); ++wait) sim_->wait(Duration(100));
    sim_->skip(Duration(20));
    const std::vector<Answer> answers = only<Answer>(client_.events);
    demand(answers.size() == 1, "every question is answered");
    return answers.front();
  }

 private:
  SimulatedServer* sim_;
  SimulatedClient client_;
};

void count_in(Scores& scores, const fair::Record& record) {
  if (record.preset || record.outcome.reason == EndReason::CalledOff) return;
  const std::optional<Seat> winner = record.outcome.winner;
  for (const Seat seat : kSeats)
    ++scores[record.names[seat]].at(!winner ? 2 : winner == seat ? 0 : 1);
}

}  // namespace

void audit_what_the_server_keeps(SimulatedServer& sim, MatchAuditor& matches) {
  Inspector inspector(sim);
  std::set<MatchId> not_found = matches.dealt();
  for (const Summary& match : inspector.ask<event::Listed>(command::List{}).page.matches) {
    if (match.phase == Phase::Waiting) continue;
    // A client that is killed before it has saved its seat leaves that seat behind.
    for (const Seat seat : kSeats) {
      demand(!match.players[seat]->connected || match.players[seat]->name == kCatName,
             "every match with a player in it is brought to an end");
    }
    demand(!matches.has_result(match.id), "a finished match does not run again");
    not_found.erase(match.id);
  }

  Scores expected;
  event::HistoryListed page{.more = true};
  while (page.more) {
    page = inspector.ask<event::HistoryListed>(
        command::ListHistory{page.matches.empty() ? 0 : page.matches.back().id});
    for (const PastMatch& past : page.matches) {
      const fair::Record record =
          inspector.ask<event::RecordFetched>(command::FetchRecord{past.id, kRightPassword}).record;
      demand(!is_warning(fair::check_record(record)), "every record verifies");
      demand(record.names == past.names && record.rules == past.rules,
             "the history agrees with the records");
      matches.audit(record);
      count_in(expected, record);
      not_found.erase(past.id);
    }
  }
  demand(not_found.empty(), "every match that was dealt is in the history");

  Scores listed;
  for (const auto& [name, wins, losses, draws] :
       inspector.ask<event::StandingsListed>(command::ListStandings{}).standings) {
    listed[name] = {wins, losses, draws};
  }
  demand(listed == expected, "the standings count each result once");
}

}  // namespace catfish::testing
