#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/rules.hpp"

namespace catfish {

/// The features that are not rules.
enum class Feature : std::uint8_t {
  Nudge,
  FreeSeat,
  PassOver,
  ChangeGame,
  Pause,
  KeepWaiting,
  PickCat,
  CallCat,
  Cheer,
  Host,
  Status,
  Identify,
  LiveResults,
  Arena,
  Board
};

/// What one side of a connection knows beyond release 1.0. Hello and Welcome list it by name.
class Features {
 public:
  /// Those of this program.
  static Features all();
  /// Those that every viewer of a match with these rules must have.
  static Features needed_by(const Rules& rules);

  /// Names that this program doesn't know are left out.
  template <typename Names>
  static Features from_names(const Names& names) {
    Features features;
    for (const auto& name : names) features.add(name);
    return features;
  }

  std::vector<std::string> names() const;
  bool has(Feature feature) const { return (bits_ >> static_cast<unsigned>(feature) & 1U) != 0; }
  bool include(Features needed) const { return (needed.bits_ & ~bits_) == 0; }
  bool allow(const Rules& rules) const {
    return !rules.has_unknown_rule && include(needed_by(rules));
  }
  bool allow(const RuleInfo& rule) const;

  friend auto operator<=>(const Features&, const Features&) = default;

 private:
  void add(std::string_view name);

  std::uint32_t bits_ = 0;
};

}  // namespace catfish
