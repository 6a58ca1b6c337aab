#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/rules.hpp"

namespace catfish {

/// The features, apart from rules, for which the server treats its clients differently.
enum class Feature : std::uint8_t {
  ChangeGame,
  Pause,
  Cheer,
  Status,
  Identify,
  Arena,
  Matchmaking,
  RefillSeat,
  Class,
  Queue
};

/// The optional parts of the protocol that one side knows. Hello and Welcome list them by name.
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
  Features with(Feature feature) const {
    Features more = *this;
    more.bits_ |= 1U << static_cast<unsigned>(feature);
    return more;
  }
  bool include(Features needed) const { return (needed.bits_ & ~bits_) == 0; }
  bool allow(const Rules& rules) const {
    return !rules.has_unknown_rule && include(needed_by(rules));
  }

  friend auto operator<=>(const Features&, const Features&) = default;

 private:
  void add(std::string_view name);

  std::uint32_t bits_ = 0;
};

}  // namespace catfish
