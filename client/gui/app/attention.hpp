#pragma once

#include <cstdint>
#include <string>

#include "client/gui/model/app_state.hpp"

namespace catfish::gui {

/// Decides when a window in the background asks for the player's attention.
class Attention {
 public:
  enum class Situation : std::uint8_t {
    Idle,
    Queued,
    Called,  ///< The queue has given us a seat, and we are not ready yet.
    Alone,
    GuestSeated,
    Playing,
    OurTurn,  ///< It is our turn, and nothing lays the card for us.
    RematchOffered,
  };

  /// Returns whether something has just happened that is worth a sound.
  bool update(const AppState& app);
  /// Holds until the window has the focus, or there is nothing left to come back for.
  bool is_wanted() const { return wanted_; }
  /// For the title, when it is not our turn. Empty unless attention is wanted.
  std::string reason() const;

 private:
  Situation situation_ = Situation::Idle;
  bool wanted_ = false;
};

}  // namespace catfish::gui
