#pragma once

#include "server/core/server_state.hpp"

/// Entering and leaving matches.
namespace catfish::server {

enum class LeftBecause : std::uint8_t { Plain, SeatFreed, ClosedByHost };

void create_match(ServerState& state, Client& client, const v1::CreateMatch& request);
void join_match(ServerState& state, Client& client, const v1::JoinMatch& request);
void watch_match(ServerState& state, Client& client, const v1::WatchMatch& request);
void stand_up(ServerState& state, Client& client);
void sit_down(ServerState& state, Client& client);
void free_seat(ServerState& state, Client& client, const v1::FreeSeat& request);
void leave(ServerState& state, Client& client);

Room& open_room(ServerState& state, Terms terms);
/// Seats the client in the room's first free seat, and neither saves nor shows that. A keeper who
/// sits down again passes their `arrival`, and so stays the owner.
void seat_player(ServerState& state, Room& room, Client& client,
                 std::optional<std::uint32_t> arrival = std::nullopt);
void start_watching(ServerState& state, Room& room, Client& client);
/// Sends a player to the lobby. Their match must not be running, and is neither saved nor shown.
void dismiss_player(ServerState& state, Client& client, LeftBecause why);
/// Their token still resumes into the room.
void stop_watching(ServerState& state, Client& client);
/// The token no longer resumes. The player must have no connection, and the match must not be
/// running.
void give_up_seat(ServerState& state, Room& room, Seat seat);
/// Closes the room if nobody keeps it open, or if the arena's pair has come apart before the deal;
/// otherwise shows what changed.
void close_or_show(ServerState& state, Room& room);
/// No player may be connected.
void close_room(ServerState& state, Room& room);
/// Sends everyone to the lobby and closes the room. Its match must not be running.
void empty_room(ServerState& state, Room& room, LeftBecause why);
/// Counts the room against the address of `last_to_go`, if nobody is left connected to it.
void note_if_deserted(ServerState& state, const Room& room, const Client& last_to_go);
void dismiss_spectators(ServerState& state, Room& room, LeftBecause why = LeftBecause::Plain);

}  // namespace catfish::server
