#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/core/connect/saved_seat.hpp"
#include "client/core/connect/server_list.hpp"
#include "client/core/state.hpp"

namespace catfish::gui {

enum class ServerKind : std::uint8_t {
  Remote,   ///< Somebody else started it.
  Hosted,   ///< This user's own server for the LAN.
  Private,  ///< On loopback, for a game against the computer. It ends when the player leaves.
};

/// The server that the window is connected to, or is connecting to.
struct CurrentServer {
  ServerKind kind = ServerKind::Remote;
  net::Address address;
  bool starting = false;         ///< Our own server does not listen yet, so it has no address.
  bool big_screen = false;       ///< We watch one running match after another.
  bool password_typed = false;   ///< If the server asks for its password again, that was wrong.
  std::string ip;                ///< Where it last answered, since `address` may be a name.
  bool can_be_continued = true;  ///< False for a private server that can store nothing.
  bool gives_up_seat = false;    ///< We connect only to leave the match of a saved seat.
};

/// How far the player has got with closing the window in the middle of a match.
enum class Closing : std::uint8_t {
  No,
  Warned,
  PauseSent,
  PauseOffered,  ///< The server has shown our request to the opponent.
  PauseDeclined,
};

/// A saved match, or why its file can't be read.
struct RecordFile {
  std::string name;
  std::variant<fair::Record, fair::RecordError> content;
};

struct ArenaId {
  std::string server_id;
  std::uint32_t number = 0;

  friend auto operator<=>(const ArenaId&, const ArenaId&) = default;
};

struct SavedFile {
  std::string folder;
  std::string name;
};

/// All that the window knows, apart from the settings. The navigation changes it and the screens
/// read it. None of it is saved.
struct AppState {
  std::optional<CurrentServer> server;
  /// What that server has told us. This is the window's only copy of the lobby and the match.
  client::State session;
  /// The match that waits while `session` still has the result of the last one.
  std::optional<client::MatchState> next_match;
  Closing closing = Closing::No;
  bool at_arena = false;  ///< Between matches we see the arena in place of the lobby.

  std::vector<client::FoundServer> found_servers;
  std::vector<client::SavedSeat> seats;
  std::optional<std::vector<RecordFile>> records;  ///< None until they have been read.
  std::vector<net::Address> addresses_to_share;  ///< Where friends reach a server on this machine.
  std::map<ArenaId, SavedFile> saved_results;

  /// For our hosted server, until it has confirmed that it keeps this password.
  std::string host_password;
  std::string launch_password;  ///< From the command line. It is offered when a server asks.
  bool discovery = true;        ///< Whether the LAN may be searched.
  bool has_chinese_font = true;
  bool auto_play = false;
  bool in_background = false;  ///< Another window has the focus.

  bool is_hosting() const { return server && server->kind == ServerKind::Hosted; }
  /// Whether the server runs on this machine. We then reach it by an address that friends can't
  /// use, so they are shown `addresses_to_share`.
  bool is_server_on_this_machine() const {
    return server && (is_hosting() || net::is_loopback(server->ip));
  }
  bool is_on_private_server() const { return server && server->kind == ServerKind::Private; }
  /// Whether we wait for a deal with no other person seated, and so may leave for a new match.
  bool may_start_over() const {
    const std::optional<client::MatchState>& match = session.match;
    return match && match->view.seat && match->summary.phase == client::Phase::Waiting &&
           (match->summary.has_free_seat() || is_on_private_server());
  }
  /// Null if we have no seat, or the other seat is free.
  const client::Player* opponent() const {
    if (!session.match || !session.match->view.seat) return nullptr;
    const auto& player = session.match->summary.players[other(*session.match->view.seat)];
    return player ? &*player : nullptr;
  }

  bool plays_the_computer() const { return opponent() != nullptr && opponent()->level; }
  bool is_mid_match() const {
    const std::optional<client::MatchState>& match = session.match;
    return match && match->view.seat && match->summary.phase == client::Phase::Playing;
  }
  bool is_in_arena() const { return session.arena && session.arena->has_us_in(); }

  /// Whether the window will close once the opponent agrees to a pause.
  bool awaits_a_pause() const {
    return closing == Closing::PauseSent || closing == Closing::PauseOffered;
  }
  /// Whether the server has accepted the host's key from us.
  bool has_controls() const { return session.server.status.we_are_host; }
  bool is_big_screen() const { return server && server->big_screen; }
  /// Whether a class is open, and we are neither its host nor a big screen.
  bool is_pupil() const { return session.class_state && !has_controls() && !is_big_screen(); }
  /// Null unless this window has saved the results of that arena of the current server.
  const SavedFile* saved_file_of(std::uint32_t arena) const {
    const auto found = saved_results.find({session.server.id, arena});
    return found == saved_results.end() ? nullptr : &found->second;
  }
  /// Whether an arena runs or has its podium up, and has entrants whose results we have not saved.
  bool has_unsaved_results() const {
    return session.arena && session.arena->entrants > 0 &&
           saved_file_of(session.arena->number) == nullptr;
  }
};

}  // namespace catfish::gui
