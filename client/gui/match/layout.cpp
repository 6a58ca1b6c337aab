#include "client/gui/match/layout.hpp"

#include <cmath>

#include "client/gui/art/art.hpp"

namespace catfish::gui {
namespace {

constexpr float kWidestTable = 1500;
// Cards come in a few sizes only, since each size is painted anew.
constexpr float kCardSizeStep = 5;
constexpr float kWidestInTwoRows = 65;
constexpr float kNarrowestCard = 15;
constexpr float kOfferGap = 10;

PlayerArea lay_out_side(Rect inner, bool large, bool has_basket) {
  PlayerArea side{.large = large};
  inner = inner.inset(16, 12);
  if (large) {
    side.avatar = inner.cut_left(inner.height, 12);
    Rect plate = inner.cut_left(inner.width * 0.42F, 16);
    side.name = plate.cut_top(58);
    side.count = plate.cut_left(140, 12).inset(0, 3);
    side.wins = plate;
  } else {
    Rect plate =
        Rect::around(inner.cut_left(190, 12).centre(), {190, std::min(inner.height, 150.F)});
    side.name = plate.cut_bottom(28);
    side.avatar = plate.cut_left(plate.height, 2);
    plate = Rect::around(plate.centre(), {66, 74});
    side.count = plate.cut_top(48, 2);
    side.wins = plate;
  }
  if (has_basket) side.basket = Rect::around(inner.cut_left(116, 12).centre(), {116, 116});
  side.hand = inner;
  return side;
}

void lay_out_water(TableLayout& layout, Rect room) {
  const Seat near = layout.near;
  const float flank = std::min(room.width * 0.28F, 340.F);
  for (const Seat seat : {near, other(near)}) {
    Rect strip = seat == near ? room.cut_bottom(52, 6) : room.cut_top(52, 6);
    layout.sides[seat].speech = strip.cut_left(flank, 8);
    if (seat != near) layout.notice = strip;
    layout.sides[seat].last_catch = strip.cut_right(flank, 8);
    (seat == near ? layout.status : layout.lead) = strip;
  }
  layout.row = Rect::around(room.centre(), {room.width - 16, std::min(room.height - 10, 210.F)});
}

/// `count` cards in as few rows as hold them, or nothing if they don't fit at this width.
std::vector<Rect> fan(Rect area, std::size_t count, float width, bool face_up) {
  const Size card{width, width * art::kCardAspect};
  const float drop = card.height * (art::kIndexHeight + 0.02F);
  const float slack = area.width - width;
  if (slack < 0) return {};
  const std::size_t fit_in_row =
      face_up ? static_cast<std::size_t>(slack / (width * art::kIndexWidth)) + 1 : count;
  const std::size_t rows = (count + fit_in_row - 1) / fit_in_row;
  const float height = card.height + static_cast<float>(rows - 1) * drop;
  // One row is easier to read than larger cards in two.
  if (height > area.height || (rows > 1 && width > kWidestInTwoRows)) return {};

  const std::size_t in_row = (count + rows - 1) / rows;
  const float step = std::min(width * (face_up ? 0.62F : 0.24F),
                              slack / std::max(static_cast<float>(in_row - 1), 1.F));
  std::vector<Rect> slots;
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t row = index / in_row;
    slots.push_back({area.x + step * static_cast<float>(index % in_row),
                     area.centre().y - height / 2 + drop * static_cast<float>(row), card.width,
                     card.height});
  }
  return slots;
}

}  // namespace

TableLayout lay_out_table(Size canvas_size, Audience audience, Seat near, TableExtras extras) {
  const bool is_player = audience == Audience::Player;
  const float side = std::max((canvas_size.width - kWidestTable) / 2, 0.F);
  TableLayout layout{.audience = audience, .near = near};
  Rect room{0, 0, canvas_size.width, canvas_size.height};
  layout.toolbar = room.cut_bottom(audience == Audience::Replay ? 124 : 58);
  layout.pond = room;
  const float even = audience == Audience::Replay ? 154 : 164;
  const BySeat<Rect> sides{room.cut_bottom(is_player ? 188 : even),
                           room.cut_top(is_player ? 148 : even)};
  const bool large = audience == Audience::Spectator;
  Rect far = sides.second.inset(side, 0);
  if (extras.box) layout.box = far.cut_right(far.width * 0.43F).cut_top(146).inset(4);
  layout.sides[near] = lay_out_side(sides.first.inset(side, 0), large, extras.baskets);
  layout.sides[other(near)] = lay_out_side(far, large && !extras.box, extras.baskets);
  layout.water = room;

  lay_out_water(layout, room.inset(side + 16, 8));
  return layout;
}

TableLayout lay_out_inset_table(Rect pond, bool baskets) {
  TableLayout layout{.audience = Audience::Spectator, .pond = pond};
  const float height = pond.height < 560 ? 96 : 130;
  for (const Seat seat : kSeats) {
    const Rect all = seat == layout.near ? pond.cut_bottom(height) : pond.cut_top(height);
    PlayerArea& side = layout.sides[seat] = {.large = true};
    Rect inner = all.inset(12, 8);
    side.avatar = inner.cut_left(inner.height, 8);
    side.name = inner.cut_left(inner.width * 0.38F, 10);
    side.count = Rect::around(inner.cut_left(92, 10).centre(), {92, 72});
    if (baskets) side.basket = Rect::around(inner.cut_left(88, 8).centre(), {88, 88});
    side.hand = inner;
  }
  layout.water = pond;
  lay_out_water(layout, pond.inset(12, 4));
  return layout;
}

std::vector<Rect> hand_slots(Rect area, std::size_t count, bool face_up, std::size_t offered) {
  const float widest = std::min(area.height / art::kCardAspect,
                                area.width * 0.62F / static_cast<float>(offered) - kOfferGap);
  const float front_width =
      std::max(std::floor(widest / kCardSizeStep) * kCardSizeStep, kNarrowestCard);
  std::vector<Rect> slots;
  while (slots.size() < std::min(count, offered)) {
    slots.push_back(Rect::around(area.cut_left(front_width, kOfferGap).centre(),
                                 {front_width, front_width * art::kCardAspect}));
  }
  area.cut_left(6);
  std::vector<Rect> rest;
  for (float width = front_width - (offered > 1 ? 3.F : 2.F) * kCardSizeStep;
       count > offered && rest.empty();) {
    // Where no size shows every corner, the smallest cards overlap further.
    const bool is_last_try = width <= kNarrowestCard;
    if (is_last_try) area.width = std::max(area.width, kNarrowestCard);
    rest = fan(area, count - offered, std::max(width, kNarrowestCard), face_up && !is_last_try);
    width -= kCardSizeStep;
  }
  slots.insert(slots.end(), rest.begin(), rest.end());
  return slots;
}

std::vector<Rect> row_slots(Rect area, std::size_t count) {
  const float width = area.height / art::kCardAspect;
  const float gaps = std::max(static_cast<float>(count) - 1, 0.F);
  const float step = std::min(width * 1.07F, (area.width - width) / std::max(gaps, 1.F));
  const float left = area.centre().x - (width + step * gaps) / 2;
  std::vector<Rect> slots;
  slots.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    slots.push_back({left + step * static_cast<float>(index), area.y, width, area.height});
  }
  return slots;
}

}  // namespace catfish::gui
