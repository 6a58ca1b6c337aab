#include "client/gui/screens/link_status.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {
namespace {

class LinkDetailsDialog final : public Screen {
 public:
  explicit LinkDetailsDialog(Context context) : context_(context) {}

  bool is_dialog() const override { return true; }

  void show(Ui& ui) override {
    const client::Link& link = context_.app.session.link;
    const std::vector<Answer> ok{{tr("OK"), context_.gives(command::Back{}), Look::Primary}};
    if (!link.encrypted) {
      question_dialog(
          ui, tr("This link is not encrypted"),
          tr("This server did not offer encryption, as with version 1.0. Others on this network "
             "could read your name, cards, chat and passwords."),
          ok);
      return;
    }
    const std::string advice =
        context_.app.has_controls()
            ? tr("A guest who sees the same fingerprint has really reached your server.")
            : tr("If the host sees the same fingerprint, you have really reached their server.");
    const Rect row = question_dialog(
        ui, tr("This link is encrypted"),
        tr("Others on the network can't read what this window sends or gets. The host's server "
           "sees it all, and players in a browser have no encryption.") +
            "\n\n" + advice,
        ok, theme::kControlHeight);
    draw_fingerprint(ui.canvas(), row, tr("Fingerprint"), link.fingerprint);
  }

 private:
  Context context_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::LinkDetails& /*id*/) {
  return std::make_unique<LinkDetailsDialog>(context);
}

}  // namespace catfish::gui
