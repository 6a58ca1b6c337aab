#include "client/gui/screens/message_dialog.hpp"

namespace catfish::gui {

namespace {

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

std::unique_ptr<Screen> make_screen(Context context, const screen::ServerFailed& id) {
  return make_message(context, tr("The server could not start"), why_it_failed(id));
}

}  // namespace catfish::gui
