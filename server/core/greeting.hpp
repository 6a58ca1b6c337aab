#pragma once

#include "server/core/house.hpp"

namespace catfish::server {

/// Throws Refused if the server has no room for this new connection.
void admit(const House& house, const Visitor& visitor);
void hello(House& house, Visitor& visitor, const v1::Hello& request);

std::string notice_frame(v1::Notice::Kind kind);

}  // namespace catfish::server
