#pragma once

#include <string>

#include "common/flags/command_line.hpp"

namespace catfish::flags {

/// Adds --encoding, and sets `encoding` to its default. An unknown name is bad usage.
CLI::Option* add_encoding_flag(CLI::App& app, std::string& encoding);

}  // namespace catfish::flags
