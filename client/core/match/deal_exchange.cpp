#include "client/core/match/deal_exchange.hpp"

#include <utility>

namespace catfish::client {
namespace {

std::string commitment_of(const DealSecret& deal_secret) {
  return deal_secret.secret.empty()
             ? ""
             : fair::commitment_to(fair::party_of(deal_secret.seat), deal_secret.secret);
}

bool is_dealt(const DealSecret& deal_secret, const Summary& summary) {
  const bool still_in_the_last_match = deal_secret.for_rematch && summary.id == deal_secret.made_in;
  return summary.phase != Phase::Waiting && !still_in_the_last_match;
}

/// The players of a rematch swap seats.
Seat seat_in_coming_deal(const MatchState& match) {
  return match.summary.phase == Phase::Over ? other(*match.view.seat) : *match.view.seat;
}

/// Whether this is a later match than the one that the secret was revealed for.
bool follows_a_result(const DealSecret& deal_secret, const MatchState& match) {
  return deal_secret.revealed_on && match.summary.id > deal_secret.revealed_on->match_id &&
         !match.scores.empty();
}

bool are_fair_terms(const fair::Transcript& terms, const DealSecret& deal_secret,
                    const Summary& summary) {
  if (!summary.players.first || !summary.players.second || deal_secret.secret.empty()) return false;
  BySeat<std::string> names{summary.players.first->name, summary.players.second->name};
  if (deal_secret.for_rematch) std::swap(names.first, names.second);
  const std::string ours = commitment_of(deal_secret);
  const std::string& theirs = terms.commitments.players[other(deal_secret.seat)];
  return (terms.match_id != deal_secret.made_in) == deal_secret.for_rematch &&
         terms.rules == deal_secret.rules && terms.names == names && !terms.preset &&
         terms.commitments.players[deal_secret.seat] == ours &&
         terms.commitments.server.size() == fair::kSecretSize && terms.commitments.server != ours &&
         (theirs.empty() || theirs.size() == fair::kSecretSize) && theirs != ours;
}

}  // namespace

DealExchange::DealExchange(fair::Entropy entropy, std::optional<DealSecret> revealed)
    : entropy_(std::move(entropy)), coming_(std::move(revealed)) {}

DealExchange::Step DealExchange::want_deal(const MatchState& match) {
  const Summary& summary = match.summary;
  if (!match.view.seat || summary.phase == Phase::Playing) return {};
  if (summary.phase == Phase::Over && summary.arena != 0) return {};
  // While the server counts us as ready, it holds the old commitment.
  if (coming_ && (!warned_ || summary.players[*match.view.seat]->ready)) return {};
  give_up();
  const GameTerms game = summary.coming_game();
  game_changes_ = match.game_changes;
  coming_ = DealSecret{.secret = game.preset ? "" : entropy_(fair::kSecretSize),
                       .seat = seat_in_coming_deal(match),
                       .made_in = summary.id,
                       .for_rematch = summary.phase == Phase::Over,
                       .rules = game.rules};
  return ask(match);
}

DealExchange::Step DealExchange::on_view(const MatchState& match) {
  // After a result the seats may change, and we may only watch the room's next match.
  const bool was_not_dealt_to_us = match.summary.phase == Phase::Waiting || !match.view.seat;
  if (was_not_dealt_to_us && match.summary.id != dealt_in_) dealt_.reset();
  if (!coming_) return {};
  // If we were cut off, our match may have been dealt and ended, and the room gone on without us.
  if (deal_due_at_ == kNever && was_not_dealt_to_us && follows_a_result(*coming_, match)) {
    coming_.reset();
    return give_up();
  }
  if (!match.view.seat) return give_up();
  if (is_dealt(*coming_, match.summary)) {
    const bool redrawn = coming_->revealed_on && coming_->revealed_on->match_id != match.summary.id;
    dealt_ = std::exchange(coming_, std::nullopt);
    dealt_in_ = match.summary.id;
    give_up();
    return {.warning = redrawn ? std::optional(ErrorCode::DealWithheld) : std::nullopt};
  }
  // The server has moved us to another match.
  if (match.summary.id != coming_->made_in) return give_up();
  // We lost our seat while we were cut off, and the queue has given us the other one.
  if (seat_in_coming_deal(match) != coming_->seat) return give_up();
  // The player was ready for another game, and must see this one first.
  if (match.game_changes != game_changes_) return give_up();
  if (match.summary.players[*match.view.seat]->ready) return {};
  return coming_->revealed_on ? give_up() : ask(match);
}

DealExchange::Step DealExchange::on_offer(const fair::Transcript& terms, const MatchState& match,
                                          Time now) {
  if (coming_ && coming_->revealed_on) return give_up();
  // We lost the seat while our Ready was on its way, and the server counted it when we sat down
  // again. We no longer have that secret, so we let the offer time out.
  if (!withdrawn_commitment_.empty() && match.view.seat &&
      terms.commitments.players[*match.view.seat] == withdrawn_commitment_) {
    return {};
  }
  if (!coming_ || !are_fair_terms(terms, *coming_, match.summary)) {
    // The secret is kept, so that a deal made without it gets the verdict SecretIgnored.
    warned_ = coming_.has_value();
    return {.warning = ErrorCode::BadOffer};
  }
  if (warned_) return {};
  coming_->revealed_on = terms;
  deal_due_at_ = now + kExchangeLimit + std::chrono::seconds(2);
  Step step{.request = v1::ClientMessage()};
  step.request->mutable_reveal_secret()->set_secret(coming_->secret);
  return step;
}

DealExchange::Step DealExchange::on_left() {
  dealt_.reset();
  return give_up();
}

void DealExchange::on_new_connection() {
  // The view that comes next says whether the deal was made.
  deal_due_at_ = kNever;
}

DealExchange::Step DealExchange::tick(Time now) {
  if (now < deal_due_at_) return {};
  deal_due_at_ = kNever;
  warned_ = true;
  return {.warning = ErrorCode::DealWithheld};
}

fair::Verdict DealExchange::judge(const fair::Record& record, std::optional<Seat> seat) const {
  using enum fair::Verdict;
  const fair::Verdict verdict = fair::check_record(record);
  if (fair::is_warning(verdict) || !dealt_ || dealt_->secret.empty()) return verdict;
  if (verdict == Preset || dealt_in_ != record.match_id) return TermsChanged;
  const fair::Proof& proof = *record.proof;
  if (!dealt_->revealed_on || proof.secrets.players[dealt_->seat] != dealt_->secret) {
    return seat == dealt_->seat ? SecretIgnored : TermsChanged;
  }
  return proof.transcript == dealt_->revealed_on && seat == dealt_->seat ? Verified : TermsChanged;
}

std::optional<DealSecret> DealExchange::revealed() const {
  if (coming_ && coming_->revealed_on) return coming_;
  // A preset deal starts without an offer. After a restart, the last match's secret would be taken
  // for that deal's.
  if (coming_ && coming_->secret.empty()) return std::nullopt;
  return dealt_ && dealt_->revealed_on ? dealt_ : std::nullopt;
}

DealExchange::Step DealExchange::ask(const MatchState& match) {
  const std::optional<Player>& opponent = match.summary.players[other(*match.view.seat)];
  if (opponent && opponent->left && !match.seat_change) return give_up();
  if (warned_) return {};
  Step step{.request = v1::ClientMessage()};
  step.request->mutable_ready()->set_commitment(commitment_of(*coming_));
  step.request->mutable_ready()->set_game_changes(game_changes_);
  // We may be in another match by the time this arrives.
  step.request->mutable_ready()->set_match_id(match.summary.id);
  return step;
}

DealExchange::Step DealExchange::give_up() {
  const bool withheld = coming_ && coming_->revealed_on && !warned_;
  if (coming_ && !coming_->revealed_on) withdrawn_commitment_ = commitment_of(*coming_);
  coming_.reset();
  deal_due_at_ = kNever;
  warned_ = false;
  return {.warning = withheld ? std::optional(ErrorCode::DealWithheld) : std::nullopt};
}

}  // namespace catfish::client
