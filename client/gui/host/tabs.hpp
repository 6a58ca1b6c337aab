#pragma once

#include "client/gui/host/guest_roster.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/screens/steady_list.hpp"
#include "common/game/game_kinds.hpp"

/// The parts of the host's panel. Each has a file of its own.
namespace catfish::gui {

/// Who is here. A click chooses one person, and the buttons under the list act on them.
class PeopleTab {
 public:
  explicit PeopleTab(Context context) : context_(context) {}

  void show(Ui& ui, Rect room, const GuestRoster& roster);
  void show_search(Ui& ui, Rect room);

 private:
  void show_row(Ui& ui, Rect row, const client::Guest& guest);
  void show_actions(Ui& ui, Rect row, const GuestRoster& roster) const;

  Context context_;
  SteadyList rows_;
  TextBuffer search_{kMaxNameLength};
  client::GuestId chosen_ = 0;
};

/// The bans and the mutes, each with a button that lifts it.
class SanctionsTab {
 public:
  explicit SanctionsTab(Context context) : context_(context) {}

  void show(Ui& ui, Rect room, const GuestRoster& roster);

 private:
  Context context_;
  SteadyList rows_;
};

/// What holds for everyone: the announcement, chat, the door, the password and the standings.
class RoomTab {
 public:
  explicit RoomTab(Context context) : context_(context) {}

  /// What was typed stays in its field until the server has done it.
  void on_done(const v1::HostCommand& control);

  void show(Ui& ui, Rect room);

 private:
  void show_announcing(Ui& ui, Rect row);
  void show_password(Ui& ui, Rect row);

  Context context_;
  TextBuffer announcement_{kMaxChatLength};
  TextBuffer password_{kMaxPasswordLength};
};

/// Starts an arena, or shows and ends the one that runs.
class ArenaTab {
 public:
  explicit ArenaTab(Context context) : context_(context) {}

  void show(Ui& ui, Rect room);

 private:
  void show_choices(Ui& ui, Rect room);

  Context context_;
  GameKind game_ = GameKind::Quick;
  std::size_t length_ = 2;  ///< Among those offered.
  std::size_t first_row_ = 0;
};

}  // namespace catfish::gui
