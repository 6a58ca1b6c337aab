#pragma once

#include <cstdint>

#include "client/gui/base/canvas.hpp"
#include "common/game/avatar.hpp"
#include "common/game/card.hpp"
#include "common/game/game_kinds.hpp"

/// Every picture in the game. Each is drawn in code, and so is sharp at any size.
namespace catfish::gui::art {

/// A card's height over its width.
inline constexpr float kCardAspect = 1.4F;
/// The shares of a card's width and height that hold its corner rank and suit.
inline constexpr float kIndexWidth = 0.3F;
inline constexpr float kIndexHeight = 0.42F;
/// The share of the basket's picture that lies above its rim.
inline constexpr float kBasketRim = 0.35F;
/// Where the line leaves the rod of a cat that is Fishing, in shares of its picture.
inline constexpr Point kRodTip{0.955F, 0.12F};

using catfish::Avatar;
enum class Mood : std::uint8_t {
  Waiting,
  OnTurn,
  Happy,
  Dismayed,
  Tense,
  Asleep,
  Winner,
  Loser,
  Fishing,
  Yawning
};
enum class Sticker : std::uint8_t {
  WavingCat,
  Goldfish,
  DismayedCat,
  SweatingCat,
  Trophy,
  Heart,
  Cheer
};
enum class Symbol : std::uint8_t {
  Play,
  Pause,
  StepBack,
  StepForward,
  Sound,
  Muted,
  Gear,
  Question,
  Speech,
  Eye,
  Star,
  Tick,
  Warning,
  Key,
  Padlock,
  Invite,
};

Picture card_face(Card card);
Picture card_back();

/// Water with plants and fish at its edges, calm in the middle. Of any shape, and opaque.
Picture pond();
/// The pond between two wooden jetties, which take these shares of its height.
Picture pond_with_jetties(float top, float bottom);
/// Planks with the water's edge at the top. Three wide to one high, and it repeats sideways.
Picture jetty();

/// Three wide to two high.
Picture fish();
// These are square.
Picture cat(Avatar avatar, Mood mood);
Picture game_picture(GameKind kind);
Picture sticker(Sticker sticker);
Picture symbol(Symbol symbol, Colour colour);
Picture icon();
Picture house();
Picture computer();

/// Stands for the player who has that cat. No two are alike.
Colour colour_of(Avatar avatar);
/// It is drawn in front of its cards. They stick out above its rim, which is kBasketRim down.
Picture basket();
/// A float and a hook. The line ends at the middle of the top edge.
Picture hook();

}  // namespace catfish::gui::art
