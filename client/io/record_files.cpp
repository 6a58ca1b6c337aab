#include "client/io/record_files.hpp"

#include "common/fair/hash.hpp"
#include "common/os/files.hpp"
#include "common/os/paths.hpp"

namespace catfish::client {
namespace {

bool holds_match(const std::filesystem::path& file, const fair::Record& record) {
  try {
    fair::Record saved = load_record(file);
    saved.server_name = record.server_name;  // The server may have been renamed since.
    return saved == record;
  } catch (const fair::RecordError&) {
    return false;
  }
}

}  // namespace

std::filesystem::path default_records_folder() {
  return os::data_folder() / "records";
}

std::filesystem::path save_record(const std::filesystem::path& folder, const std::string& server_id,
                                  const fair::Record& record) {
  const std::string stem =
      "match-" + fair::to_hex(server_id.substr(0, 6)) + "-" + std::to_string(record.match_id);
  for (int copy = 1;; ++copy) {
    std::filesystem::path file =
        folder / (stem + (copy == 1 ? "" : "-" + std::to_string(copy)) + ".json");
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(file, ignored);
    if (!exists(status)) {
      // A record may be of a locked match. In a folder that the user has named, they decide.
      const bool is_private = folder == default_records_folder();
      os::write_file_atomically(file, fair::to_json(record),
                                is_private ? os::Readers::OwnerOnly : os::Readers::Anyone);
      return file;
    }
    if (is_regular_file(status) && holds_match(file, record)) return file;
  }
}

std::string read_record_file(const std::filesystem::path& file) {
  try {
    return os::read_file(file, fair::kMaxRecordBytes);
  } catch (const std::runtime_error& error) {
    throw fair::RecordError(fair::RecordError::Kind::Unreadable, error.what());
  }
}

fair::Record load_record(const std::filesystem::path& file) {
  return fair::parse_record(read_record_file(file));
}

std::vector<std::filesystem::path> recent_records(const std::filesystem::path& folder,
                                                  std::size_t count) {
  std::vector<std::filesystem::path> files = os::newest_files(folder, ".json");
  files.resize(std::min(files.size(), count));
  return files;
}

}  // namespace catfish::client
