#include "client/core/dealing.hpp"

#include <utility>

namespace catfish::client {
namespace {

std::string commitment_of(const Pledge& pledge) {
  return pledge.secret.empty() ? ""
                               : fair::commitment_to(fair::role_of(pledge.seat), pledge.secret);
}

bool is_dealt(const Pledge& pledge, const Summary& summary) {
  const bool still_in_the_last_match = pledge.for_rematch && summary.id == pledge.made_in;
  return summary.phase != Phase::Waiting && !still_in_the_last_match;
}

bool are_fair_terms(const fair::Transcript& terms, const Pledge& pledge, const Summary& summary) {
  if (!summary.players.first || !summary.players.second || pledge.secret.empty()) return false;
  BySeat<std::string> names{summary.players.first->name, summary.players.second->name};
  if (pledge.for_rematch) std::swap(names.first, names.second);
  const std::string ours = commitment_of(pledge);
  const std::string& theirs = terms.commitments.players[other(pledge.seat)];
  return (terms.match_id != pledge.made_in) == pledge.for_rematch && terms.rules == pledge.rules &&
         terms.names == names && !terms.preset && terms.commitments.players[pledge.seat] == ours &&
         terms.commitments.server.size() == fair::kSecretSize && terms.commitments.server != ours &&
         (theirs.empty() || theirs.size() == fair::kSecretSize) && theirs != ours;
}

}  // namespace

Dealing::Dealing(fair::Entropy entropy, std::optional<Pledge> told)
    : entropy_(std::move(entropy)), coming_(std::move(told)) {}

Dealing::Step Dealing::want_deal(const MatchState& match) {
  const Summary& summary = match.summary;
  if (!match.view.seat || summary.phase == Phase::Playing) return {};
  // While the server counts us as ready, it holds the old commitment.
  if (coming_ && (!warned_ || summary.players[*match.view.seat]->ready)) return {};
  give_up();
  const bool rematch = summary.phase == Phase::Over;
  coming_ = Pledge{.secret = summary.preset ? "" : entropy_(fair::kSecretSize),
                   .seat = rematch ? other(*match.view.seat) : *match.view.seat,
                   .made_in = summary.id,
                   .for_rematch = rematch,
                   .rules = summary.rules};
  return ask(match);
}

Dealing::Step Dealing::on_view(const MatchState& match) {
  if (!coming_) return {};
  if (!match.view.seat) return give_up();
  if (is_dealt(*coming_, match.summary)) {
    const bool redrawn = coming_->told_on && coming_->told_on->match_id != match.summary.id;
    dealt_ = std::exchange(coming_, std::nullopt);
    dealt_in_ = match.summary.id;
    give_up();
    return {.warning = redrawn ? std::optional(Trouble::DealWithheld) : std::nullopt};
  }
  if (match.summary.players[*match.view.seat]->ready) {
    ready_is_on_its_way_ = false;
    return {};
  }
  return coming_->told_on ? give_up() : ask(match);
}

Dealing::Step Dealing::on_offer(const fair::Transcript& terms, const MatchState& match, Time now) {
  if (coming_ && coming_->told_on) return give_up();
  if (!coming_ || !are_fair_terms(terms, *coming_, match.summary)) {
    // The pledge stays, so that a deal made without us is judged as such.
    warned_ = coming_.has_value();
    return {.warning = Trouble::BadOffer};
  }
  if (warned_) return {};
  coming_->told_on = terms;
  deal_due_at_ = now + kExchangeLimit + std::chrono::seconds(2);
  Step step{.request = v1::ClientMessage()};
  step.request->mutable_reveal_secret()->set_secret(coming_->secret);
  return step;
}

Dealing::Step Dealing::on_left() {
  dealt_.reset();
  return give_up();
}

void Dealing::on_new_connection() {
  ready_is_on_its_way_ = false;
  // The view that comes next says whether the deal was made.
  deal_due_at_ = kNever;
}

Dealing::Step Dealing::tick(Time now) {
  if (now < deal_due_at_) return {};
  deal_due_at_ = kNever;
  warned_ = true;
  return {.warning = Trouble::DealWithheld};
}

fair::Verdict Dealing::judge(const fair::Record& record, std::optional<Seat> seat) const {
  using enum fair::Verdict;
  const fair::Verdict verdict = fair::check_record(record);
  if (fair::is_warning(verdict) || !dealt_ || dealt_->secret.empty()) return verdict;
  if (verdict == Preset || dealt_in_ != record.match_id) return TermsChanged;
  const fair::Proof& proof = *record.proof;
  if (!dealt_->told_on || proof.secrets.players[dealt_->seat] != dealt_->secret) {
    return seat == dealt_->seat ? SecretIgnored : TermsChanged;
  }
  return proof.transcript == dealt_->told_on && seat == dealt_->seat ? Verified : TermsChanged;
}

std::optional<Pledge> Dealing::told() const {
  if (coming_ && coming_->told_on) return coming_;
  return dealt_ && dealt_->told_on ? dealt_ : std::nullopt;
}

Dealing::Step Dealing::ask(const MatchState& match) {
  const std::optional<Player>& opponent = match.summary.players[other(*match.view.seat)];
  if (opponent && opponent->left) return give_up();
  if (warned_ || std::exchange(ready_is_on_its_way_, true)) return {};
  Step step{.request = v1::ClientMessage()};
  step.request->mutable_ready()->set_commitment(commitment_of(*coming_));
  return step;
}

Dealing::Step Dealing::give_up() {
  const bool withheld = coming_ && coming_->told_on && !warned_;
  coming_.reset();
  deal_due_at_ = kNever;
  ready_is_on_its_way_ = warned_ = false;
  return {.warning = withheld ? std::optional(Trouble::DealWithheld) : std::nullopt};
}

}  // namespace catfish::client
