#include <utility>

#include "client/gui/screens/screens.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

/// It leaves out the old name, which may be rude, because this window may be on the projector.
class RenameGuestDialog final : public Dialog {
 public:
  RenameGuestDialog(Context context, client::GuestId guest) : Dialog(context), guest_(guest) {}

  void show(Ui& ui) override {
    if (!std::exchange(is_open_, true)) ui.focus("new name");
    const Action cancel = context().gives(command::Back{});
    Rect room = dialog(ui, {560, 176}, tr("Rename"), cancel);
    text_field(ui, room.cut_top(theme::kControlHeight, 8), "new name", name_,
               {.hint = tr("New name")});
    Rect row = room.cut_bottom(theme::kControlHeight, 8);
    write_wrapped(ui.canvas(),
                  tr("It applies from their next match. The big screen shows it at once."), room,
                  {theme::kSmallText, theme::kFaintInk});
    button(ui, row.cut_right(140, theme::kGap), tr("Rename"), [this] { rename(); },
           {.look = Look::Primary, .enabled = !text::is_blank(name_.text()), .is_default = true});
    button(ui, row.cut_right(120), tr("Cancel"), cancel);
  }

 private:
  void rename() const {
    context().give(command::Back{});
    context().give(client::request::rename(guest_, text::trim(name_.text())));
  }

  client::GuestId guest_;
  TextBuffer name_{kMaxNameLength};
  bool is_open_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::RenameGuest& id) {
  return std::make_unique<RenameGuestDialog>(context, id.guest);
}

}  // namespace catfish::gui
