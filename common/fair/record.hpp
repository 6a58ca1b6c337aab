#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/fair/proof.hpp"
#include "common/game/game.hpp"
#include "common/text/encoding.hpp"

namespace catfish::fair {

inline constexpr std::uint32_t kNewestRecordVersion = 2;
inline constexpr std::size_t kMaxRecordBytes = std::size_t{1024} * 1024;

/// A finished match.
struct Record {
  MatchId match_id = 0;
  std::string server_name;
  UnixTime ended_at = 0;
  BySeat<std::string> names;
  Rules rules;
  bool preset = false;
  Deal deal;
  std::uint32_t moves = 0;
  Outcome outcome;
  std::optional<Proof> proof;
  Choices choices;

  friend bool operator==(const Record&, const Record&) = default;
};

/// The game at its deal, ready to repeat the recorded moves.
inline Game replay_of(const Record& record) {
  return {record.deal, record.rules, record.choices};
}

class RecordError : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { Unreadable, WrongEncoding, CutOff, NotARecord, Newer };

  RecordError(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

std::string to_json(const Record& record);
/// Throws RecordError.
Record parse_record(std::string_view bytes, const std::string& encoding = text::kUtf8);

}  // namespace catfish::fair
