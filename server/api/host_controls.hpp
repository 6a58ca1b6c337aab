#pragma once

#include "server/api/services.hpp"

/// The requests that need the host's key.
namespace catfish::server {

void host_command(Services& services, Connection& connection, const v1::HostCommand& request);
void list_guests(Services& services, Connection& connection, const v1::ListGuests& request);

}  // namespace catfish::server
