#include <gmock/gmock.h>

#include "client/core/arena/arena_bot.hpp"
#include "client/core/host/big_screen_agent.hpp"
#include "client/core/match/result_hold.hpp"
#include "client/core/timing.hpp"
#include "tests/client/core/mock_server.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

SessionOptions with_device(const std::string& name) {
  return {.name = name,
          .secret_for = [name](const std::string& /*server*/, const std::string& /*key*/) {
            return fair::sha256(name);
          }};
}

/// A host and two players, on the real server.
struct HostedRoom {
  GuestId id_of(const std::string& name) {
    host.command(v1::ListGuests{});
    const std::vector<Guest> guests = only<event::GuestsListed>(host.events).back().guests;
    return std::ranges::find(guests, name, &Guest::name)->id;
  }
  void deal() {
    ann.command(request::create({.rules = {.top_rank = 6}}));
    ann.command(command::Ready{});
    bo.command(command::JoinAndReady{request::join(ann.match().summary.id)});
  }
  void finish() {
    while (!ann.match().ending) (ann.match().is_my_turn() ? ann : bo).command(command::Play{});
  }

  SimulatedServer sim{{.host_key = "key"}};
  SimulatedClient host{sim, {.name = "host", .host_key = "key"}};
  SimulatedClient ann{sim, with_device("Ann")};
  SimulatedClient bo{sim, with_device("Bo")};
};

void expect_no_doubt(const SimulatedClient& player, std::size_t matches) {
  EXPECT_THAT(errors_in(player.events), IsEmpty());
  const auto ends = only<event::Ended>(player.events);
  EXPECT_EQ(ends.size(), matches);
  for (const event::Ended& end : ends) EXPECT_EQ(end.ending.verdict, fair::Verdict::Verified);
}

TEST(TheNextClass, LeavesAPupilThePasswordButNoToken) {
  MockServer server({.name = "Ann", .logins = {{usual_peer().key, "old", "tuna"}}});
  server.say("refusal { code: CODE_CLASS_OVER request: 1 }");
  EXPECT_EQ(server.session.state().status, Status::Failed);
  EXPECT_EQ(server.session.state().login, (Login{usual_peer().key, "", "tuna"}));
}

TEST(TheNextClass, HasABigScreenConnectAgainWithNoToken) {
  MockServer server({.name = "Wall", .logins = {{usual_peer().key, "old", ""}}});
  server.session.command(request::with(&v1::FollowBoard::set_on, true), server.now);
  server.listen();
  server.say("refusal { code: CODE_CLASS_OVER request: 1 }");
  server.now = server.session.deadline();
  server.session.tick(server.now);
  ASSERT_TRUE(server.session.take_output().dial);
  server.session.connected(server.now, usual_peer());
  server.listen();
  EXPECT_EQ(server.heard.front().hello().resume_token(), "old");
  EXPECT_EQ(server.heard.back().hello().resume_token(), "");
}

TEST(Identify, ComesStraightAfterWelcome) {
  MockServer server(with_device("Ann"));
  server.session.command(request::follow_lobby(), server.now);
  server.welcome();
  ASSERT_EQ(server.heard.size(), 3);
  EXPECT_EQ(server.heard[1].identify().secret(), fair::sha256("Ann"));
}

TEST(AKickedPlayer, LosesTheSeatAndStaysOutUntilTheyRetry) {
  HostedRoom room;
  room.deal();
  room.host.command(request::with(&v1::HostCommand::set_kick, room.id_of("Bo")));
  room.sim.wait(1min);
  EXPECT_EQ(room.bo.state().status, Status::Failed);
  EXPECT_EQ(room.bo.state().error.value().code, ErrorCode::Kicked);
  EXPECT_FALSE(room.bo.state().match);
  EXPECT_FALSE(room.bo.session->credentials());
  EXPECT_THAT(errors_in(room.bo.events), IsEmpty());
  expect_no_doubt(room.ann, 1);
  room.bo.command(command::Retry{});
  EXPECT_EQ(room.bo.state().status, Status::Online);
}

TEST(ABanALockAndAWrongKey, EachEndTheLinkForGood) {
  HostedRoom room;
  room.host.command(request::with(&v1::HostCommand::set_ban, room.id_of("Bo")));
  const SimulatedClient again(room.sim,
                              {.name = "Rex", .secret_for = with_device("Bo").secret_for});
  const SimulatedClient guesser(room.sim, {.name = "Di", .host_key = "guess"});
  room.host.command(request::with(&v1::HostCommand::set_lock_door, true));
  const SimulatedClient late(room.sim, {"Cy"});
  room.sim.wait(1min);
  for (const auto& [client, code] :
       {std::pair(&std::as_const(room.bo), ErrorCode::Banned), std::pair(&again, ErrorCode::Banned),
        std::pair(&guesser, ErrorCode::WrongHostKey), std::pair(&late, ErrorCode::DoorLocked)}) {
    EXPECT_EQ(client->state().status, Status::Failed);
    EXPECT_EQ(client->state().error.value().code, code);
    EXPECT_EQ(client->session->deadline(), kNever);
  }
}

