#pragma once

#include <string>
#include <vector>

#include "client/core/problem.hpp"
#include "common/game/rules.hpp"
#include "common/wire/time.hpp"

/// Values of the game and the client, in the reader's language.
namespace catfish::gui {

std::string sentence_for(const client::Problem& problem);

/// "Classic, 52 cards", or "Typed deal" for a preset.
std::string deck_name(const Rules& rules, bool preset);
/// One plain line for each rule that differs from the classic game.
std::vector<std::string> house_rule_lines(const Rules& rules);
/// The deck and how many house rules there are, for one row of a list.
std::string rules_in_brief(const Rules& rules, bool preset);

/// "2025-03-09 14:05", local time.
std::string date_and_time(UnixTime time);

}  // namespace catfish::gui
