#pragma once

#include "server/api/services.hpp"

/// Learning who is behind a connection, and noting when they have gone.
namespace catfish::server {

void hello(Services& services, Connection& connection, const v1::Hello& request);
void identify(Services& services, Connection& connection, const v1::Identify& request);
/// A program that said it would only ask or command is listed like anyone once it takes part.
void list_as_guest(Services& services, const Connection& connection);
/// Stores a change to who the guest is, and shows it wherever their name or a tag changes.
void update_guest(Services& services, const Guest& guest);

/// The connection has ended. Their place in a room is held.
void note_departure(Services& services, Connection& connection, bool by_server);

}  // namespace catfish::server
