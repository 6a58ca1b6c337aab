#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "common/fair/record.hpp"

namespace catfish::client {

std::filesystem::path default_records_folder();

/// Names the file by server and match, so that a match is kept once and no user's text is in the
/// name. A server that was restored from a backup gives ids again, so a name that holds anything
/// else is left alone, and this one gets a number. Returns the path. Throws std::runtime_error.
std::filesystem::path save_record(const std::filesystem::path& folder, const std::string& server_id,
                                  const fair::Record& record);

/// Both throw fair::RecordError.
std::string read_record_file(const std::filesystem::path& file);
fair::Record load_record(const std::filesystem::path& file);

/// The newest `count` record files, newest first.
std::vector<std::filesystem::path> recent_records(const std::filesystem::path& folder,
                                                  std::size_t count);

}  // namespace catfish::client
