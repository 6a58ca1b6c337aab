#pragma once

#include "client/core/command.hpp"
#include "common/wire/features.hpp"

/// What decides whether a command is sent.
namespace catfish::client {

/// Such a command is not kept for later: by the time that the link is back it may mean another
/// match.
bool is_for_this_match(const Command& command);

/// Whether a server with these features knows all that the command asks for.
bool is_supported(const Command& command, Features server);

}  // namespace catfish::client
