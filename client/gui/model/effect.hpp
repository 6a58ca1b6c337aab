#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/gui/base/settings.hpp"
#include "client/gui/model/event.hpp"

namespace catfish::gui {

/// What the navigation wants done, grouped by who does it. None of it is waited for: a result
/// comes back later as an event.
namespace effect {

/// Over the current screen. It closes when the main screen changes.
struct OpenScreen {
  ScreenId screen;
};
/// A dialog over everything, which stays while the screens beneath it change.
struct OpenOnTop {
  ScreenId screen;
};
struct CloseScreen {};
/// Leaves only the main screen.
struct CloseAllScreens {};
/// A line that fades by itself.
struct Toast {
  std::variant<std::string, client::Error, SettingsFault> text;
};
/// For screens that follow what happens, such as the table, which animates each move.
struct TellScreens {
  std::vector<client::Event> events;
};

/// Replaces that role's connection. Answered by event::SessionUpdated, again and again.
struct Connect {
  ConnectionRole role = ConnectionRole::Player;
  net::Address address;
  std::string name;
  std::optional<Avatar> avatar;
  std::string password;  ///< The server's.
  std::optional<client::SavedSeat> resume;
  std::vector<client::Command> first_requests;
  bool saves_seat = false;
  std::string seats_folder;  ///< Empty: the usual one.
  bool saves_records = false;
  bool hosted = false;          ///< Noted in the saved seat.
  bool discovery = false;       ///< Whether a server that went missing may be sought on the LAN.
  bool shows_host_key = false;  ///< If the server turns out to be this user's hosted one.
  std::string hosted_folder;    ///< Where that key is. Empty: the usual folder.
  /// Whether the server's key is checked against this user's known ones, and added to them.
  bool uses_known_keys = false;
  std::string server_id;  ///< The one that the server is said to have. May be empty.
  std::vector<client::Login> logins;
  Duration time_for_result{};  ///< As in client::SessionOptions.

  /// What the server is told about who is behind this connection.
  client::Role declared_role() const {
    return role == ConnectionRole::Player ? client::Role::Person : client::Role::Command;
  }
};
/// On the player's connection.
struct Send {
  client::Command request;
};
/// What was sent before still goes out. No more updates come for that role.
struct Disconnect {
  ConnectionRole role = ConnectionRole::Player;
};

// Each start is answered by event::ServerStarted or event::ServerFailed.
/// If this user's hosted server still runs, it is used as it is.
struct StartHostedServer {
  std::string name;
  std::string password;
  bool discovery = true;
  bool chat = true;
};
struct StartPrivateServer {
  /// Our seat in an unfinished game, if the server should resume that game.
  std::optional<client::SavedSeat> saved;
};
/// Cancels a start, which then gets no answer, and ends the private server. A hosted server that
/// already listens goes on, since others may be playing on it.
struct StopServer {};

/// While it is on, event::ServersFound comes whenever the list changes.
struct SearchLan {
  bool on = false;
};
/// While there is a port, event::AddressesListed comes whenever there is a change in the
/// addresses at which friends can reach that port of this machine.
struct WatchAddresses {
  std::optional<std::uint16_t> port;
};

/// Answered by event::SeatsListed, once every connection that was ended has given up its seat file.
struct ListSeats {};
struct ForgetSeat {
  client::SavedSeat seat;
};
/// Answered by event::RecordsLoaded.
struct LoadRecords {};
/// Saves the settings that differ between the two, and leaves the rest of the file as it is.
/// Answered only by event::SaveFailed; the save is then tried again until it works.
struct SaveSettings {
  Settings before;
  Settings after;
};
/// Writes a spreadsheet among the user's documents. Answered by event::ResultsSaved or
/// event::ResultsNotSaved.
struct SaveResults {
  ArenaId arena;
  std::string stem;  ///< Of the file's name.
  std::vector<client::ArenaRow> rows;
};
/// Answered only by event::FolderNotOpened.
struct OpenFolder {
  std::string folder;
};

}  // namespace effect

using ScreenEffect = std::variant<effect::OpenScreen, effect::OpenOnTop, effect::CloseScreen,
                                  effect::CloseAllScreens, effect::Toast, effect::TellScreens>;
using ConnectionEffect = std::variant<effect::Connect, effect::Send, effect::Disconnect>;
using ServerEffect =
    std::variant<effect::StartHostedServer, effect::StartPrivateServer, effect::StopServer>;
using LanEffect = std::variant<effect::SearchLan, effect::WatchAddresses>;
using FileEffect = std::variant<effect::ListSeats, effect::ForgetSeat, effect::LoadRecords,
                                effect::SaveSettings, effect::SaveResults, effect::OpenFolder>;

using Effect = std::variant<ScreenEffect, ConnectionEffect, ServerEffect, LanEffect, FileEffect>;

}  // namespace catfish::gui
