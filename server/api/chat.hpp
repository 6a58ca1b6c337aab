#pragma once

#include "server/api/services.hpp"

namespace catfish::server {

void say(Services& services, Connection& connection, const v1::ClientMessage& request);

}  // namespace catfish::server
