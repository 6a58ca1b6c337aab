#pragma once

#include <filesystem>
#include <string>
#include <system_error>

#include "common/text/utf8.hpp"

namespace catfish::os {

/// what() is English, for a terminal or a log. The window words code() in its own language.
class FileError : public std::system_error {
 public:
  FileError(const char* verb, const std::filesystem::path& path, int error)
      : std::system_error(error, std::generic_category(),
                          std::string("cannot ") + verb + " " + text::printable(path.string())) {}
};

}  // namespace catfish::os
