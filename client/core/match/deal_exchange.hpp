#pragma once

#include <optional>
#include <string>

#include "catfish/v1/protocol.pb.h"
#include "client/core/state.hpp"
#include "common/fair/hash.hpp"

namespace catfish::client {

/// Our part in one deal.
struct DealSecret {
  std::string secret;  ///< Empty for a preset deal.
  Seat seat = Seat::First;
  MatchId made_in = 0;
  bool for_rematch = false;
  Rules rules;
  std::optional<fair::Transcript> revealed_on;  ///< The terms that the secret was revealed on.

  friend bool operator==(const DealSecret&, const DealSecret&) = default;
};

/// A player's side of the fair deal, from Ready to the verdict. A secret is revealed at most once.
class DealExchange {
 public:
  /// What the session should do next.
  struct Step {
    std::optional<v1::ClientMessage> request;
    std::optional<ErrorCode> warning;
  };

  DealExchange(fair::Entropy entropy, std::optional<DealSecret> revealed);

  Step want_deal(const MatchState& match);
  bool wants_deal() const { return coming_.has_value(); }
  Step on_view(const MatchState& match);
  Step on_offer(const fair::Transcript& terms, const MatchState& match, Time now);
  /// We are no longer in the match.
  Step on_left();
  void on_new_connection();

  Step tick(Time now);
  Time deadline() const { return deal_due_at_; }

  fair::Verdict judge(const fair::Record& record, std::optional<Seat> seat) const;
  /// The secret that we have revealed. It must be saved so that the deal can be checked after a
  /// restart.
  std::optional<DealSecret> revealed() const;

 private:
  Step ask(const MatchState& match);
  Step give_up();

  fair::Entropy entropy_;
  std::optional<DealSecret> coming_;
  std::optional<DealSecret> dealt_;
  MatchId dealt_in_ = 0;
  std::string withdrawn_commitment_;  ///< Of the last Ready that we gave up before an offer.
  std::uint32_t game_changes_ = 0;    ///< As shown when we asked for the coming deal.
  Time deal_due_at_ = kNever;
  bool warned_ = false;
};

}  // namespace catfish::client
