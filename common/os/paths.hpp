#pragma once

#include <filesystem>
#include <string>

namespace catfish::os {

/// Our folders under the XDG base directories. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();
std::filesystem::path state_folder();

/// Where the running program lies. The other programs lie beside it, shared files under ../share.
std::filesystem::path program_folder();

/// The login name, made fit to be a player's name.
std::string login_name();
std::string host_name();

}  // namespace catfish::os
