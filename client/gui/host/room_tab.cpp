#include "client/gui/host/tabs.hpp"
#include "client/gui/screens/page.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {

void RoomTab::on_done(const v1::HostCommand& control) {
  if (control.has_announce() && control.announce() == text::trim(announcement_.text())) {
    announcement_.set_text("");
  }
  if (control.has_password() && control.password() == password_.text()) password_.set_text("");
}

void RoomTab::show(Ui& ui, Rect room) {
  const client::ServerStatus& status = context_.app.session.server.status;
  room.cut_top(8);
  const auto row_for = [&](const std::string& title) {
    Rect row = room.cut_top(48, 24);
    write(ui.canvas(), title, row.cut_left(170, 10), kStrong);
    return row;
  };
  show_announcing(ui, row_for(tr("Announcement")));
  choice(ui, row_for(tr("Chat")), "chat", {tr("Free text"), tr("Reactions only"), tr("No chat")},
         static_cast<std::size_t>(status.chat), [this](std::size_t mode) {
           context_.give(client::request::set_chat(static_cast<client::ChatMode>(mode)));
         });
  toggle(ui, row_for(tr("Big screen")), tr("Show typed chat on the big screen"),
         status.text_on_screen,
         context_.gives(
             client::request::with(&v1::HostCommand::set_text_on_screen, !status.text_on_screen)));
  toggle(
      ui, row_for(tr("Door")), tr("Locked to newcomers"), status.door_locked,
      context_.gives(client::request::with(&v1::HostCommand::set_lock_door, !status.door_locked)));
  show_password(ui, row_for(tr("Password")));
  Rect standings = row_for(tr("Standings"));
  button(ui, standings.cut_left(190, 14), tr("Start afresh"),
         context_.opens(screen::ConfirmControl{
             client::request::with(&v1::HostCommand::set_reset_standings, true)}),
         {.text_size = 19});
  button_at_right(ui, standings, tr("Next class"),
                  context_.opens(screen::ConfirmControl{
                      client::request::with(&v1::HostCommand::set_next_class, true)}),
                  {.text_size = 19});
  write(ui.canvas(), tr("The history stays."), standings, kNote);
}

void RoomTab::show_announcing(Ui& ui, Rect row) {
  const Rect take_down = row.cut_right(130, 8);
  const Rect send = row.cut_right(130, 8);
  const Action announce = [this] {
    if (text::is_blank(announcement_.text())) return;
    context_.give(client::request::announce(text::trim(announcement_.text())));
  };
  text_field(ui, row, "announcement", announcement_,
             {.hint = tr("Words for every screen"), .on_enter = announce});
  button(ui, send, tr("Announce"), announce,
         {.enabled = !text::is_blank(announcement_.text()), .text_size = 19});
  button(ui, take_down, tr("Take down"), context_.gives(client::request::announce("")),
         {.enabled = !context_.app.session.server.status.announcement.empty(), .text_size = 19});
}

void RoomTab::show_password(Ui& ui, Rect row) {
  const bool has_one = context_.app.session.server.status.has_password;
  const Rect remove = row.cut_right(130, 8);
  const Rect set = row.cut_right(130, 8);
  const Action use = [this] {
    if (password_.empty()) return;
    context_.give(client::request::set_password(password_.text()));
  };
  // It is hidden, because this window may be on the projector.
  text_field(ui, row, "server password", password_,
             {.hint = has_one ? tr("There is one. Type another") : tr("There is none"),
              .secret = true,
              .on_enter = use});
  button(ui, set, has_one ? tr("Change") : tr("Set"), use,
         {.enabled = !password_.empty(), .text_size = 19});
  button(ui, remove, tr("Remove"), context_.gives(client::request::set_password("")),
         {.enabled = has_one, .text_size = 19});
}

}  // namespace catfish::gui
