#include <gmock/gmock.h>

#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "server/core/views.hpp"
#include "tests/client/core/mock_server.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using client::ErrorCode;
using fair::Verdict;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A host who plays second against Ann, and may cheat at any step. Untouched, each step is honest.
class ACheatingHost : public ::testing::Test, public MockServer {
 public:
  ACheatingHost() {
    room.match_id = 1;
    room.terms.rules = {.top_rank = 4};
    room.players.first.emplace().name = "Ann";
    room.players.second.emplace().name = "Host";
    welcome();
    show();
    get_commitment();
  }

  void get_commitment() {
    session.command(client::command::Ready{}, now);
    listen();
    room.players.first->ready = true;
    show();
    proof = {{room.match_id, room.terms.rules, {"Ann", "Host"}}};
    proof.transcript.commitments.players.first = heard.back().ready().commitment();
    draw_own_secrets();
  }

  void draw_own_secrets() {
    proof.secrets.server = rng.entropy()(fair::kSecretSize);
    proof.secrets.players.second = rng.entropy()(fair::kSecretSize);
    proof.transcript.commitments.server = commitment_to(fair::Role::Server, proof.secrets.server);
    proof.transcript.commitments.players.second =
        commitment_to(fair::Role::Second, proof.secrets.players.second);
  }

  void offer() {
    v1::ServerMessage message;
    fair::write(proof.transcript, *message.mutable_deal_offer()->mutable_transcript());
    say(message);
    if (heard.back().has_reveal_secret())
      proof.secrets.players.first = heard.back().reveal_secret().secret();
  }

  void show() { say_bytes(server::view_frame(room, {anns_seat}, {now})); }

  void deal(const Deal& cards) {
    room.match = server::Match{Game(cards, room.terms.rules)};
    show();
  }

  void play(std::uint32_t moves = kMaxMoves) {
    for (; moves > 0 && !room.match->game.outcome(); --moves) {
      v1::ServerMessage message;
      wire::write(room.match->game.play(), *message.mutable_card_played());
      say(message);
    }
  }

  Verdict end(std::optional<Outcome> claimed = std::nullopt) {
    room.match->outcome = claimed ? claimed : room.match->game.outcome();
    if (gives_proof) room.match->proof = proof;
    show();
    return session.state().match.value().ending.value().verdict;
  }

  Verdict play_out(const Deal& cards) {
    deal(cards);
    play();
    return end();
  }

  std::size_t count_heard(v1::ClientMessage::KindCase kind) const {
    return static_cast<std::size_t>(std::ranges::count(heard, kind, &v1::ClientMessage::kind_case));
  }

  server::Room room;
  fair::Proof proof;
  Seat anns_seat = Seat::First;
  bool gives_proof = true;
};

TEST_F(ACheatingHost, WhoDoesNotCheatIsVerified) {
  offer();
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::Verified);
  EXPECT_THAT(errors_in(events), IsEmpty());
}

TEST_F(ACheatingHost, IsToldWhichMatchAReadyIsFor) {
  EXPECT_EQ(heard.back().ready().match_id(), room.match_id);
}

TEST_F(ACheatingHost, IsNotBlamedForOfferingOnAReadyThatCrossedTheLossOfTheSeat) {
  const fair::Proof withdrawn = proof;
  say("left { seat_was_freed: true }");
  room.players.first->ready = false;
  session.command(client::command::Join{room.match_id}, now);
  show();
  get_commitment();
  const fair::Proof fresh = std::exchange(proof, withdrawn);
  offer();
  EXPECT_EQ(count_heard(v1::ClientMessage::kRevealSecret), 0);
  proof = fresh;
  offer();
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::Verified);
  EXPECT_THAT(errors_in(events), IsEmpty());
}

TEST_F(ACheatingHost, SwapsTheDeck) {
  offer();
  EXPECT_EQ(play_out(rng.deal(room.terms.rules)), Verdict::DeckSwapped);
}

TEST_F(ACheatingHost, PlaysOtherCardsThanThoseItThenProves) {
  offer();
  Deal stacked = derive_deal(proof);
  std::ranges::reverse(stacked.second);
  deal(stacked);
  play(6);
  room.match->game = Game(derive_deal(proof), room.terms.rules);
  room.match->game.play_to_end();
  EXPECT_EQ(end(), Verdict::DeckSwapped);
}

TEST_F(ACheatingHost, ChangesItsSecret) {
  offer();
  proof.secrets.server = rng.entropy()(fair::kSecretSize);
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::SecretChanged);
}

TEST_F(ACheatingHost, ChangesItsSecretAndItsCommitment) {
  offer();
  draw_own_secrets();
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::TermsChanged);
}

TEST_F(ACheatingHost, NeverAsksForThePlayersSecret) {
  proof.transcript.commitments.players.first.clear();
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::SecretIgnored);
}

