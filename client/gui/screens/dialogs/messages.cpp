// The dialogs that are only a text and a few buttons.

#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

class MessageDialog final : public Screen {
 public:
  MessageDialog(std::string title, std::string text, std::vector<Answer> answers)
      : title_(std::move(title)), text_(std::move(text)), answers_(std::move(answers)) {}

  bool is_dialog() const override { return true; }
  void show(Ui& ui) override { question_dialog(ui, title_, text_, answers_); }

 private:
  std::string title_;
  std::string text_;
  std::vector<Answer> answers_;
};

/// Every answer closes the dialog before its own action. With none given there is only "OK".
std::unique_ptr<Screen> make_message(Context context, std::string title, std::string text,
                                     std::vector<Answer> answers = {}) {
  if (answers.empty()) answers.push_back({tr("OK"), {}, Look::Primary});
  for (Answer& answer : answers) {
    answer.action = [context, then = std::move(answer.action)] {
      context.give(command::Back{});
      if (then) then();
    };
  }
  return std::make_unique<MessageDialog>(std::move(title), std::move(text), std::move(answers));
}

std::string cost_of_resigning(const client::State& session) {
  if (session.match && session.match->summary.agreed_pause) {
    return tr(
        "Leaving this pause resigns, and your opponent wins. To keep the match for later, just "
        "close the window.");
  }
  // With choices, nobody can tell how it would have ended.
  return session.match && most_choices(session.match->summary.rules) > 1
             ? tr("Your opponent wins.")
             : tr("Your opponent wins. You will see who would have won.");
}

std::string why_it_failed(const screen::ServerFailed& failed) {
  switch (failed.cause) {
    case StartCause::DamagedStore:
      return tr(
          "The saved matches in {0} are damaged. Restore that folder from a backup, or move it "
          "away to start afresh.",
          failed.folder);
    case StartCause::NewerStore:
      return tr(
          "The saved matches in {0} come from a newer version. Update the game, or move that "
          "folder away to start afresh.",
          failed.folder);
    case StartCause::FullDisk:
      return tr("The disk that holds {0} is full. Make some room and try again.", failed.folder);
    case StartCause::ForbiddenFolder:
      return tr("The folder {0} is read-only, or you may not write there.", failed.folder);
    case StartCause::FolderInUse:
      return tr("Another program is using the folder {0}. Close it and try again.", failed.folder);
    case StartCause::Port:
      return tr("It could not open a network port. Check this computer's network settings.");
    case StartCause::MissingProgram:
      return tr("The program catfish-server is missing or can't be run. Install the game again.");
    case StartCause::DamagedKey:
      return tr(
          "The server's key, tls.pem in {0}, is damaged. Restore it from a backup, or delete it to "
          "get a new one, which your guests will be asked to trust.",
          failed.folder);
    case StartCause::Other: break;
  }
  return tr("Something unexpected went wrong: {0}", failed.why);
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmResign& id) {
  if (const auto& arena = context.app.session.arena; arena && arena->has_us_in() && !id.paused) {
    return make_message(context, tr("Resign?"),
                        tr("Your opponent wins. You keep your points, and get a new match unless "
                           "you leave the arena."),
                        {{tr("Keep playing"), {}},
                         {tr("Leave the arena"), context.gives(command::LeaveArena{})},
                         {tr("Resign"), context.gives(client::command::Resign{}), Look::Danger}});
  }
  return make_message(
      context,
      id.paused        ? tr("End this match?")
      : id.asked_again ? tr("Your opponent is back. Resign?")
                       : tr("Resign?"),
      id.paused ? tr("It is paused, so nobody wins. To keep it for later, just close the window.")
                : cost_of_resigning(context.app.session),
      {{tr("Keep playing"), {}},
       {id.paused ? tr("End it") : tr("Resign"),
        context.gives(client::command::Resign{.only_if_paused = id.paused}), Look::Danger}});
}

std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmClose& /*id*/) {
  return make_message(
      context, tr("Close the game?"),
      tr("Others are playing on your server. It keeps running for them, and stops by itself once "
         "they have all gone."),
      {{tr("Stay"), {}}, {tr("Close"), context.gives(command::Close{}), Look::Danger}});
}

std::unique_ptr<Screen> make_screen(Context context, const screen::MatchGone& /*id*/) {
  return make_message(context, tr("The match is gone"),
                      sentence_for(client::Error{client::ErrorCode::MatchGone}));
}

std::unique_ptr<Screen> make_screen(Context context, const screen::MatchClosed& /*id*/) {
  return make_message(context, tr("The match was closed"),
                      tr("The host has closed this match. It has no result."));
}

std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmControl& id) {
  const auto ask = [&](std::string title, std::string text, std::string yes) {
    return make_message(
        context, std::move(title), std::move(text),
        {{tr("Cancel"), {}}, {std::move(yes), context.controls(id.control), Look::Danger}});
  };
  if (std::holds_alternative<client::control::Ban>(id.control)) {
    return ask(tr("Ban {0}?", id.subject),
               tr("They are removed now, and can't come back from that device or address, even "
                  "under a new name. Others who share the address are kept out too.") +
                   "\n\n" +
                   tr("A ban can't stop another device, or a private tab at a new address or on "
                      "this computer. To keep those out, lock the door or set a password."),
               tr("Ban"));
  }
  if (std::holds_alternative<client::control::CloseMatch>(id.control)) {
    return ask(tr("Close the match of {0}?", id.subject),
               tr("It ends with no result, and everyone in it goes back to the lobby."),
               tr("Close the match"));
  }
  if (std::holds_alternative<client::control::EndArena>(id.control)) {
    return ask(tr("End the arena now?"), tr("The standings become final, and the podium is shown."),
               tr("End the arena"));
  }
  return ask(tr("Start the standings afresh?"),
             tr("Everyone's wins and losses go back to nothing. The history of matches stays."),
             tr("Start afresh"));
}

std::unique_ptr<Screen> make_screen(Context context, const screen::DealFailed& id) {
  return make_message(context, tr("The deal did not go through"), sentence_for(id.error));
}

std::unique_ptr<Screen> make_screen(Context context, const screen::ServerFailed& id) {
  return make_message(context, tr("The server could not start"), why_it_failed(id));
}

std::unique_ptr<Screen> make_screen(Context context, const screen::SettingsDamaged& id) {
  constexpr std::size_t kMostShown = 3;
  std::string text = sentence_for(id.faults.front());
  for (std::size_t index = 1; index < std::min(id.faults.size(), kMostShown); ++index) {
    text += '\n' + sentence_for(id.faults[index]);
  }
  if (id.faults.size() > kMostShown) text += "\n…";
  return make_message(context, tr("Settings"), text);
}

}  // namespace catfish::gui
