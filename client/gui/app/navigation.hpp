#pragma once

#include <vector>

#include "client/gui/model/navigation_state.hpp"

namespace catfish::gui {

/// Decides where the player is and what the program does next. It touches no socket, file, clock
/// or screen. Each event goes to its handler, which handlers.hpp lists.
class Navigation {
 public:
  /// `settings` must outlive it. It notes there what was played last, and against whom.
  Navigation(const Launch& launch, Settings& settings, bool has_chinese_font);

  /// Show main_screen() first, then carry out the effects in order.
  std::vector<Effect> handle(Event event, Time now);
  /// When to give event::DeadlineReached.
  Time deadline() const;

  const ScreenId& main_screen() const { return state_.main_screen; }
  const AppState& app() const { return state_.app; }
  bool is_closed() const { return state_.closed; }

 private:
  void search_lan_while_at_home();
  void watch_addresses_of_a_local_server();

  NavigationState state_;
};

}  // namespace catfish::gui
