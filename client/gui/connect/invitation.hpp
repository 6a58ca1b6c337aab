#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/model/app_state.hpp"

namespace catfish::gui {

/// How others get to where this window is.
struct Invitation {
  enum class Goal : std::uint8_t { Lobby, Join, Watch };

  Goal goal = Goal::Lobby;
  /// What another device can reach, the one to show first. Empty if there is none.
  std::vector<net::Address> addresses;
  /// For the first address. Empty if there is none, or if the server has no page.
  std::string url;
};

/// Nothing where there is nobody to invite, or where we can't tell how others reach the server.
std::optional<Invitation> invitation_to(const AppState& app);

/// The players who are away from a running match, and can ask for their seats back.
std::vector<Seat> seats_to_claim(const client::Summary& match);

}  // namespace catfish::gui
