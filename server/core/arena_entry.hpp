#pragma once

#include <optional>
#include <string>

#include "server/core/server_state.hpp"

/// Starting the arena, and which connection plays for each entrant: the one whose token they have.
namespace catfish::server {

/// These two return what they did, in English.
std::string start_arena(ServerState& state, const v1::HostCommand::StartArena& request);
std::string end_arena(ServerState& state, bool is_meant);
void log_podium(const Arena& arena);

void enter_arena(ServerState& state, Client& client, const v1::EnterArena& request);
/// After Hello, whose token may have been replaced by a new one.
void rejoin_arena_by_token(ServerState& state, Client& client, const std::string& old_token);
/// After Identify. It takes over only from a connection that has ended.
void rejoin_arena_as_person(ServerState& state, Client& client);
/// Does nothing unless the token is that of an entrant who is in.
void take_out_of_arena(ServerState& state, const std::string& token_hash);

/// Whether this guest is the one who plays for an entrant who is in.
bool is_in_arena(const ServerState& state, const Guest& guest);
/// The entrant whose points are this guest's, whoever plays for them.
std::optional<EntrantId> entrant_of(const ServerState& state, const Guest& guest);
/// The connection that plays for the entrant, if there is one.
Client* client_of(ServerState& state, EntrantId id);

/// These do nothing for a client that lacks the feature. `view` is Arena::view().
void send_arena(ServerState& state, Client& client);
void send_arena(ServerState& state, Client& client, v1::ServerMessage& view);

}  // namespace catfish::server
