#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <string>

/// What the three programs' command lines share.
namespace catfish::flags {

inline constexpr int kFailed = 1;
inline constexpr int kBadUsage = 2;

/// Adds --version and parses. CATFISH_PASSWORD stands in for a --password that was not given.
/// Ends the program after --help and --version, and on bad usage. Throws os::FileError if their
/// text can't be written.
void parse(CLI::App& app, int argc, char** argv);

/// Says something on stderr, after the name of the program that `app` belongs to.
void warn(const CLI::App& app, const std::string& text);
/// Warns that `flag` has no effect `when`, if it was given. The program goes on.
void warn_if_given(const CLI::App& app, const std::string& flag, const std::string& when);

/// A whole number in decimal. Without this check, CLI11 reads 010 as eight and wraps -1 around.
CLI::Validator number(std::uint64_t least, std::uint64_t most = UINT64_MAX);
/// One line of 1 to `longest` characters, not all of them blank.
CLI::Validator name(std::size_t longest);
CLI::Validator password();
CLI::Validator address();

}  // namespace catfish::flags
