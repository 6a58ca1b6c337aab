#include "client/gui/connect/password_prompt.hpp"

#include <utility>

#include "client/gui/base/translate.hpp"

namespace catfish::gui {

void PasswordPrompt::show(Ui& ui, const std::string& title, bool was_wrong, const Action& cancel,
                          const std::function<void(const std::string&)>& use) {
  if (!std::exchange(is_open_, true)) ui.focus("secret");
  Rect room = dialog(ui, {520, 146}, title, cancel);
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
