#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/game/rules.hpp"

namespace catfish {

/// The games that are offered by picture, in the order of kGameKinds.
enum class GameKind : std::uint8_t { Quick, Classic, Clever };

struct GameKindInfo {
  GameKind kind = GameKind::Quick;
  std::string_view name;  ///< For files and programs.
  const char* title = "";
  const char* about = "";
  const char* length = "";  ///< Of four games in five. game_kinds_test.cpp has the pace.
  Rules rules;
};

inline constexpr std::array kGameKinds = {
    GameKindInfo{.kind = GameKind::Quick,
                 .name = "quick",
                 .title = translatable("Quick"),
                 .about = translatable("24 cards, all luck"),
                 .length = translatable("1 to 6 minutes"),
                 .rules = {.top_rank = 6}},
    GameKindInfo{.kind = GameKind::Classic,
                 .name = "classic",
                 .title = translatable("Classic"),
                 .about = translatable("52 cards, all luck"),
                 .length = translatable("3 to 18 minutes"),
                 .rules = {}},
    GameKindInfo{.kind = GameKind::Clever,
                 .name = "clever",
                 .title = translatable("Clever"),
                 .about = translatable("Pick a card, fill your basket"),
                 .length = translatable("2 to 4 minutes"),
                 .rules = {.baskets = true, .pick = 3}},
};

constexpr const GameKindInfo& info_of(GameKind kind) {
  return kGameKinds.at(static_cast<std::size_t>(kind));
}

/// The game that has exactly these rules, if one has.
constexpr std::optional<GameKind> kind_with(const Rules& rules) {
  for (const GameKindInfo& game : kGameKinds) {
    if (game.rules == rules) return game.kind;
  }
  return std::nullopt;
}

/// The game whose picture suits these rules best.
constexpr GameKind nearest_kind(const Rules& rules) {
  if (rules.baskets) return GameKind::Clever;
  return rules.top_rank == kKing ? GameKind::Classic : GameKind::Quick;
}

}  // namespace catfish
