#pragma once

#include <string>
#include <string_view>

#include "server/core/guests.hpp"

namespace catfish::server {

/// Users' text for the log. It can end neither its quotes nor the line.
std::string in_quotes(std::string_view text);
/// Such as `"Ann" (guest 7, 192.168.1.20)`.
std::string describe(const Guest& guest);

}  // namespace catfish::server
