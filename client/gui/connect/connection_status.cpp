#include <algorithm>
#include <utility>

#include "client/gui/connect/key_question.hpp"
#include "client/gui/connect/name_prompt.hpp"
#include "client/gui/connect/password_prompt.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

class ConnectionStatusDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  // The dialog's controls take the presses, so we count the releases, which every screen gets.
  bool handle(const Input& /*event*/, Time now) override {
    key_question_.record_press(now);
    guard_.record_press(now);
    return false;
  }
  void advance(Time now) override {
    key_question_.advance(now);
    const AppState& app = context().app;
    const bool interrupts = app.is_mid_match() && app.session.status != client::Status::Online;
    if (!std::exchange(interrupts_play_, interrupts) && interrupts) guard_.close(now);
  }
  Time next_change(Time now) const override {
    return std::min(key_question_.next_change(now),
                    interrupts_play_ ? guard_.next_change(now) : kNever);
  }

  void show(Ui& ui) override {
    const CurrentServer& server = *context().app.server;
    const client::State& session = context().app.session;
    if (server.gives_up_seat && (server.starting || session.status == client::Status::Connecting)) {
      question_dialog(ui, tr("Connecting..."), to_short_string(server.address),
                      {{tr("Forget the match anyway"), context().gives(command::LeaveServer{})}});
    } else if (server.starting) {
      say(ui, tr("Starting..."), tr("The server is starting on this computer."));
    } else if (session.status == client::Status::Online) {
      warn_if_not_saving(ui.canvas());
    } else if (session.status == client::Status::Connecting) {
      say(ui, tr("Connecting..."), to_short_string(server.address));
    } else if (server.gives_up_seat) {
      question_dialog(ui, tr("Your opponent can't be told"), sentence_for(*session.error),
                      {{tr("Forget the match anyway"), context().gives(command::LeaveServer{})}});
    } else if (client::is_key_question(session.error->code)) {
      key_question_.show(ui, *session.error);
    } else {
      show_error(ui, *session.error);
    }
  }

 private:
  /// Back is always the first answer. In a match, the answers that give it up are disabled at
  /// first, so that a click meant for a card can't hit one.
  void say(Ui& ui, const std::string& title, const std::string& text,
           std::vector<Answer> answers = {}) const {
    answers.insert(answers.begin(), {tr("Back"), context().gives(command::LeaveServer{})});
    for (Answer& answer : answers) {
      const bool gives_up_match = interrupts_play_ && answer.look != Look::Primary;
      answer.enabled = !gives_up_match || guard_.is_open(ui.now());
    }
    question_dialog(ui, title, text, answers);
  }

  void show_error(Ui& ui, const client::Error& error) {
    using enum client::ErrorCode;
    const CurrentServer& server = *context().app.server;
    const std::string brief = sentence_for(client::Error{error.code});
    const Answer retry{tr("Retry"), context().gives(client::command::Retry{}), Look::Primary};
    switch (error.code) {
      case ServerPassword:
        return prompt_.show(ui, sentence_for(error), context().app.session.server.fingerprint,
                            server.password_typed, context().gives(command::LeaveServer{}),
                            [this](const std::string& password) {
                              context().give(command::UseServerPassword{password});
                            });
      case OtherServer:
        return say(
            ui, sentence_for(error),
            tr("It doesn't have your match. If you go on to its lobby, that match is forgotten."),
            {{tr("Go to its lobby"), context().gives(client::command::StartAfresh{}),
              Look::Danger}});
      case ClassOver:
        if (context().app.is_big_screen()) break;
        return name_prompt_.show(ui);
      case Banned: return say(ui, tr("You are banned"), brief);
      // No button is the default, so that a player who is pressing Enter to play stays out.
      case Kicked:
        return say(ui, tr("You were removed"), brief, {{tr("Join again"), retry.action}});
      case DoorLocked: return say(ui, tr("The door is locked"), brief, {retry});
      default: break;
    }
    if (context().app.session.status != client::Status::Reconnecting) {
      return say(ui, tr("Can't connect to {0}", to_short_string(server.address)),
                 sentence_for(error), {retry});
    }
    if (context().app.is_hosting() && error.code == NobodyListening) {
      return say(ui, tr("Reconnecting..."),
                 tr("The server on this computer has stopped. Press Retry to start it again."),
                 {retry});
    }
    say(ui, tr("Reconnecting..."), sentence_for(error) + outlook(error), {retry});
  }

  /// We can't tell whether the server is down or only our link, unless it said that it stops.
  std::string outlook(const client::Error& error) const {
    const AppState& app = context().app;
    if (!app.is_mid_match()) return "";
    if (error.code == client::ErrorCode::ServerStopped || app.plays_the_computer()) {
      return "\n" + tr("Your match goes on as soon as the host is back.");
    }
    return "\n" + tr("Your seat is held, but you can lose the match if you are away too long.");
  }

  void warn_if_not_saving(Canvas& canvas) const {
    if (context().app.session.server.saving) return;
    pill(canvas, {canvas.size().width / 2, 15}, canvas.size().width,
         tr("The host can't save. Play goes on, but would be lost if the server stopped."),
         {15, theme::kWhite}, theme::kBerry);
  }

  PasswordPrompt prompt_{context().app.launch_password};
  NamePrompt name_prompt_{context()};
  KeyQuestion key_question_{context()};
  MashGuard guard_;
  bool interrupts_play_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::ConnectionStatus& /*id*/) {
  return std::make_unique<ConnectionStatusDialog>(context);
}

}  // namespace catfish::gui
