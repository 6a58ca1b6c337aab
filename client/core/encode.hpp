#pragma once

#include "catfish/v1/protocol.pb.h"
#include "client/core/command.hpp"

namespace catfish::client {

/// The request that carries a command. Ready and Play come without their fields, which depend on
/// the session; Retry, StartAfresh and AcceptKey have no request.
v1::ClientMessage encode(const Command& command);

}  // namespace catfish::client
