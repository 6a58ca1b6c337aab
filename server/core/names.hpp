#pragma once

#include "server/core/server_state.hpp"

/// Who a guest is: their secret, a name from the host, and the tag that tells them from a namesake.
namespace catfish::server {

void identify(ServerState& state, Client& client, const v1::Identify& request);

/// At Hello. A name from the host replaces their own.
void name_guest(ServerState& state, Guest& guest, const std::string& own_name);
/// The name replaces what they type from now on, and goes to their seat before its next deal.
void rename_guest(ServerState& state, Guest& guest, const std::string& name);
/// Just before a deal is offered: gives the players their present names.
void take_new_names(ServerState& state, Room& room);
/// For a viewer who comes back to a finished match whose names have changed since its deal.
void show_result_as_dealt(ServerState& state, Room& room, Client& client);

/// Once it is known who the guest is: takes their earlier visits off the list, gives tags to their
/// seat and those of their namesakes, and shows the rooms that change.
void meet_namesakes(ServerState& state, const Guest& guest);
/// Returns whether the player's tag has grown.
bool update_tag(const ServerState& state, Player& player);

/// Takes the guest off the list if they have left, and someone who seems to be them is here.
void forget_if_back(ServerState& state, Guest& guest);

}  // namespace catfish::server
