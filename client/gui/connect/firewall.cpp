#include "client/gui/connect/firewall.hpp"

#include "client/gui/screens/message_dialog.hpp"

namespace catfish::gui {

bool waits_for_first_guest(const AppState& app) {
  if (!app.is_server_on_this_machine() || app.is_on_private_server() ||
      app.addresses_to_share.empty()) {
    return false;
  }
  const client::State& session = app.session;
  if (app.is_big_screen()) return session.board && session.board->people <= 1;
  if (!session.match) return session.lobby && session.lobby->people <= 1;
  const client::Summary& match = session.match->summary;
  return session.match->view.seat && match.has_free_seat() && match.spectators == 0;
}

void show_firewall_note(Ui& ui, Rect rect, const Context& context) {
  const std::uint16_t port = context.app.addresses_to_share.front().port;
  row_button(ui, rect, "firewall", context.opens(screen::FirewallHelp{port}),
             mix(theme::kPaper, theme::kSun, 0.55F));
  write_wrapped_centred(ui.canvas(), firewall_in_brief(port), rect.inset(6, 2),
                        {rect.width > 620 ? theme::kSmallText : 15, theme::kInk, Align::Centre});
}

std::unique_ptr<Screen> make_screen(Context context, const screen::FirewallHelp& id) {
  return make_message(context, tr("Let friends through the firewall"), firewall_steps(id.port));
}

}  // namespace catfish::gui
