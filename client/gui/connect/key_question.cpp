#include "client/gui/connect/key_question.hpp"

#include <utility>

#include "client/gui/connect/fingerprint.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

struct KeyQuestionWords {
  std::string title;
  std::string text;
  std::string yes;
};

KeyQuestionWords words_to_ask(const client::Error& error) {
  if (error.code == client::ErrorCode::KeysUnreadable) {
    return {tr("This server can't be checked"),
            sentence_for(error) + "\n\n" +
                tr("If you go on, that file is set aside, and every server is trusted as if you "
                   "met it for the first time."),
            tr("Set it aside and go on")};
  }
  return {sentence_for(client::Error{error.code}),
          tr("The host may have started afresh, or another computer may be posing as this server. "
             "Ask the host for their fingerprint, and go on only if it is the new one below.") +
              "\n" + tr("Going on gives up any unfinished match of yours there."),
          tr("Trust the new key")};
}

}  // namespace

void KeyQuestion::advance(Time now) {
  std::optional<client::Error> error = context_.app.session.error;
  if (error && !client::is_key_question(error->code)) error.reset();
  if (std::exchange(asked_, error) != error) guard_.close(now);
}

void KeyQuestion::show(Ui& ui, const client::Error& error) const {
  constexpr float kRow = 44;
  constexpr float kBetweenRows = 6;
  const KeyQuestionWords words = words_to_ask(error);
  const bool is_open = asked_ == error && guard_.is_open(ui.now());
  Rect rows = question_dialog(
      ui, words.title, words.text,
      {{tr("Don't connect"), context_.gives(command::LeaveServer{}), Look::Primary, is_open},
       {words.yes, context_.gives(client::command::AcceptKey{}), Look::Danger, is_open}},
      2 * kRow + kBetweenRows);
  const bool is_known = !error.known_fingerprint.empty();
  draw_fingerprint(ui.canvas(), rows.cut_top(kRow, kBetweenRows), tr("Before"),
                   is_known ? error.known_fingerprint : tr("Not known"));
  draw_fingerprint(ui.canvas(), rows, tr("Now"), error.shown_fingerprint);
}

}  // namespace catfish::gui
