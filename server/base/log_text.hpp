#pragma once

#include <string>
#include <string_view>

namespace catfish::server {

/// Users' text for the log. It can end neither its quotes nor the line.
std::string in_quotes(std::string_view text);

}  // namespace catfish::server
