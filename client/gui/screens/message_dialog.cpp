#include "client/gui/screens/message_dialog.hpp"

namespace catfish::gui {

namespace {

class MessageDialog final : public Dialog {
 public:
  MessageDialog(Context context, std::string title, std::string text, std::vector<Answer> answers)
      : Dialog(context),
        title_(std::move(title)),
        text_(std::move(text)),
        answers_(std::move(answers)) {}

  void show(Ui& ui) override { question_dialog(ui, title_, text_, answers_); }

 private:
  std::string title_;
  std::string text_;
  std::vector<Answer> answers_;
};

}  // namespace

std::unique_ptr<Screen> make_message(Context context, std::string title, std::string text,
                                     std::vector<Answer> answers) {
  if (answers.empty()) answers.push_back({tr("OK"), {}, Look::Primary});
  for (Answer& answer : answers) {
    answer.action = [context, then = std::move(answer.action)] {
      context.give(command::Back{});
      if (then) then();
    };
  }
  return std::make_unique<MessageDialog>(context, std::move(title), std::move(text),
                                         std::move(answers));
}

}  // namespace catfish::gui
