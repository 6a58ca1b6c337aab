#pragma once

#include <string_view>

#include "client/gui/art/art.hpp"
#include "client/gui/art/pen.hpp"

/// The parts that pictures share. Each is drawn about the origin.
namespace catfish::gui::art {

/// About 80 wide with the whiskers, and 70 high with the ears.
void draw_cat_head(Pen& pen, Avatar avatar, Mood mood);
void draw_crown(Pen& pen);
Ink fur_of(Avatar avatar);

/// 100 long, facing right.
void draw_fish(Pen& pen, Ink body, Ink fins);
void draw_goldfish(Pen& pen);
/// The same fish as a flat shape.
void draw_fish_shape(Pen& pen, Ink ink);
void draw_fish_bone(Pen& pen);
/// Both 100 across.
void draw_lily_pad(Pen& pen);
void draw_lotus(Pen& pen);
/// 10 high.
void draw_drop(Pen& pen);

/// 20 high.
void draw_pip(Pen& pen, Suit suit, Ink ink);
/// Digits and the letters that cards need, 20 high and centred. No font is involved.
void draw_lettering(Pen& pen, std::string_view text, Ink ink);
/// The picture on a jack, queen, king or joker, for a card 100 wide.
void draw_court(Pen& pen, Card card);

}  // namespace catfish::gui::art
