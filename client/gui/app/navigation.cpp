#include "client/gui/app/navigation.hpp"

#include <algorithm>
#include <utility>

#include "client/gui/app/handlers.hpp"
#include "common/game/overloaded.hpp"

namespace catfish::gui {

Navigation::Navigation(const Launch& launch, Settings& settings, bool has_chinese_font)
    : state_{.settings = settings,
             .launch = launch,
             .app = {.host_password = launch.password,
                     .launch_password = launch.password,
                     .discovery = launch.discovery,
                     .has_chinese_font = has_chinese_font,
                     .auto_play = launch.auto_play}} {}

std::vector<Effect> Navigation::handle(Event event, Time now) {
  if (state_.closed) return {};
  state_.now = now;
  const auto to_handler = [this](auto& kind) { on(state_, std::move(kind)); };
  std::visit(Overloaded{[&](Command& command) { std::visit(to_handler, command); }, to_handler},
             event);
  apply_held_update(state_);
  state_.main_screen = next_main_screen(state_.app, state_.main_screen);
  search_lan_while_at_home();
  watch_addresses_of_a_local_server();
  return std::exchange(state_.effects, {});
}

Time Navigation::deadline() const {
  return std::min({state_.count_ends_at, state_.result_hold.deadline(),
                   state_.big_screen ? state_.big_screen->agent.deadline() : kNever});
}

void on(NavigationState& state, event::DeadlineReached /*deadline*/) {
  if (state.big_screen && state.now >= state.big_screen->agent.deadline())
    run_big_screen_agent(state, {});
  end_player_count_if_overdue(state);
}

void Navigation::search_lan_while_at_home() {
  const bool wanted = state_.app.discovery && !state_.app.server && !state_.closed;
  if (std::exchange(state_.searching_lan, wanted) == wanted) return;
  state_.app.found_servers.clear();
  state_.emit(effect::SearchLan{wanted});
}

void Navigation::watch_addresses_of_a_local_server() {
  const AppState& app = state_.app;
  std::optional<std::uint16_t> port;
  if (app.is_server_on_this_machine() && !app.server->starting && !app.is_on_private_server()) {
    port = app.server->address.port;
  }
  if (std::exchange(state_.watched_port, port) == port) return;
  state_.app.addresses_to_share.clear();
  state_.emit(effect::WatchAddresses{port});
}

}  // namespace catfish::gui
