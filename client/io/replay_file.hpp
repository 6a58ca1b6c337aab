#pragma once

#include <filesystem>
#include <vector>

#include "common/deal_text/deal_reader.hpp"
#include "common/fair/record.hpp"

namespace catfish::client {

struct ReplayFile {
  fair::Record record;
  bool typed = false;  ///< A typed deal, played to its end. It has no names, id or date.
  std::vector<std::string> doubts;
};

/// Opens a saved match, or a typed deal to be played by `rules` with the front card.
/// Throws fair::RecordError or deal_text::DealError, by which of the two the file seems to be,
/// or text::EncodingError.
ReplayFile open_replay(const std::filesystem::path& file, const Rules& rules,
                       const std::string& encoding = text::kUtf8);

}  // namespace catfish::client
