#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace catfish::server::web {

/// The bytes of a file in one encoding.
struct FileForm {
  explicit FileForm(std::string content);

  std::string bytes;
  std::string etag;  ///< With its quotes.
};

struct PageFile {
  std::string_view type;
  FileForm plain;
  std::optional<FileForm> gzip;
};

/// The page, in memory. A request is only ever looked up here, so it can reach no other file.
struct PageFiles {
  std::map<std::string, PageFile, std::less<>> by_path;
  std::string why_missing;  ///< What the build said, if it could not make the page.

  bool has_page() const { return by_path.contains("/"); }
};

/// Reads the files of the known types that lie directly in `folder`. If they make no page, it logs
/// why and gives none of them.
PageFiles read_page_files(const std::filesystem::path& folder);

}  // namespace catfish::server::web
