#pragma once

#include <optional>
#include <string>

#include "common/game/rules.hpp"

/// Rules as a setting: a game's name, then the rules that differ from it. "quick jokers pick=2".
namespace catfish::gui {

std::string game_setting_text(const Rules& rules);
/// Nothing for an unknown word, a value out of range, or rules that don't go together.
std::optional<Rules> read_game_setting(const std::string& typed);

}  // namespace catfish::gui
