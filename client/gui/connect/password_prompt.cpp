#include "client/gui/connect/password_prompt.hpp"

#include <utility>

#include "client/gui/base/translate.hpp"
#include "client/gui/connect/fingerprint.hpp"

namespace catfish::gui {

void PasswordPrompt::show(Ui& ui, const std::string& title, const std::string& fingerprint,
                          bool was_wrong, const Action& cancel,
                          const std::function<void(const std::string&)>& use) {
  if (!std::exchange(is_open_, true)) ui.focus("secret");
  Rect room = dialog(ui, {560, 256}, title, cancel);
  write_wrapped(ui.canvas(),
                tr("The password goes to the server with this fingerprint. The host can tell you "
                   "whether it is theirs."),
                room.cut_top(50, 4), {theme::kSmallText, theme::kFaintInk});
  draw_fingerprint(ui.canvas(), room.cut_top(44, 12), tr("Fingerprint"), fingerprint);
  text_field(ui, room.cut_top(theme::kControlHeight, 4), "secret", password_,
             {.hint = tr("Password"), .secret = true});
  write(ui.canvas(), was_wrong ? tr("That password is wrong.") : "", room.cut_top(30, 12),
        {theme::kSmallText, theme::kBerry});
  const auto submit = [this, use] {
    is_open_ = false;
    use(password_.text());
    password_.set_text("");
  };
  answer_row(ui, room, {{tr("Back"), cancel}, {tr("OK"), submit, Look::Primary}});
}

}  // namespace catfish::gui
