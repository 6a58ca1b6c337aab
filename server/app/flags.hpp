#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "server/base/options.hpp"

namespace catfish::server {

struct Flags {
  Options options;
  net::Address address;        ///< An empty host is every interface.
  std::string public_address;  ///< As typed, so it may lack a port.
  std::filesystem::path data;
  std::filesystem::path lifeline;
  std::string log_level = "info";
  std::vector<std::string> web_hosts;
  bool require_encryption = false;
  bool no_web = false;
  bool no_discovery = false;
  bool no_store = false;
  bool next_port = false;
};

/// Ends the program itself for --help, --version and bad usage.
Flags read_flags(int argc, char** argv);

}  // namespace catfish::server
