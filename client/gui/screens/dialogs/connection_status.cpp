#include "client/gui/screens/dialogs/password_prompt.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

class ConnectionStatusDialog final : public Screen {
 public:
  explicit ConnectionStatusDialog(Context context) : context_(context) {}

  bool is_dialog() const override { return true; }

  void show(Ui& ui) override {
    const CurrentServer& server = *context_.app.server;
    const client::State& session = context_.app.session;
    const Answer back{tr("Back"), context_.gives(command::LeaveServer{})};
    if (server.starting) {
      return question_dialog(ui, tr("Starting..."), tr("The server is starting on this computer."),
                             {back});
    }
    if (session.status == client::Status::Online) return warn_if_not_saving(ui.canvas());
    const std::string address = to_short_string(server.address);
    if (session.status == client::Status::Connecting) {
      return question_dialog(ui, tr("Connecting..."), address, {back});
    }
    if (session.error->code == client::ErrorCode::ServerPassword) {
      return prompt_.show(ui, sentence_for(*session.error), server.password_typed, back.action,
                          [this](const std::string& password) {
                            context_.give(command::UseServerPassword{password});
                          });
    }
    if (session.error->code == client::ErrorCode::OtherServer) {
      return question_dialog(
          ui, sentence_for(*session.error),
          tr("It doesn't have your match. If you go on to its lobby, that match is forgotten."),
          {back,
           {tr("Go to its lobby"), context_.gives(client::command::StartAfresh{}), Look::Primary}});
    }
    if (session.error->code == client::ErrorCode::Banned) {
      return question_dialog(ui, tr("You are banned"),
                             sentence_for(client::Error{session.error->code}), {back});
    }
    if (session.error->code == client::ErrorCode::Kicked) {
      // No button is the default, so that a player who is pressing Enter to play stays out.
      return question_dialog(ui, tr("You were removed"),
                             sentence_for(client::Error{session.error->code}),
                             {back, {tr("Join again"), context_.gives(client::command::Retry{})}});
    }
    if (session.error->code == client::ErrorCode::DoorLocked) {
      return question_dialog(
          ui, tr("The door is locked"), sentence_for(client::Error{session.error->code}),
          {back, {tr("Retry"), context_.gives(client::command::Retry{}), Look::Primary}});
    }
    const bool retries = session.status == client::Status::Reconnecting;
    std::string text = sentence_for(*session.error);
    if (retries && session.match && session.match->view.seat) {
      text += "\n" + tr("Your match goes on as soon as the host is back.");
    }
    question_dialog(ui, retries ? tr("Reconnecting...") : tr("Can't connect to {0}", address), text,
                    {back, {tr("Retry"), context_.gives(client::command::Retry{}), Look::Primary}});
  }

 private:
  void warn_if_not_saving(Canvas& canvas) const {
    if (context_.app.session.server.saving) return;
    pill(canvas, {canvas.size().width / 2, 15}, canvas.size().width,
         tr("The host can't save. Play goes on, but would be lost if the server stopped."),
         {15, theme::kWhite}, theme::kBerry);
  }

  Context context_;
  PasswordPrompt prompt_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::ConnectionStatus& /*id*/) {
  return std::make_unique<ConnectionStatusDialog>(context);
}

}  // namespace catfish::gui
