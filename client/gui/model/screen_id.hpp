#pragma once

#include <string>
#include <variant>

#include "client/core/command.hpp"
#include "client/core/connect/saved_seat.hpp"
#include "client/core/error.hpp"
#include "client/gui/base/settings.hpp"
#include "common/fair/record.hpp"
#include "common/wire/start_failure.hpp"

namespace catfish::gui {

/// Every screen there is, as a value that holds what is needed to open it.
namespace screen {

// The main screens. One of them is always at the bottom, and the navigation chooses which.
struct Home {};
struct Lobby {};
struct Waiting {};
/// A match that is running or over, and its rematches.
struct Table {};
/// The arena between its matches, and its podium.
struct Arena {};
/// What a pupil sees until the class starts.
struct Class {};
/// For a projector: one running match after another, the others beside it, and the arena.
struct BigScreen {};

// Pages that open over a main screen.
struct NewMatch {
  bool replaces_ours = false;    ///< It changes the game of the match that we are in.
  bool for_two_players = false;  ///< It leads to TwoPlayers.
};
struct History {};
struct Replays {};
struct Replay {
  fair::Record record;
  std::optional<Seat> seat{};  ///< Whose moves are reviewed. None: both players'.
  BySeat<Avatar> avatars{Avatar::Ginger, Avatar::Grey};
};
/// A deal as operations on two queues and a stack.
struct Lesson {};
/// A game with no server, for two people at this computer.
struct TwoPlayers {
  Rules rules;
};
struct Settings {};
struct HowToPlay {};
struct HostPanel {};

// Dialogs.
/// Lies over everything while there is a server, and shows only what is wrong with the connection.
struct ConnectionStatus {};
/// Whether the link is encrypted, and the server's fingerprint.
struct LinkDetails {};
/// How to let others reach a server on this computer.
struct FirewallHelp {
  std::uint16_t port = 0;
};
struct MatchPassword {
  client::Command refused;  ///< It is sent again with the password that the player types.
};
/// The rules of a rematch whose game someone else has changed.
struct NextGame {};
struct ConfirmResign {};
struct ConfirmLeaveClass {};
struct ConfirmLeaveQueue {};

struct ConfirmForget {
  client::SavedSeat seat;
};

struct ConfirmClose {};
struct CloseMidMatch {};
struct MatchGone {};
struct MatchClosed {};
/// Asks the host before a control that is hard to take back.
struct ConfirmControl {
  v1::HostCommand control;
  std::string subject;  ///< The person or the players that it is about.
};
struct RenameGuest {
  client::GuestId guest = 0;
};
/// The code that opens the host's controls on a phone.
struct HostLink {};
struct ResultsNotSaved {
  std::error_code cause;
  std::string folder;  ///< Empty if it could not be found.
};
struct DealFailed {
  client::Error error;
};
struct ServerFailed {
  std::string why;  ///< In English.
  StartCause cause = StartCause::Other;
  std::string folder;
};
struct SettingsDamaged {
  std::vector<SettingsFault> faults;
};

}  // namespace screen

using ScreenId =
    std::variant<screen::Home, screen::Lobby, screen::Waiting, screen::Table, screen::NewMatch,
                 screen::History, screen::Replays, screen::Replay, screen::Lesson,
                 screen::TwoPlayers, screen::Settings, screen::HowToPlay, screen::ConnectionStatus,
                 screen::MatchPassword, screen::ConfirmResign, screen::ConfirmClose,
                 screen::CloseMidMatch, screen::MatchGone, screen::DealFailed, screen::ServerFailed,
                 screen::SettingsDamaged, screen::Arena, screen::BigScreen, screen::HostPanel,
                 screen::MatchClosed, screen::ConfirmControl, screen::RenameGuest,
                 screen::LinkDetails, screen::ConfirmForget, screen::FirewallHelp, screen::Class,
                 screen::ConfirmLeaveClass, screen::HostLink, screen::ResultsNotSaved,
                 screen::NextGame, screen::ConfirmLeaveQueue>;

/// The replay of a saved or fetched record, in which only the names tell which seat was ours.
inline screen::Replay replay_for(const std::string& our_name, const fair::Record& record) {
  const BySeat<std::string>& names = record.names;
  if ((names.first == our_name) == (names.second == our_name)) return {record};
  return {record, names.first == our_name ? Seat::First : Seat::Second};
}

}  // namespace catfish::gui
