#pragma once

#include <string>

#include "client/gui/base/speaker.hpp"
#include "client/gui/screens/table/sprites.hpp"

namespace catfish::gui {

struct PlayerLabel {
  std::string name;
  std::uint32_t wins = 0;
  bool away = false;
};

/// The pond, the cats and the cards: what a match and a replay have in common.
struct Scene {
  TableLayout layout;
  BySeat<PlayerLabel> labels;
  std::optional<Outcome> outcome;  ///< Set once the last move has been animated.
  SpriteOptions options;
};

void draw_scene(Canvas& canvas, const Scene& scene, const Timeline& timeline);

/// The sounds of a move's stages. `ours` is the seat whose catches sound glad; none for both.
void play_sound_for(Speaker& speaker, const StageStart& start, std::optional<Seat> ours);

Colour colour_of(Seat seat);
/// Small cards from the left of `area`, overlapping as far as they must.
void draw_small_cards(Canvas& canvas, Rect area, const Cards& cards);

}  // namespace catfish::gui
