#pragma once

#include <filesystem>

#include "common/wire/limits.hpp"

namespace catfish::server {

/// Keeps a match id in the name of an empty file beside the store, which a full disk still allows.
class IdMarker {
 public:
  /// Reads the marker that is there. An empty path keeps the id in memory.
  explicit IdMarker(std::filesystem::path store);

  /// 0 if there is no marker.
  MatchId id() const { return id_; }
  /// Throws std::system_error.
  void set(MatchId id);
  void remove();

 private:
  std::filesystem::path file_for(MatchId id) const;

  std::filesystem::path store_;
  MatchId id_ = 0;
};

}  // namespace catfish::server
