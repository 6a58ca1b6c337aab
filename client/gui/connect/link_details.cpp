#include "client/gui/art/art.hpp"
#include "client/gui/connect/fingerprint.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {
namespace {

class LinkDetailsDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  void show(Ui& ui) override {
    const std::string advice =
        context().app.has_controls()
            ? tr("A guest who sees the same fingerprint has really reached your server.")
            : tr("If the host sees the same fingerprint, you have really reached their server.");
    Rect row = question_dialog(
        ui, tr("This link is encrypted"),
        tr("Others on the network can't read what this window sends or gets. The host's server "
           "sees it all.") +
            "\n\n" + advice,
        {{tr("OK"), context().gives(command::Back{}), Look::Primary}}, theme::kControlHeight);
    draw_square(ui.canvas(), art::symbol(art::Symbol::Padlock, theme::kWater), row.cut_left(36, 8));
    draw_fingerprint(ui.canvas(), row, tr("Fingerprint"), context().app.session.server.fingerprint);
  }
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::LinkDetails& /*id*/) {
  return std::make_unique<LinkDetailsDialog>(context);
}

}  // namespace catfish::gui
