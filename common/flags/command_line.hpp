#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <string>

/// What the three programs' command lines share.
namespace catfish::flags {

inline constexpr int kFailed = 1;
inline constexpr int kBadUsage = 2;

/// Adds --version and parses. Ends the program after --help and --version, and on bad usage.
void parse(CLI::App& app, int argc, char** argv);

/// A whole number in decimal. Without this check, CLI11 reads 010 as eight and wraps -1 around.
CLI::Validator number(std::uint64_t least, std::uint64_t most = UINT64_MAX);
/// One line of 1 to `longest` characters.
CLI::Validator name(std::size_t longest);
CLI::Validator password();
CLI::Validator address();

}  // namespace catfish::flags
