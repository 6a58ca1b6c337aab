#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/core/server_list.hpp"
#include "client/gui/base/settings.hpp"
#include "client/gui/base/speaker.hpp"
#include "client/gui/widgets/ui.hpp"
#include "client/io/session_thread.hpp"

namespace catfish::gui {

/// The window is redrawn after input, after an update, and at next_change(); otherwise never.
/// A screen that another covers still gets update() and advance().
class Screen {
 public:
  virtual ~Screen() = default;

  /// Draws the whole window and declares the controls. It is also called, unseen, before each
  /// input, so it must not move anything on: that is for advance().
  virtual void show(Ui& ui) = 0;
  /// Input that no control used. The arrows come here first while nothing has the focus.
  /// Whatever lets_go() always comes, to every screen.
  virtual bool handle(const Input& /*event*/, Time /*now*/) { return false; }
  /// A dialog lets the screen beneath it show.
  virtual bool is_dialog() const { return false; }

  virtual void update(const client::Update& /*update*/, Time /*now*/) {}
  /// Called before each redraw.
  virtual void advance(Time /*now*/) {}
  /// When advance() and a redraw are next due: `now` while something moves, kNever when idle.
  virtual Time next_change(Time /*now*/) const { return kNever; }
};

/// What a screen may ask of the program.
class Navigator {
 public:
  virtual ~Navigator() = default;

  /// Over the current screen, until back().
  virtual void open(std::unique_ptr<Screen> screen) = 0;
  virtual void back() = 0;

  virtual void host() = 0;
  virtual void play_the_cat() = 0;
  /// `match` is one to join at once; 0 stops in the lobby.
  virtual void connect(const net::Address& address, MatchId match) = 0;
  virtual void resume(const client::SavedSeat& seat) = 0;
  virtual void forget(const client::SavedSeat& seat) = 0;

  virtual void send(const client::Command& command) = 0;
  virtual void use_server_password(const std::string& password) = 0;
  virtual void call_the_cat() = 0;
  virtual void start_projector() = 0;
  virtual void leave_match() = 0;
  /// A seat in a running match stays saved.
  virtual void leave_server() = 0;
};

/// What the program knows apart from a server's state. None of it is saved.
struct AppState {
  std::vector<client::FoundServer> servers;
  std::vector<client::SavedSeat> seats;
  std::vector<net::Address> addresses_to_share;
  std::filesystem::path records_folder;
  std::string host_password;  ///< For a server that this window starts.
  bool searching = true;
  bool has_chinese_font = true;
  bool hosting = false;
  bool alone_with_the_cat = false;
  bool projector = false;
  bool auto_play = false;
};

/// What every screen may use. All of it outlives the screen.
struct Context {
  Settings& settings;
  AppState& app;
  Speaker& speaker;
  Navigator& navigator;
};

}  // namespace catfish::gui