TEST(APauseARenameAndAClosedMatch, RaiseNoDoubt) {
  HostedRoom room;
  room.deal();
  room.host.command(request::with(&v1::HostCommand::set_pause_all, true));
  room.ann.command(command::Play{});
  room.sim.wait(1min);
  EXPECT_TRUE(room.ann.match().summary.host_pause);
  EXPECT_EQ(room.ann.match().view.moves, 0);
  room.host.command(request::rename(room.id_of("Bo"), "Tabby"));
  room.host.command(request::with(&v1::HostCommand::set_pause_all, false));
  EXPECT_EQ(room.bo.state().server.status.our_name, "Tabby");
  room.finish();
  for (SimulatedClient* player : {&room.ann, &room.bo}) player->command(command::Ready{});
  EXPECT_EQ(room.ann.match().summary.players.first->name, "Tabby");
  room.host.command(request::with(&v1::HostCommand::set_close_match, room.ann.match().summary.id));
  for (const SimulatedClient* player : {&room.ann, &room.bo}) {
    expect_no_doubt(*player, 2);
    EXPECT_EQ(only<event::Left>(player->events).at(0).cause, event::Left::Cause::ClosedByHost);
  }
}

TEST(AControl, IsAnsweredOrRefusedWithItsRequest) {
  HostedRoom room;
  room.host.command(request::announce("下课"));
  room.host.command(request::set_chat(ChatMode::Off));
  EXPECT_EQ(only<event::ControlDone>(room.host.events).size(), 2);
  EXPECT_EQ(room.ann.state().server.status.announcement, "下课");
  EXPECT_EQ(room.ann.state().server.status.chat, ChatMode::Off);
  EXPECT_TRUE(room.host.state().server.status.we_are_host);
  room.host.command(request::with(&v1::HostCommand::set_kick, 999));
  EXPECT_THAT(errors_in(room.host.events), ElementsAre(ErrorCode::NoSuchGuest));
  EXPECT_TRUE(only<event::ErrorReported>(room.host.events).at(0).request);
  room.ann.command(request::with(&v1::HostCommand::set_pause_all, true));
  EXPECT_THAT(errors_in(room.ann.events), ElementsAre(ErrorCode::NotHost));
  EXPECT_EQ(room.ann.state().status, Status::Online);
}

TEST(AControl, IsNeverSentAgainOverANewConnection) {
  HostedRoom room;
  room.host.connection->stalled = true;
  room.host.command(request::with(&v1::HostCommand::set_lock_door, true));
  room.sim.kill();
  room.sim.wait(11s);
  room.host.command(request::with(&v1::HostCommand::set_pause_all, true));
  room.sim.start();
  room.sim.wait(10s);
  EXPECT_THAT(errors_in(room.host.events),
              ElementsAre(ErrorCode::ConnectionLost, ErrorCode::ConnectionLost));
  const ServerStatus status = room.host.state().server.status;
  EXPECT_TRUE(status.we_are_host);
  EXPECT_FALSE(status.door_locked || status.paused);
}

TEST(AFollowedHistory, IsSaidToBeOutOfDateOnceForEachQuestion) {
  HostedRoom room;
  room.host.command(request::list_history(0, true, true));
  room.deal();
  room.finish();
  room.sim.wait(1min);
  EXPECT_EQ(only<event::ResultsChanged>(room.host.events).size(), 1);
  room.host.command(request::list_standings(0, true));
  room.sim.kill();
  room.sim.start();
  room.sim.wait(1min);
  EXPECT_EQ(only<event::ResultsChanged>(room.host.events).size(), 2);
}

TEST(TheArena, DealsToThoseWhoEnteredWithNoFurtherWord) {
  HostedRoom room;
  room.host.command(request::start_arena({.top_rank = 6}, 600));
  for (SimulatedClient* player : {&room.ann, &room.bo})
    player->command(request::with(&v1::EnterArena::set_on, true));
  room.sim.wait(5s);
  EXPECT_TRUE(room.ann.state().arena.value().has_us_in());
  EXPECT_EQ(room.ann.match().summary.phase, Phase::Playing);
  room.bo.command(request::with(&v1::EnterArena::set_on, false));
  room.finish();
  room.ann.command(command::Ready{});
  room.sim.wait(30s);
  EXPECT_FALSE(room.ann.state().match);
  EXPECT_FALSE(room.bo.state().arena.value().has_us_in());
  expect_no_doubt(room.ann, 1);
}

