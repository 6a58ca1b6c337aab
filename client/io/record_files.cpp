#include "client/io/record_files.hpp"

#include "common/fair/hash.hpp"
#include "common/os/files.hpp"
#include "common/os/paths.hpp"

namespace catfish::client {

std::filesystem::path default_records_folder() {
  return os::data_folder() / "records";
}

std::filesystem::path save_record(const std::filesystem::path& folder, const std::string& server_id,
                                  const fair::Record& record) {
  std::filesystem::path file = folder / ("match-" + fair::to_hex(server_id.substr(0, 6)) + "-" +
                                         std::to_string(record.match_id) + ".json");
  os::write_file_atomically(file, fair::to_json(record));
  return file;
}

fair::Record load_record(const std::filesystem::path& file) {
  std::string bytes;
  try {
    bytes = os::read_file(file, fair::kMaxRecordBytes);
  } catch (const std::runtime_error& error) {
    throw fair::RecordError(fair::RecordError::Kind::Unreadable, error.what());
  }
  return fair::parse_record(bytes);
}

std::vector<std::filesystem::path> recent_records(const std::filesystem::path& folder,
                                                  std::size_t count) {
  std::vector<std::filesystem::path> files = os::newest_files(folder, ".json");
  files.resize(std::min(files.size(), count));
  return files;
}

}  // namespace catfish::client
