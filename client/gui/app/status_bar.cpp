#include "client/gui/app/status_bar.hpp"

#include "client/gui/art/art.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {
namespace {

/// Cuts a label from the left of `bar`, with a button inside it if there is an action.
void show_room_state(Ui& ui, Rect& bar, const std::string& text, const Answer& undo) {
  constexpr TextStyle kStyle{19, theme::kWhite, Align::Left, true};
  Canvas& canvas = ui.canvas();
  const float undo_width = undo.action ? canvas.text_width(undo.label, {.size = 17}) + 24 : 0;
  Rect label = bar.cut_left(canvas.text_width(text, kStyle) + 30 + undo_width, 8).inset(0, 3);
  canvas.fill(label, theme::kBerry, theme::kRadius);
  label = label.inset(4);
  if (undo.action) {
    button(ui, label.cut_right(undo_width), undo.label, undo.action,
           {.text_size = 17, .id = "undo " + text});
  }
  write(canvas, text, label.inset(10, 0), kStyle);
}

}  // namespace

bool StatusBar::has_content() const {
  return shows_announcement() || shows_pause() || shows_lock() || shows_invitation();
}

void StatusBar::show(Ui& ui, Rect bar) {
  ui.canvas().fill(bar, theme::kInk, 0);
  bar = bar.inset(6, 1);
  if (!has_content()) {
    write(ui.canvas(), tr("An announcement, a pause or a locked door shows here."), bar,
          {theme::kSmallText, theme::kFoam.faded(0.7F), Align::Centre});
    return;
  }
  if (shows_invitation()) show_invitation(ui, bar);
  if (shows_pause() && context_.app.has_controls()) {
    show_room_state(ui, bar, tr("Everyone is paused"),
                    {tr("Resume"), context_.gives(client::request::with(
                                       &v1::HostCommand::set_pause_all, false))});
  } else if (shows_pause()) {
    show_room_state(ui, bar, tr("The host has paused everyone"), {});
  }
  if (shows_lock()) {
    show_room_state(ui, bar, tr("The door is locked"),
                    {tr("Unlock"), context_.gives(client::request::with(
                                       &v1::HostCommand::set_lock_door, false))});
  }
  if (shows_announcement()) show_announcement(ui, bar);
}

void StatusBar::show_whole_announcement(Ui& ui) {
  if (opened_ != latest()) return;
  question_dialog(ui, tr("From the host"), opened_->text,
                  {{tr("OK"), [this] { opened_.reset(); }, Look::Primary}});
}

StatusBar::Announcement StatusBar::latest() const {
  const client::ServerInfo& server = context_.app.session.server;
  return {server.id, server.status.announcement_number, server.status.announcement};
}

bool StatusBar::shows_pause() const {
  const client::State& session = context_.app.session;
  // The table says so itself.
  const bool is_said_by_table = session.match && session.match->summary.host_pause;
  return session.server.status.paused && !shows_invitation() &&
         (context_.app.has_controls() || !is_said_by_table);
}

bool StatusBar::shows_lock() const {
  return context_.app.has_controls() && context_.app.session.server.status.door_locked;
}

bool StatusBar::shows_invitation() const {
  const client::State& session = context_.app.session;
  if (!context_.app.is_pupil() || !session.match) return false;
  if (session.class_state->phase == client::ClassPhase::Countdown) return true;
  const std::optional<client::ArenaState>& arena = session.arena;
  if (!arena || arena->over || arena->has_us_in()) return false;
  return !session.match->view.seat || session.match->summary.arena != arena->number;
}

void StatusBar::show_invitation(Ui& ui, Rect& bar) const {
  const AppState& app = context_.app;
  // Before the start there is no arena to enter. The server enters whoever is in no match by then.
  const Action join = app.session.class_state->phase == client::ClassPhase::Countdown
                          ? context_.gives(command::LeaveMatch{})
                          : context_.gives(command::JoinArena{});
  const std::string label =
      app.is_mid_match() ? tr("Resign and join the class") : tr("Join the class");
  bar.cut_left(
      write(ui.canvas(), tr("The class is starting."), bar.inset(6, 0), {19, theme::kPaper}), 18);
  button(ui, bar.cut_left(button_width(ui.canvas(), label, 19), 10).inset(0, 2), label, join,
         {.look = Look::Primary, .text_size = 19});
}

void StatusBar::show_announcement(Ui& ui, Rect room) {
  Canvas& canvas = ui.canvas();
  const std::string text = latest().text;
  canvas.fill(room, theme::kSun, theme::kRadius);
  room = room.inset(6, 0);
  canvas.picture(art::symbol(art::Symbol::Speech, theme::kInk),
                 Rect::around(room.cut_left(32, 6).centre(), {24, 24}), {});
  button(ui, room.cut_right(68, 6).inset(0, 5), tr("Hide"), [this] { hidden_ = latest(); },
         {.text_size = 17, .id = "hide the announcement"});
  if (canvas.text_width(text, {.bold = true}) <= room.width) {
    write(canvas, text, room, {.bold = true});
    return;
  }
  constexpr TextStyle kTwoLines{.size = 16};
  if (wrapped_height(canvas, text, room.width, kTwoLines) > room.height) {
    button(ui, room.cut_right(96, 6).inset(0, 5), tr("Read all"), [this] { opened_ = latest(); },
           {.text_size = 17});
  }
  write_wrapped_centred(canvas, text, room, kTwoLines);
}

}  // namespace catfish::gui
