#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "common/os/folders.hpp"

namespace catfish::os {

/// Throws FileError, or std::runtime_error if the file is longer than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);
std::string read_standard_input(std::size_t max_bytes);

enum class Readers : std::uint8_t { Anyone, OwnerOnly };

/// Afterwards the file has all of the old content or all of the new, and its old permissions;
/// `readers` is for a new file. A symbolic link is followed. What is not a plain file, such as a
/// FIFO or /dev/stdout, is written to and never replaced. Creates missing folders.
/// Throws FileError.
void write_file_atomically(const std::filesystem::path& path, std::string_view content,
                           Readers readers = Readers::Anyone);

/// The files in `folder` with this extension, the last written first. None if it can't be read.
std::vector<std::filesystem::path> newest_files(const std::filesystem::path& folder,
                                                std::string_view extension);

}  // namespace catfish::os