TEST(ArenaBots, WaitForItSitOutAKilledServerAndStopAtItsEnd) {
  HostedRoom room;
  std::deque<SimulatedClient> bots;
  for (const char* name : {"Cy", "Di", "Ed"}) {
    bots.emplace_back(room.sim, with_device(name), std::make_unique<ArenaBot>(Level::Cat, 300ms));
  }
  room.sim.wait(10s);
  room.host.command(request::start_arena({.top_rank = 6, .baskets = true, .pick = 3}, 120));
  room.sim.wait(30s);
  room.sim.kill();
  room.sim.wait(8s);
  room.sim.start();
  room.sim.wait(20s);
  for (SimulatedClient& bot : bots) {
    EXPECT_TRUE(bot.state().arena.value().has_us_in());
    bot.events.clear();
  }
  room.sim.wait(2min);
  for (const SimulatedClient& bot : bots) {
    EXPECT_TRUE(bot.agent->finished());
    EXPECT_TRUE(bot.state().arena.value().over);
    const std::size_t matches = only<event::Ended>(bot.events).size();
    EXPECT_GT(matches, 1);
    expect_no_doubt(bot, matches);
  }
}

TEST(AnArenaBot, ThatIsTakenOutStaysOut) {
  HostedRoom room;
  room.host.command(request::start_arena({.top_rank = 6}, 600, 1));
  const SimulatedClient slow(room.sim, with_device("Cy"),
                             std::make_unique<ArenaBot>(Level::Cat, 1h));
  const SimulatedClient quick(room.sim, with_device("Di"),
                              std::make_unique<ArenaBot>(Level::Cat, 0s));
  room.sim.wait(5min);
  EXPECT_EQ(slow.state().arena.value().taken_out, TakenOut::Idle);
  EXPECT_TRUE(slow.agent->finished());
  EXPECT_EQ(only<event::Ended>(slow.events).size(), 1);
  EXPECT_FALSE(quick.agent->finished());
}

TEST(ABigScreenAgent, ShowsAResultThoughThePlayersLeaveAndThenTheFeaturedMatch) {
  HostedRoom room;
  room.deal();
  const SimulatedClient wall(room.sim, {"wall"}, std::make_unique<BigScreenAgent>());
  room.sim.wait(2s);
  EXPECT_EQ(wall.match().summary.id, 1);
  room.finish();
  for (SimulatedClient* player : {&room.ann, &room.bo}) player->command(v1::Leave{});
  room.deal();
  room.sim.wait(timing::kResultShownFor - 1ms);
  EXPECT_FALSE(wall.state().match);
  room.sim.wait(1ms);
  EXPECT_EQ(wall.match().summary.id, 2);
  EXPECT_EQ(wall.state().board.value().featured_id, 2);
}

/// A spectator whose screen gets its updates only when the test says so.
struct HeldScreen : HostedRoom {
  HeldScreen() {
    deal();
    host.command(request::watch());
    show(host);
  }
  ResultHold::Shown show(SimulatedClient& client) {
    return hold.pass(client.state(), std::exchange(client.events, {}), sim.now());
  }
  void rematch() {
    for (SimulatedClient* player : {&ann, &bo}) player->command(command::Ready{});
  }

  ResultHold hold;
};

TEST(AResult, StaysOnASpectatorsScreenThoughThePlayersRematchAtOnce) {
  HeldScreen room;
  room.finish();
  room.rematch();
  room.ann.command(request::say("again"));
  const ResultHold::Shown held = room.show(room.host);
  EXPECT_EQ(held.state.match.value().ending.value().record.match_id, 1);
  EXPECT_EQ(only<event::Moved>(held.events).size(), held.state.match->view.moves);
  EXPECT_EQ(only<event::Said>(held.events).size(), 1);
  EXPECT_THAT(only<event::Dealt>(held.events), IsEmpty());
  EXPECT_FALSE(room.hold.tick(room.sim.now() + timing::kResultShownFor - 1ms));
  const ResultHold::Shown next = room.hold.tick(room.sim.now() + timing::kResultShownFor).value();
  EXPECT_EQ(next.state, room.host.state());
  EXPECT_EQ(only<event::Dealt>(next.events).size(), 1);
  EXPECT_EQ(room.hold.deadline(), kNever);
}

TEST(AResult, IsFollowedByOnlyTheLatestOfThoseThatCameMeanwhile) {
  HeldScreen room;
  for (int match = 0; match < 3; ++match) {
    if (match > 0) room.rematch();
    room.finish();
  }
  for (SimulatedClient* player : {&room.ann, &room.bo}) player->command(v1::Leave{});
  EXPECT_EQ(room.show(room.host).state.match.value().summary.id, 1);
  EXPECT_EQ(room.hold.tick(room.hold.deadline()).value().state.match.value().summary.id, 3);
  room.hold.release();
  const ResultHold::Shown last = room.hold.tick(room.sim.now()).value();
  EXPECT_FALSE(last.state.match);
  EXPECT_EQ(only<event::Left>(last.events).size(), 1);
}

TEST(AResult, IsNotHeldForAPlayer) {
  HeldScreen room;
  room.finish();
  room.rematch();
  EXPECT_EQ(room.show(room.ann).state, room.ann.state());
  EXPECT_EQ(room.hold.deadline(), kNever);
}

}  // namespace
}  // namespace catfish::testing
