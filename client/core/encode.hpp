#pragma once

#include "catfish/v1/protocol.pb.h"
#include "client/core/command.hpp"

namespace catfish::client {

/// The request that carries a command. The session adds Ready's fields and Play's move number.
/// Retry, StartAfresh and AcceptKey have no request.
v1::ClientMessage encode(const Command& command);

}  // namespace catfish::client
