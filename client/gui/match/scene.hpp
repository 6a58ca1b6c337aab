#pragma once

#include <span>
#include <string>

#include "client/gui/base/speaker.hpp"
#include "client/gui/match/sprites.hpp"
#include "common/game/avatar.hpp"

namespace catfish::gui {

struct PlayerLabel {
  std::string name;
  Avatar avatar = Avatar::Ginger;
  std::uint32_t wins = 0;
  bool away = false;
};

/// The pond, the cats and the cards: what a match and a replay have in common.
struct Scene {
  TableLayout layout;
  BySeat<PlayerLabel> labels;
  std::optional<Outcome> outcome;  ///< Set once the last move has been animated.
  SpriteOptions options;
  Duration waited{};                  ///< For the next move.
  bool has_notice = false;            ///< It takes the place of the lead and the far last catch.
  bool has_spectator_bubble = false;  ///< It takes the place of the near last catch.

  BySeat<Avatar> avatars() const { return {labels.first.avatar, labels.second.avatar}; }
};

/// All but the cards in play. What is drawn between this and draw_cards() covers none of them.
void draw_pond(Canvas& canvas, const Scene& scene, const Timeline& timeline);
void draw_cards(Canvas& canvas, const Scene& scene, const Timeline& timeline);

/// When a cat that has waited since then next yawns or nods off.
Time next_mood_change(Time waiting_since, Time now);

/// Plays the sounds of the stages that have begun. A catch by `ours` has the higher sound. With no
/// seat every catch has it, since we are on neither side or on both.
void play_sounds_for(Speaker& speaker, std::span<const StageStart> begun, std::optional<Seat> ours);

/// Small cards from the left of `area`, overlapping as far as they must.
void draw_small_cards(Canvas& canvas, Rect area, const Cards& cards);

}  // namespace catfish::gui
