#pragma once

#include "client/core/command.hpp"

/// What decides whether a command is sent.
namespace catfish::client {

/// Such a command is not kept for later: by the time that the link is back it may mean another
/// match.
bool is_for_this_match(const Command& command);

}  // namespace catfish::client
