#pragma once

#include <cstdint>

#include "client/core/error.hpp"

/// What a session does about each error.
namespace catfish::client {

bool ends_the_link(ErrorCode code);
/// Whether dialling again may help.
bool is_temporary(ErrorCode code);
/// Some requests are refused when the match moved on while they were on their way. The user has
/// already been shown what happened, so such a refusal is not reported.
bool is_stale_refusal(std::uint32_t request, ErrorCode code);

}  // namespace catfish::client
