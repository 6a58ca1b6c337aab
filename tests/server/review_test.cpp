#include <gtest/gtest.h>

#include <cmath>

#include "common/game/highlights.hpp"
#include "common/game/hindsight.hpp"
#include "common/wire/convert.hpp"
#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

/// By laying her cards in order, Ann passes up a catch.
constexpr const char* kDealWithAMistake =
    "rules { baskets: true pick: 3 } preset_deal {"
    " first: [{rank: 5}, {rank: 1}, {rank: 2}, {rank: 9}]"
    " second: [{rank: 2}, {rank: 5}, {rank: 7}, {rank: 8}] }";

std::string review_request(const Pair& pair) {
  return "review_match { " + pair.id() + " }";
}

const v1::Review& review_for(const RawClient& client) {
  return client.last(Message::kReview).review();
}

/// The game as the window replays it.
Game game_shown_to(const RawClient& client) {
  const v1::Result& result = client.view().result();
  Game game(wire::read(result.deal()), wire::read(summary_for(client).rules()),
            Choices(result.choices().begin(), result.choices().end()));
  game.play_until(client.moves);
  return game;
}

/// The server reads the request, and its loop doesn't go on.
void ask_within_a_turn(SimulatedServer& sim, RawClient& client, const Pair& pair) {
  client.connection->up += frame_of<v1::ClientMessage>(review_request(pair));
  sim.carry_up(*client.connection);
}

int turns_until_idle(SimulatedServer& sim) {
  int turns = 0;
  for (; sim.hub().deadline() <= sim.now(); ++turns) sim.tick();
  sim.settle();
  return turns;
}

TEST(AReview, HasTheLeadsAndTheBiggestCatch) {
  SimulatedServer sim;
  NewPair pair(sim, kDealWithAMistake);
  pair.finish();
  ASSERT_EQ(pair.ann.send(review_request(pair)), kAccepted);
  const v1::Review& review = review_for(pair.ann);
  EXPECT_EQ(review.match_id(), summary_for(pair.ann).match_id());
  EXPECT_THAT(review.leads(), ::testing::ElementsAre(0, 0, 0, 0, -4, -4, -4, -4, -4));
  EXPECT_EQ(review.biggest_catch().move_number(), 4);
  EXPECT_EQ(review.biggest_catch().seat(), v1::SEAT_SECOND);
  EXPECT_EQ(wire::read(review.biggest_catch().cards()), (Cards{{5}, {2}, {1}, {5}}));
}

TEST(AReview, HasWhatTheWindowShowsToEachSeatAndToASpectator) {
  SimulatedServer sim;
  NewPair pair(sim, kCleverRules);
  RawClient cy(sim, "Cy", all_features());
  cy.send("watch_match { " + pair.id() + " }");
  for (int round = 0; round < 8; ++round) {
    pair.ann.play(2);
    pair.bo.play(1);
  }
  pair.bo.send("resign {}");
  const Game game = game_shown_to(cy);
  for (const auto& [client, seat] : {std::pair<RawClient*, std::optional<Seat>>{&cy, std::nullopt},
                                     {&pair.ann, Seat::First},
                                     {&pair.bo, Seat::Second}}) {
    ASSERT_EQ(client->send(review_request(pair)), kAccepted);
    EXPECT_THAT(review_for(*client).leads(),
                ::testing::ElementsAreArray(highlights_of(game).leads));
    const v1::Review::CostlyMove& sent = review_for(*client).costliest_move();
    const CostlyMove shown = costliest_move(game, seat).value();
    EXPECT_EQ(sent.move_number(), shown.number);
    EXPECT_EQ(sent.seat(), wire::write(shown.seat));
    EXPECT_EQ(wire::read(sent.laid()), shown.laid);
    EXPECT_EQ(wire::read(sent.better()), shown.better);
    EXPECT_EQ(sent.cost(), std::lround(shown.cost));
  }
}

TEST(AReview, IsOnlyOfTheFinishedMatchThatTheAskerIsIn) {
  SimulatedServer sim;
  NewPair pair(sim, kDealWithAMistake);
  NewPair another(sim);
  another.finish();
  pair.play(4);
  RawClient stranger(sim, "Cy", all_features());
  EXPECT_EQ(pair.ann.send(review_request(pair)), Code::CODE_WRONG_STATE);
  EXPECT_EQ(stranger.send(review_request(another)), Code::CODE_WRONG_STATE);
  pair.finish();
  EXPECT_EQ(pair.ann.send(review_request(another)), Code::CODE_WRONG_STATE);
  EXPECT_EQ(pair.ann.count(Message::kReview) + stranger.count(Message::kReview), 0);
}

