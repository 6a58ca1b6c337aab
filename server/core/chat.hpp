#pragma once

#include "server/core/house.hpp"

namespace catfish::server {

void say(House& house, Visitor& visitor, const v1::Say& request);

}  // namespace catfish::server
