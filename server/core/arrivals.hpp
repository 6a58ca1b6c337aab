#pragma once

#include "server/core/server_state.hpp"

/// Keeping the list of guests as connections come and go.
namespace catfish::server {

/// The guest that a new connection is. That is the one with the `claimed` id, unless it is 0 or
/// belongs to a place in a match other than the one that `token_hash` resumes.
Guest& guest_for(ServerState& state, Client& client, GuestId claimed,
                 const std::string& token_hash);
void log_arrival(const Guest& guest, bool resumed);
/// A program that said it would only ask or command is listed like anyone once it enters a match.
void list_as_guest(Guest& guest);

/// The client's connection has ended.
void note_departure(ServerState& state, Client& client);
void forget_old_guests(ServerState& state);

}  // namespace catfish::server
