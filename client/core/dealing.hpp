#pragma once

#include <optional>
#include <string>

#include "catfish/v1/protocol.pb.h"
#include "client/core/state.hpp"
#include "common/fair/hash.hpp"

namespace catfish::client {

/// Our part in one deal.
struct Pledge {
  std::string secret;  ///< Empty for a preset deal.
  Seat seat = Seat::First;
  MatchId made_in = 0;
  bool for_rematch = false;
  Rules rules;
  std::optional<fair::Transcript> told_on;  ///< The terms, once the secret is out.

  friend bool operator==(const Pledge&, const Pledge&) = default;
};

/// A player's side of the fair deal, from Ready to the verdict. A secret is told at most once.
class Dealing {
 public:
  /// What the session should do next.
  struct Step {
    std::optional<v1::ClientMessage> request;
    std::optional<Trouble> warning;
  };

  Dealing(fair::Entropy entropy, std::optional<Pledge> told);

  Step want_deal(const MatchState& match);
  Step on_view(const MatchState& match);
  Step on_offer(const fair::Transcript& terms, const MatchState& match, Time now);
  /// We have lost our place.
  Step on_left();
  /// A Ready that was on its way may be lost.
  void on_new_connection();

  Step tick(Time now);
  Time deadline() const { return deal_due_at_; }

  fair::Verdict judge(const fair::Record& record, std::optional<Seat> seat) const;
  /// What must outlast a restart.
  std::optional<Pledge> told() const;

 private:
  Step ask(const MatchState& match);
  Step give_up();

  fair::Entropy entropy_;
  std::optional<Pledge> coming_;
  std::optional<Pledge> dealt_;
  MatchId dealt_in_ = 0;
  Time deal_due_at_ = kNever;
  bool ready_is_on_its_way_ = false;
  bool warned_ = false;
};

}  // namespace catfish::client
