#pragma once

#include <string>

#include "server/core/server_state.hpp"

/// The host's controls over one person. Each returns what it did, in English, or throws Refused.
namespace catfish::server {

std::string kick(ServerState& state, GuestId id);
std::string ban(ServerState& state, GuestId id);
std::string lift_ban(ServerState& state, std::uint64_t id);
std::string mute(ServerState& state, GuestId id);
std::string lift_mute(ServerState& state, std::uint64_t id);
std::string rename(ServerState& state, const v1::HostCommand::Rename& request);

void write_guest_list(const ServerState& state, GuestId after_id, v1::GuestList& out);

}  // namespace catfish::server