TEST_F(ACheatingHost, TakesThePlayersSecretAndLeavesItOut) {
  offer();
  proof.transcript.commitments.players.first = proof.secrets.players.first = "";
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::SecretIgnored);
}

TEST_F(ACheatingHost, CopiesThePlayersCommitment) {
  proof.transcript.commitments.players.second = proof.transcript.commitments.players.first;
  offer();
  EXPECT_THAT(errors_in(events), ElementsAre(ErrorCode::BadOffer));
  EXPECT_EQ(count_heard(v1::ClientMessage::kRevealSecret), 0);
}

TEST_F(ACheatingHost, CopiesThePlayersSecret) {
  offer();
  proof.secrets.players.second = proof.secrets.players.first;
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::SecretChanged);
}

TEST_F(ACheatingHost, OffersOtherRulesThanItShowed) {
  proof.transcript.rules.play_again = room.terms.rules.play_again = true;
  show();
  offer();
  EXPECT_THAT(errors_in(events), ElementsAre(ErrorCode::BadOffer));
  EXPECT_EQ(count_heard(v1::ClientMessage::kRevealSecret), 0);
}

TEST_F(ACheatingHost, ChangesTheRulesAfterTheReveal) {
  offer();
  proof.transcript.rules.play_again = room.terms.rules.play_again = true;
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::TermsChanged);
}

TEST_F(ACheatingHost, SwapsTheSeatsAfterTheReveal) {
  offer();
  anns_seat = Seat::Second;
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::TermsChanged);
}

TEST_F(ACheatingHost, CallsItsOwnDealAPreset) {
  offer();
  gives_proof = false;
  room.terms.preset = textbook_deal();
  EXPECT_EQ(play_out(textbook_deal()), Verdict::TermsChanged);
}

TEST_F(ACheatingHost, GivesNoProof) {
  offer();
  gives_proof = false;
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::NoProof);
}

TEST_F(ACheatingHost, ClaimsAFalseResult) {
  offer();
  deal(derive_deal(proof));
  play(2);
  EXPECT_EQ(end(Outcome{Seat::Second, EndReason::OutOfCards}), Verdict::FalseResult);
}

TEST_F(ACheatingHost, IsNotSuspectedForClosingARunningMatch) {
  offer();
  deal(derive_deal(proof));
  play(2);
  EXPECT_EQ(end(Outcome{std::nullopt, EndReason::CalledOff}), Verdict::Verified);
}

TEST_F(ACheatingHost, ClaimsThatThePlayerResigned) {
  offer();
  deal(derive_deal(proof));
  EXPECT_EQ(end(Outcome{Seat::Second, EndReason::Resigned}), Verdict::FalseResult);
}

class ARedraw : public ACheatingHost {
 public:
  ARedraw() { offer(); }

  void expect_shown_and_not_retried() {
    EXPECT_THAT(errors_in(events), ::testing::Contains(ErrorCode::DealWithheld).Times(1));
    EXPECT_EQ(count_heard(v1::ClientMessage::kReady), 1);
    EXPECT_EQ(count_heard(v1::ClientMessage::kRevealSecret), 1);
  }
};

TEST_F(ARedraw, ByOfferingAgain) {
  draw_own_secrets();
  offer();
  expect_shown_and_not_retried();
}

TEST_F(ARedraw, ByFakingADroppedLink) {
  session.disconnected({}, now);
  session.tick(now += 1s);
  session.connected(now, usual_peer());
  welcome("resumed: true");
  room.players.first->ready = false;
  show();
  expect_shown_and_not_retried();
}

TEST_F(ARedraw, ByForgettingThePlayer) {
  session.disconnected({}, now);
  session.tick(now += 1s);
  session.connected(now, usual_peer());
  welcome();
  expect_shown_and_not_retried();
}

TEST_F(ARedraw, ByStalling) {
  for (int second = 0; second < 15; ++second) {
    session.tick(now += 1s);
    say("pong {}");
  }
  expect_shown_and_not_retried();
}

TEST_F(ARedraw, ThatWasOnlyASlowDealIsStillVerified) {
  say("pong {}");
  session.tick(now += 9s);
  say("pong {}");
  session.tick(now += 9s);
  session.command(client::command::Ready{}, now);
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::Verified);
  expect_shown_and_not_retried();
}

TEST_F(ARedraw, ThatThePlayerAgreesToUsesAFreshSecret) {
  const std::string first_secret = proof.secrets.players.first;
  room.players.first->ready = false;
  show();
  expect_shown_and_not_retried();
  get_commitment();
  offer();
  EXPECT_NE(proof.secrets.players.first, first_secret);
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::Verified);
}

}  // namespace
}  // namespace catfish::testing
