#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "common/flags/command_line.hpp"

namespace catfish::cli {

/// Someone whom a command may mean.
struct Candidate {
  std::uint64_t id = 0;
  std::string name;
  std::string tag;
  std::string address;
};

/// A WHO as it was typed.
struct Who {
  std::string typed;
  bool is_id = false;
  bool is_name = false;

  /// Adds the argument, and the flags that say which of the two it is.
  void declare(CLI::App& app, const std::string& help);
  /// The id of the one candidate who fits. Throws BadInput, which starts with `none` if nobody
  /// does.
  std::uint64_t among(std::span<const Candidate> candidates, const std::string& none) const;
};

}  // namespace catfish::cli
