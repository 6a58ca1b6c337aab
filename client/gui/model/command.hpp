#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/core/command.hpp"
#include "client/core/connect/saved_seat.hpp"
#include "client/gui/model/screen_id.hpp"

namespace catfish::gui {

/// What a screen can ask of the program.
namespace command {

/// Over the current screen, until Back.
struct Open {
  ScreenId screen;
};
struct Back {};

struct HostGame {};
/// Starts hosting if we are on no server, becomes the big screen, and opens a class if none is
/// open.
struct RunClass {};
/// Goes on with an unfinished game against the computer, if there is one.
struct PlayComputer {};
struct Connect {
  net::Address address;
  /// The match to enter at once. Without one we stop in the lobby. As on the command line, 0 is
  /// any open match for a player, and the big screen for a spectator.
  std::optional<MatchId> match{};
  bool only_watch = false;  ///< We take no seat in that match.
  std::string server_id{};  ///< As announced on the LAN. Empty for a typed address.

  friend bool operator==(const Connect&, const Connect&) = default;
};
struct ResumeSeat {
  client::SavedSeat seat;
};
struct UseServerPassword {
  std::string password;
};
/// Turns this window into the big screen.
struct StartBigScreen {};
/// Back to the lobby.
struct StopBigScreen {};
/// Gives up any place in a match first.
struct JoinArena {};
/// Shows the arena's screen without taking part.
struct ViewArena {};
/// Goes back to the lobby, and gets no more arena matches. A running match is lost.
struct LeaveArena {};
/// Seats a computer player in the match that we wait in. On a private server it replaces the one
/// that is there.
struct CallComputerPlayer {
  Level level = Level::Cat;
};
struct LeaveMatch {
  bool is_confirmed = false;  ///< Otherwise someone in the queue is asked first.
};

/// Goes on from a result to AppState::next_match.
struct ShowNextMatch {};

/// Asks for the seat of a player who is away from the match that we watch.
struct ClaimSeat {
  std::string name;  ///< That player's.
};
/// Also cancels starting a server or connecting. A seat in a running match stays saved.
struct LeaveServer {};

/// Leaves that seat's match, which resigns a running one, and deletes the saved seat.
struct ForgetSeat {
  client::SavedSeat seat;
};
/// Fills AppState::records afresh.
struct ListRecords {};
/// In the desktop's file manager.
struct OpenFolder {
  std::string folder;
};
struct SetAutoPlay {
  bool on = false;
};
struct SetInBackground {
  bool on = false;
};
struct SetHostPassword {
  std::string password;
};
/// Puts the next of AppState::addresses_to_share first.
struct ShareNextAddress {};

/// Closes the window, but asks first in the middle of a match, or if others are playing on our
/// server. In the middle of a match, a second request closes it.
struct RequestClose {};
/// Closes the window once the opponent has agreed to a pause.
struct PauseAndClose {};
/// Takes back the request to close, and that for a pause.
struct StayOpen {};
struct Close {};

}  // namespace command

/// A client::Command is passed on to the server.
using Command = std::variant<
    client::Command, command::Open, command::Back, command::HostGame, command::PlayComputer,
    command::Connect, command::ResumeSeat, command::UseServerPassword, command::StartBigScreen,
    command::CallComputerPlayer, command::LeaveMatch, command::LeaveServer, command::ForgetSeat,
    command::ListRecords, command::SetAutoPlay, command::SetInBackground, command::SetHostPassword,
    command::ShareNextAddress, command::RequestClose, command::PauseAndClose, command::StayOpen,
    command::Close, command::StopBigScreen, command::JoinArena, command::ViewArena,
    command::LeaveArena, command::ShowNextMatch, command::ClaimSeat, command::RunClass,
    command::OpenFolder>;

/// The match's password in a request, or null if that kind of request has none.
inline std::string* password_in(client::Command& request) {
  return std::visit(
      [](auto& kind) -> std::string* {
        if constexpr (requires { kind.request; }) return kind.request.mutable_password();
        if constexpr (requires {
                        kind.match_id();
                        kind.password();
                      })
          return kind.mutable_password();
        return nullptr;
      },
      request);
}

}  // namespace catfish::gui
