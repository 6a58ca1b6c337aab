#include <gmock/gmock.h>

#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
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
    welcome();
    show();
    get_commitment();
  }

  void get_commitment() {
    session.command(client::command::Ready{}, now);
    listen();
    ann_is_ready = true;
    show();
    proof = {{kMatch, rules, {"Ann", "Host"}}};
    proof.transcript.commitments.players.first = heard.back().ready().commitment();
    draw_own_secrets();
  }

  void draw_own_secrets() {
    proof.secrets.server = rng.entropy()(fair::kSecretSize);
    proof.secrets.players.second = rng.entropy()(fair::kSecretSize);
    proof.transcript.commitments.server = commitment_to(fair::Party::Server, proof.secrets.server);
    proof.transcript.commitments.players.second =
        commitment_to(fair::Party::Second, proof.secrets.players.second);
  }

  void offer() {
    v1::ServerMessage message;
    fair::write(proof.transcript, *message.mutable_deal_offer()->mutable_transcript());
    say(message);
    if (heard.back().has_reveal_secret())
      proof.secrets.players.first = heard.back().reveal_secret().secret();
  }

  void show() {
    v1::ServerMessage message;
    v1::MatchView& view = *message.mutable_match_view();
    v1::MatchSummary& summary = *view.mutable_summary();
    summary.set_match_id(kMatch);
    summary.set_phase(outcome ? v1::PHASE_OVER : game ? v1::PHASE_PLAYING : v1::PHASE_WAITING);
    wire::write(rules, *summary.mutable_rules());
    summary.set_preset(is_preset);
    summary.mutable_first()->set_name("Ann");
    summary.mutable_first()->set_ready(ann_is_ready);
    summary.mutable_second()->set_name("Host");
    if (shows_the_seat) view.set_your_seat(wire::write(anns_seat));
    if (game) show_cards(view);
    if (outcome) show_result(*view.mutable_result());
    say(message);
  }

  void show_cards(v1::MatchView& view) const {
    view.mutable_summary()->mutable_first()->set_cards(game->hand_size(Seat::First));
    view.mutable_summary()->mutable_second()->set_cards(game->hand_size(Seat::Second));
    if (shows_the_seat) wire::write(game->hand(anns_seat), *view.mutable_hand());
    wire::write(game->table(), *view.mutable_table());
    view.set_moves(game->moves());
    if (!outcome) view.set_turn(wire::write(game->turn()));
  }

  void show_result(v1::Result& result) const {
    result.set_winner(wire::write(outcome->winner));
    result.set_reason(wire::write(outcome->reason));
    wire::write(game->deal(), *result.mutable_deal());
    if (gives_proof) fair::write(proof, *result.mutable_proof());
  }

  void deal(const Deal& cards) {
    game.emplace(cards, rules);
    show();
  }

  void play(std::uint32_t moves = kMaxMoves) {
    for (; moves > 0 && !game->outcome(); --moves) {
      v1::ServerMessage message;
      wire::write(game->play(), *message.mutable_card_played());
      say(message);
    }
  }

  Verdict end(std::optional<Outcome> claimed = std::nullopt) {
    outcome = claimed ? claimed : game->outcome();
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

  static constexpr MatchId kMatch = 1;
  Rules rules{.top_rank = 4};
  bool is_preset = false;
  bool ann_is_ready = false;
  std::optional<Game> game;
  std::optional<Outcome> outcome;
  fair::Proof proof;
  Seat anns_seat = Seat::First;
  bool shows_the_seat = true;
  bool gives_proof = true;
};

TEST_F(ACheatingHost, WhoDoesNotCheatIsVerified) {
  offer();
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::Verified);
  EXPECT_THAT(errors_in(events), IsEmpty());
}

TEST_F(ACheatingHost, IsToldWhichMatchAReadyIsFor) {
  EXPECT_EQ(heard.back().ready().match_id(), kMatch);
}

TEST_F(ACheatingHost, IsNotBlamedForOfferingOnAReadyThatCrossedTheLossOfTheSeat) {
  const fair::Proof withdrawn = proof;
  say("left { seat_was_freed: true }");
  ann_is_ready = false;
  session.command(client::request::join(kMatch), now);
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
  EXPECT_EQ(play_out(rng.deal(rules)), Verdict::DeckSwapped);
}

TEST_F(ACheatingHost, PlaysOtherCardsThanThoseItThenProves) {
  offer();
  Deal stacked = derive_deal(proof);
  std::ranges::reverse(stacked.second);
  deal(stacked);
  play(6);
  game = Game(derive_deal(proof), rules);
  game->play_to_end();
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
  proof.transcript.rules.play_again = rules.play_again = true;
  show();
  offer();
  EXPECT_THAT(errors_in(events), ElementsAre(ErrorCode::BadOffer));
  EXPECT_EQ(count_heard(v1::ClientMessage::kRevealSecret), 0);
}

TEST_F(ACheatingHost, ChangesTheRulesAfterTheReveal) {
  offer();
  proof.transcript.rules.play_again = rules.play_again = true;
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
  is_preset = true;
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

TEST_F(ACheatingHost, TellsThePlayerAsASpectatorThatTheyResigned) {
  offer();
  deal(derive_deal(proof));
  shows_the_seat = false;
  EXPECT_EQ(end(Outcome{Seat::Second, EndReason::Resigned}), Verdict::TermsChanged);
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
  ann_is_ready = false;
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
  ann_is_ready = false;
  show();
  expect_shown_and_not_retried();
  get_commitment();
  offer();
  EXPECT_NE(proof.secrets.players.first, first_secret);
  EXPECT_EQ(play_out(derive_deal(proof)), Verdict::Verified);
}

}  // namespace
}  // namespace catfish::testing
