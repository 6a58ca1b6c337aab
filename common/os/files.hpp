#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace catfish::os {

/// Throws std::runtime_error, naming the file and the cause, also if it is longer than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);
std::string read_standard_input(std::size_t max_bytes);

enum class Readers : std::uint8_t { Anyone, OwnerOnly };

/// Afterwards the file has all of the old content or all of the new. Creates missing folders.
/// Throws std::runtime_error, naming the file and the cause.
void write_file_atomically(const std::filesystem::path& path, std::string_view content,
                           Readers readers = Readers::Anyone);

/// The files in `folder` with this extension, the last written first. None if it can't be read.
std::vector<std::filesystem::path> newest_files(const std::filesystem::path& folder,
                                                std::string_view extension);

/// Creates a missing folder that only its owner can open. Errors are ignored, because the first
/// write into the folder reports them.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace catfish::os
