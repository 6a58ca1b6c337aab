#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/core/host/big_screen_agent.hpp"
#include "client/core/match/result_hold.hpp"
#include "client/gui/model/effect.hpp"
#include "client/gui/model/launch.hpp"

namespace catfish::gui {

/// Which saved seat, if any, is taken again on connecting.
enum class SeatWanted : std::uint8_t {
  None,
  AtThisServer,  ///< The newest that our name held there.
  Hosted,        ///< The newest on our own server.
  Private,       ///< The one in ConnectionPlan::seats_folder.
};

/// How the player connects to AppState::server. It is kept in order to connect again.
struct ConnectionPlan {
  std::string password;  ///< The server's, if the command line gave it.
  std::optional<client::SavedSeat> resume;
  SeatWanted seat_wanted = SeatWanted::None;  ///< Unless None, we wait for the list of seats.
  MatchId oldest_seat_wanted = 0;             ///< A seat in a match with a lower id is not taken.
  std::vector<client::Command> first_requests;
  std::string seats_folder;  ///< As in event::ServerStarted.
  std::string server_id;     ///< As in command::Connect.
  /// We may have a seat on this server under another address. Its key will tell, and the first
  /// requests wait until then.
  bool awaits_key = false;
  /// The absent player's name, which we use while we claim their seat.
  std::string claimed_name;
  MatchId match_to_claim = 0;  ///< Set until the claim is sent.
  bool opens_class = false;    ///< Open a class once we know that none is open.
};

/// Auto-play stays on for as long as these stay the same.
struct GameAndOpponent {
  client::GameTerms game;
  std::string opponent;

  friend bool operator==(const GameAndOpponent&, const GameAndOpponent&) = default;
};

/// What chooses the big screen's matches.
struct BigScreenState {
  client::BigScreenAgent agent;
  client::State session;  ///< The latest, which is ahead of the screen while a result is held.
};

/// What the navigation's handlers share.
struct NavigationState {
  Settings& settings;
  Launch launch;
  AppState app;
  ScreenId main_screen = screen::Home{};

  ConnectionPlan plan;
  std::vector<client::Login> logins;  ///< One for each server that we have left.
  client::ResultHold result_hold;     ///< Each update of the player's session passes through it.
  std::optional<BigScreenState> big_screen;
  std::optional<GameAndOpponent> last_played;
  std::optional<Level> called_level;  ///< Of a computer player that is not seated yet.
  /// What the host has set, as the player was last told. It outlasts a reconnection.
  client::ServerStatus known_status;
  bool was_in_arena = false;
  bool was_taken_out = false;
  bool had_class = false;
  /// The pages so far of the results that are being saved.
  std::map<ArenaId, std::vector<client::ArenaRow>> fetched_rows;
  /// Where our hosted server listens. It runs until the window closes, also after we leave it.
  std::optional<net::Address> hosted_address;
  std::string hosted_folder;
  /// The first list of seats decides what the window opens with.
  bool awaits_first_seats = false;
  std::vector<SettingsFault> settings_faults;  ///< Until the player has been told.
  bool said_nothing_is_saved = false;
  Time count_ends_at = kNever;  ///< While we count the players on our server.
  bool searching_lan = false;
  std::optional<std::uint16_t> watched_port;  ///< That of the last effect::WatchAddresses.
  bool closed = false;

  Time now;
  std::vector<Effect> effects;  ///< Those of the event that is being handled.

  void emit(Effect effect) { effects.push_back(std::move(effect)); }
  void send(client::Command request) { emit(effect::Send{std::move(request)}); }
};

/// Gives up our place in the match, and stops holding its result on the screen.
inline void leave_match(NavigationState& state) {
  state.send(v1::Leave{});
  state.result_hold.release();
}

}  // namespace catfish::gui
