#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/gui/widgets/widgets.hpp"
#include "common/game/game_kinds.hpp"
#include "common/game/strategy.hpp"

/// Things that are chosen by their pictures.
namespace catfish::gui {

/// The background of something to choose, with a ring and a tick if it is the chosen one.
void picture_card(Ui& ui, Rect rect, const std::string& id, bool chosen, Action action);

/// The four avatars that people can have. One that is `taken` keeps its place, but can't be
/// pressed.
void pick_avatar(Ui& ui, Rect row, Avatar chosen, std::optional<Avatar> taken,
                 const std::function<void(Avatar)>& pick);

/// The three computer players: side by side in a wide `room`, and with a line about each in a
/// tall one. Rules with no choices get only the cat.
void pick_level(Ui& ui, Rect room, const Rules& rules, std::optional<Level> chosen,
                const std::function<void(Level)>& pick);

void show_game_card(Ui& ui, Rect card, const GameKindInfo& game, bool chosen, Action action);

}  // namespace catfish::gui
