#include "client/gui/screens/message_dialog.hpp"

namespace catfish::gui {

std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmForget& id) {
  return make_message(
      context, tr("Give up this match?"),
      id.seat.on_private_server
          ? tr("The game is deleted, and can't be continued.")
          : tr("You give up your seat. If the match is still running, your opponent wins."),
      {{tr("Keep it"), {}},
       {tr("Forget"), context.gives(command::ForgetSeat{id.seat}), Look::Danger}});
}

}  // namespace catfish::gui
