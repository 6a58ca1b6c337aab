#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "common/game/card.hpp"

namespace catfish {

inline constexpr Rank kLowestTopRank = 2;
inline constexpr std::uint32_t kMaxMoves = 1'000'000;

/// The defaults give the classic game. kRuleTable says what each field means.
struct Rules {
  Rank top_rank = kKing;
  bool jokers = false;
  bool oldest_first = false;
  bool play_again = false;
  bool jack_takes_all = false;
  bool finish_round = false;
  std::uint32_t move_limit = kMaxMoves;
  bool out_on_turn = false;
  bool baskets = false;
  std::uint8_t pick = 0;  ///< 0 is the front card alone.

  /// Set only in a list from a newer server. Such a match can be shown, but not followed.
  bool has_unknown_rule = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// What the flags, JSON, the schema, validation, the shuffle and the window know of one rule.
struct RuleInfo {
  /// Of the field here and in game.proto, of the JSON key and of the feature. With dashes, the
  /// flag.
  std::string_view name;
  std::variant<bool Rules::*, Rank Rules::*, std::uint32_t Rules::*> field;
  const char* words = "";  ///< One English line. {0} stands for the value of a number.
  std::uint32_t least = 0;
  std::uint32_t most = 1;
  std::uint32_t also_off = 0;  ///< In a message this means the default, as 0 does.
  bool shapes_deck = false;    ///< A preset deal has no use for it.
  bool is_core = false;        ///< Every client knows it. Any other rule is a feature.
  std::array<std::string_view, 2> conflicts{};  ///< Rules that can't be on together with it.
  std::string_view needs{};                     ///< A rule that must be on with it.

  bool is_switch() const { return std::holds_alternative<bool Rules::*>(field); }
  std::uint32_t value_in(const Rules& rules) const;
  /// `value` must lie between `least` and `most`.
  void set(Rules& rules, std::uint32_t value) const;
  /// Whether it differs from the classic game.
  bool is_on(const Rules& rules) const { return value_in(rules) != value_in({}); }
  bool conflicts_with(const RuleInfo& that) const;
};

/// Marks English that the window translates, so that xgettext finds it.
constexpr const char* translatable(const char* english) {
  return english;
}

inline constexpr std::array kRuleTable = {
    RuleInfo{.name = "top_rank",
             .field = &Rules::top_rank,
             .words = translatable("The deck is ranks 1 to {0} in four suits"),
             .least = kLowestTopRank,
             .most = kKing,
             .shapes_deck = true,
             .is_core = true},
    RuleInfo{.name = "jokers",
             .field = &Rules::jokers,
             .words = translatable("Two jokers join the deck, and catch each other"),
             .shapes_deck = true,
             .is_core = true},
    RuleInfo{.name = "oldest_first",
             .field = &Rules::oldest_first,
             .words = translatable("A catch goes under the hand oldest card first"),
             .is_core = true},
    RuleInfo{.name = "play_again",
             .field = &Rules::play_again,
             .words = translatable("Whoever catches plays again"),
             .is_core = true},
    RuleInfo{.name = "jack_takes_all",
             .field = &Rules::jack_takes_all,
             .words = translatable("A jack catches the whole row"),
             .is_core = true},
    RuleInfo{.name = "finish_round",
             .field = &Rules::finish_round,
             .words = translatable("If the first player runs out, the second lays one more card"),
             .is_core = true},
    RuleInfo{.name = "move_limit",
             .field = &Rules::move_limit,
             .words = translatable("After move {0} the larger hand wins"),
             .least = 1,
             .most = kMaxMoves,
             .is_core = true},
    RuleInfo{.name = "out_on_turn",
             .field = &Rules::out_on_turn,
             .words = translatable("With no cards left, you lose only when your turn comes"),
             .conflicts = {"finish_round"}},
    RuleInfo{.name = "baskets",
             .field = &Rules::baskets,
             .words = translatable("Catches go into a basket, and the fuller basket wins"),
             .conflicts = {"finish_round", "out_on_turn"}},
    RuleInfo{.name = "pick",
             .field = &Rules::pick,
             .words = translatable("Choose which of your first {0} cards to lay"),
             .least = 2,
             .most = 5,
             .also_off = 1,
             .needs = "baskets"},
};

/// How many cards at the front of a hand a move may choose from.
constexpr std::uint32_t most_choices(const Rules& rules) {
  return rules.pick == 0 ? 1 : rules.pick;
}

struct RuleConflict {
  const RuleInfo* one = nullptr;
  const RuleInfo* another = nullptr;
  bool is_missing = false;  ///< `one` needs `another`, which is off. Otherwise both are on.

  /// Goes between their names.
  const char* words() const { return is_missing ? " needs " : " can't go with "; }
};

/// Two rules that don't go together as they are set, if there are any.
std::optional<RuleConflict> find_conflict(const Rules& rules);

}  // namespace catfish