TEST(AReview, IsNotSentOnceTheRoomHasGoneOn) {
  SimulatedServer sim;
  NewPair pair(sim, kDealWithAMistake);
  pair.finish();
  pair.ann.get_ready();
  ask_within_a_turn(sim, pair.ann, pair);
  pair.bo.get_ready();
  EXPECT_EQ(phase_for(pair.ann), v1::PHASE_PLAYING);
  EXPECT_EQ(pair.ann.count(Message::kReview), 0);
}

TEST(AReview, IsWorkedOutOnceAndOnlyWhenAskedFor) {
  SimulatedServer sim;
  NewPair pair(sim);
  pair.finish();
  ask_within_a_turn(sim, pair.ann, pair);
  EXPECT_GT(turns_until_idle(sim), 1);
  ASSERT_TRUE(pair.ann.come_back(all_features()));
  for (RawClient* client : {&pair.ann, &pair.bo}) {
    ask_within_a_turn(sim, *client, pair);
    EXPECT_EQ(turns_until_idle(sim), 0);
    EXPECT_EQ(review_for(*client).leads_size(), client->moves + 1);
    EXPECT_FALSE(review_for(*client).has_costliest_move());
  }
}

TEST(AReview, JudgesOneMoveInATurnHoweverManyAsk) {
  SimulatedServer sim;
  std::list<NewPair> pairs;
  for (int count = 0; count < 3; ++count) pairs.emplace_back(sim, kDealWithAMistake).finish();
  for (NewPair& pair : pairs) {
    for (RawClient* client : {&pair.ann, &pair.bo}) ask_within_a_turn(sim, *client, pair);
  }
  // Each of the six had three choices to make, and each choice gets two looks.
  EXPECT_GE(turns_until_idle(sim), 6 * 3 * 2);
  for (const NewPair& pair : pairs) {
    for (const RawClient* client : {&pair.ann, &pair.bo}) {
      EXPECT_EQ(client->count(Message::kReview), 1);
    }
  }
}

TEST(AReview, HasABacklogWithOnePlaceForEachConnection) {
  SimulatedServer sim({.host_key = "key", .max_connections = 2});
  NewPair pair(sim, kDealWithAMistake);
  RawClient over_the_limit(sim, "host", all_features() + "host_key: 'key'");
  over_the_limit.send("watch_match { " + pair.id() + " }");
  pair.finish();
  for (RawClient* client : {&pair.ann, &pair.ann, &pair.bo}) ask_within_a_turn(sim, *client, pair);
  EXPECT_EQ(over_the_limit.send(review_request(pair)), Code::CODE_UNAVAILABLE);
  EXPECT_EQ(pair.ann.count(Message::kReview), 1);
  EXPECT_EQ(pair.bo.count(Message::kReview), 1);
  EXPECT_EQ(over_the_limit.send(review_request(pair)), kAccepted);
}

TEST(Highlights, FollowTheGameUnderAnyRules) {
  Rng rng(1);
  for (int count = 0; count < 100; ++count) {
    const Rules rules = rng.rules(6);
    Game game(rng.deal(rules), rules);
    const auto lead = [&] {
      const auto score = rules.baskets ? &Game::basket_size : &Game::hand_size;
      return static_cast<int>((game.*score)(Seat::First)) -
             static_cast<int>((game.*score)(Seat::Second));
    };
    std::vector<int> leads{lead()};
    Move biggest;
    while (!game.outcome() && game.moves() < 299) {
      const Move move = game.play(static_cast<std::uint32_t>(rng(game.choice_count())));
      if (move.caught > biggest.caught) biggest = move;
      leads.push_back(lead());
    }
    const Highlights highlights = highlights_of(game);
    ASSERT_EQ(highlights.leads, leads);
    ASSERT_EQ(highlights.biggest_catch.value_or(Catch{}).move, biggest);
  }
}

TEST(Highlights, OfALongGameTakeManyStepsAndStayShort) {
  Cards deck;
  for (int count = 0; count < 4; ++count) {
    std::ranges::copy(ordered_deck({}), std::back_inserter(deck));
  }
  Rng rng(1);
  std::optional<Game> game;
  do {
    shuffle_cards(deck, rng);
    game.emplace(split_evenly(deck), Rules{}).play_to_end();
  } while (game->moves() < 20'000);
  HighlightSearch search(*game);
  std::uint32_t steps = 0;
  for (; !search.is_done(); ++steps) search.step();
  EXPECT_GE(steps, game->moves() / 5000);
  EXPECT_LE(search.result().leads.size(), 302);
}

}  // namespace
}  // namespace catfish::testing
