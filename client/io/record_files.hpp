#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "common/fair/record.hpp"

namespace catfish::client {

std::filesystem::path default_records_folder();

/// Names the file by server and match, so that a match is kept once and the name holds no user's
/// text. A server that was restored from a backup reuses ids. So if a file of that name holds
/// something else, it is left alone and the new name gets a number. Returns the path. Throws
/// std::runtime_error.
std::filesystem::path save_record(const std::filesystem::path& folder, const std::string& server_id,
                                  const fair::Record& record);

/// Both throw fair::RecordError.
std::string read_record_file(const std::filesystem::path& file);
fair::Record load_record(const std::filesystem::path& file);

/// The newest `count` record files, newest first.
std::vector<std::filesystem::path> recent_records(const std::filesystem::path& folder,
                                                  std::size_t count);

}  // namespace catfish::client
