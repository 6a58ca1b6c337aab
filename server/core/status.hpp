#pragma once

#include "server/core/server_state.hpp"

/// Telling clients what the host has set.
namespace catfish::server {

/// The name that announcements have in the chat of a client that lacks the feature "status".
inline constexpr const char* kHostInChat = "[Host 房主]";

/// Everyone is told, over the next few turns of the loop.
void note_status_change(ServerState& state);
void send_more_status(ServerState& state);
void send_status(ServerState& state, Client& client);

/// These two do nothing unless the client is in a match and lacks the feature "status".
void say_as_host(ServerState& state, Client& client, const std::string& text);
void say_missed_announcement(ServerState& state, Client& client);

}  // namespace catfish::server
