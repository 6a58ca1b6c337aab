#pragma once

#include <string>

#include "client/cli/server_link.hpp"

/// Each gives a whole CSV file, from as many pages as the server has. They warn on stderr of rows
/// that the server can't read.
namespace catfish::cli {

std::string matches_csv(QueryClient& queries);
std::string standings_csv(QueryClient& queries);

}  // namespace catfish::cli
