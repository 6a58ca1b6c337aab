#include "client/gui/match/sprites.hpp"

#include "client/gui/animation/easing.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/match/line_and_basket.hpp"

namespace catfish::gui {
namespace {

Sprite sliding(std::optional<Card> face, Rect from, Rect to, float progress) {
  const bool shrinks = progress < 1 && from.width > to.width;
  return {face, between(from, to, ease(progress)), shrinks ? from.size() : to.size()};
}

/// Through the air, turning over half way if it shows another side when it lands.
Sprite flying(std::optional<Card> before, std::optional<Card> after, Rect from, Rect to,
              float progress) {
  Sprite sprite = sliding(progress < 0.5F ? before : after, from, to, progress);
  sprite.rect = sprite.rect.inset(-6 * arc(progress), -8.4F * arc(progress));
  sprite.degrees = 9 * arc(progress) * (to.x > from.x ? 1.F : -1.F);
  if (before != after) sprite.turned = std::abs(1 - 2 * ease(progress));
  return sprite;
}

/// On the line, wriggling like a fish.
Sprite tugged(Card card, Rect from, Rect to, float progress) {
  Sprite sprite = sliding(card, from, to, progress);
  sprite.degrees = 11 * arc(progress) * std::sin(progress * 14);
  return sprite;
}

void lift(Sprite& sprite, float progress) {
  sprite.glow = 1.4F;
  sprite.rect.y -= 10 * ease(progress);
}

/// The progress of one of `count` cards that start one after another.
float staggered(float progress, std::size_t index, std::size_t count, float spread) {
  const float delay = spread * static_cast<float>(index) / static_cast<float>(count);
  return std::clamp((progress - delay) / (1 - spread), 0.F, 1.F);
}

class Placer {
 public:
  Placer(const Timeline& timeline, const TableLayout& layout, const SpriteOptions& options)
      : timeline_(&timeline),
        shown_(&timeline.shown()),
        layout_(&layout),
        options_(options),
        progress_(options.reduced_motion ? 1 : timeline.progress()) {}

  std::vector<Sprite> place() {
    const Stage stage = timeline_->stage();
    if (stage == Stage::Deal) {
      for (const Seat seat : kSeats) deal_hand(seat);
    } else if (stage == Stage::Rest) {
      for (const Seat seat : kSeats) rest_hand(seat);
      slide_row(shown_->table, shown_->table.size(), shown_->table.size(), 1);
      show_what_would_be_caught();
      ring_the_match();
    } else {
      rest_hand(other(timeline_->play().move.seat));
      stage == Stage::Reel ? reel() : lay(stage == Stage::Fly ? progress_ : 1);
    }
    return std::move(sprites_);
  }

 private:
  /// How many cards stand apart at the front of the hand.
  std::size_t offered_in(Seat seat) const {
    return shown_->faces[seat].empty() ? 1 : most_choices(options_.rules);
  }

  bool is_open(Seat seat) const {
    return !shown_->faces[seat].empty() && !options_.hands_face_down;
  }

  /// The card at `index` of the hand as shown, as it looks when it lies at `place`.
  std::optional<Card> face_of(Seat seat, std::size_t index, std::size_t place) const {
    const std::size_t offered = offered_in(seat);
    const bool is_up = is_open(seat) || (offered > 1 && place < offered);
    return is_up ? std::optional(shown_->faces[seat].at(index)) : std::nullopt;
  }

  std::vector<Rect> slots(Seat seat, std::size_t count) const {
    return hand_slots(layout_->sides[seat].hand, count, is_open(seat), offered_in(seat));
  }

  void rest_hand(Seat seat) {
    const std::vector<Rect> places = slots(seat, shown_->sizes[seat]);
    const bool is_on_turn = timeline_->is_at_rest() && shown_->turn == seat;
    const std::optional<HandPlace>& marked = options_.marked;
    const std::optional<HandPlace>& ringed = options_.ringed;
    for (std::size_t index = 0; index < places.size(); ++index) {
      Sprite sprite = sliding(face_of(seat, index, index), places[index], places[index], 1);
      if (is_on_turn && index < offered_in(seat)) sprite.glow = 0.7F;
      if (marked && marked->seat == seat && marked->index == index) lift(sprite, 1);
      sprite.ringed = ringed && ringed->seat == seat && ringed->index == index;
      sprites_.push_back(sprite);
    }
  }

  void show_what_would_be_caught() {
    const std::optional<HandPlace>& marked = options_.marked;
    if (!marked) return;
    const std::uint32_t count =
        would_catch(shown_->table, shown_->faces[marked->seat].at(marked->index), options_.rules);
    if (count == 0) return;
    for (Sprite& sprite : std::span(sprites_).last(count - 1)) lift(sprite, 1);
  }

  void ring_the_match() {
    if (!options_.ringed) return;
    const Rank rank = shown_->faces[options_.ringed->seat].at(options_.ringed->index).rank;
    for (Sprite& sprite : std::span(sprites_).last(shown_->table.size())) {
      sprite.ringed = sprite.face->rank == rank;
    }
  }

  void deal_hand(Seat seat) {
    const std::vector<Rect> places = slots(seat, shown_->sizes[seat]);
    const Rect deck = row_slots(layout_->row, 1).front();
    for (std::size_t index = 0; index < places.size(); ++index) {
      sprites_.push_back(flying(std::nullopt, face_of(seat, index, index), deck, places[index],
                                staggered(progress_, index, places.size(), 0.7F)));
    }
  }

  void slide_row(const Cards& cards, std::size_t before, std::size_t after, float progress) {
    const std::vector<Rect> from = row_slots(layout_->row, before);
    const std::vector<Rect> to = row_slots(layout_->row, after);
    for (std::size_t index = 0; index < std::min(before, after); ++index) {
      sprites_.push_back(sliding(cards[index], from[index], to[index], progress));
    }
  }

  /// The mover's hand without the laid card, on its way to the first places of `to`.
  void close_hand(const std::vector<Rect>& from, const std::vector<Rect>& to, float progress) {
    const Move& move = timeline_->play().move;
    const std::size_t kept = shown_->sizes[move.seat] - 1;
    for (std::size_t place = 0; place < kept; ++place) {
      const std::size_t index = place < move.choice ? place : place + 1;
      sprites_.push_back(sliding(face_of(move.seat, index, place),
                                 from[from.size() > kept ? index : place], to[place], progress));
    }
  }

  void lay(float progress) {
    const Move& move = timeline_->play().move;
    const std::vector<Rect> from = slots(move.seat, shown_->sizes[move.seat]);
    close_hand(from, slots(move.seat, from.size() - 1), progress);
    const std::size_t lying = shown_->table.size();
    slide_row(shown_->table, lying, lying + 1, progress);
    sprites_.push_back(flying(face_of(move.seat, move.choice, move.choice), move.card,
                              from[move.choice], row_slots(layout_->row, lying + 1).back(),
                              progress));
    if (timeline_->stage() == Stage::Find) point_at(std::span(sprites_).last(lying + 1));
    if (timeline_->stage() == Stage::Cast) light_up(std::span(sprites_).last(move.caught));
  }

  void point_at(std::span<Sprite> row) const {
    lift(row.back(), 1);
    if (!options_.pointed) return;
    Sprite& sprite = row[options_.pointed->index];
    sprite.glow = 0.7F;
    const float shaken = options_.reduced_motion ? 0 : options_.pointed->shaken;
    sprite.degrees = 5 * arc(shaken) * std::sin(shaken * 19);
  }

  void light_up(std::span<Sprite> caught) const {
    lift(caught.back(), 1);
    caught.front().hooked = true;
    if (progress_ < kHookLandsAt) return;
    for (Sprite& sprite : caught.first(caught.size() - 1)) sprite.glow = 0.35F;
    lift(caught.front(), (progress_ - kHookLandsAt) * 6);
  }

  void reel() {
    const auto& [move, caught] = timeline_->play();
    const std::size_t kept = shown_->sizes[move.seat] - 1;
    const bool to_basket = shown_->baskets.has_value();
    const std::vector<Rect> to = slots(move.seat, kept + (to_basket ? 0 : caught.size()));
    const float stowed = std::max((progress_ - kLandedAt) / (1 - kLandedAt), 0.F);
    close_hand(slots(move.seat, kept), to, stowed);
    const std::size_t lying = shown_->table.size() + 1;
    slide_row(shown_->table, lying, lying - caught.size(), ease(progress_));

    const std::vector<Rect> row = row_slots(layout_->row, lying);
    const PlayerArea& side = layout_->sides[move.seat];
    const Rect landing =
        Rect::around({side.avatar.right() + 70, side.avatar.centre().y + 14}, {55, 77});
    for (std::size_t order = 0; order < caught.size(); ++order) {
      const bool in_table_order = options_.rules.oldest_first && progress_ >= kLandedAt;
      const std::size_t index = in_table_order ? order : caught.size() - 1 - order;
      const Card card = caught[index];
      const Rect strung = landing.moved({std::min(static_cast<float>(index), 8.F) * 9, 0});
      if (progress_ < kLandedAt) {
        sprites_.push_back(tugged(card, row[lying - caught.size() + index], strung,
                                  staggered(progress_ / kLandedAt, index, caught.size(), 0.3F)));
        sprites_.back().hooked = index == 0;
      } else if (to_basket) {
        sprites_.push_back(sliding(card, strung, basket_slot(side.basket, 0), stowed));
      } else {
        sprites_.push_back(flying(card, is_open(move.seat) ? std::optional(card) : std::nullopt,
                                  strung, to[kept + order], stowed));
      }
    }
  }

  const Timeline* timeline_;
  const Snapshot* shown_;
  const TableLayout* layout_;
  SpriteOptions options_;
  float progress_;
  std::vector<Sprite> sprites_;
};

}  // namespace

std::vector<Sprite> place_cards(const Timeline& timeline, const TableLayout& layout,
                                const SpriteOptions& options) {
  return Placer(timeline, layout, options).place();
}

void draw_sprite(Canvas& canvas, const Sprite& sprite) {
  const float radius = sprite.rect.width * 0.08F;
  if (sprite.ringed) {
    canvas.fill(sprite.rect.inset(-7), theme::kBerry, radius + 7);
  } else if (sprite.glow > 0) {
    canvas.fill(sprite.rect.inset(-7 * sprite.glow), theme::kSun.faded(0.35F),
                radius + 7 * sprite.glow);
    canvas.fill(sprite.rect.inset(-4 * sprite.glow), theme::kSun, radius + 4 * sprite.glow);
  } else if (std::abs(sprite.degrees) < 0.1F) {
    canvas.fill(sprite.rect.moved({-1.5F, 2}), theme::kShadow.faded(0.7F), radius);
  }
  const float scale = sprite.rect.width / sprite.painted.width;
  canvas.picture(sprite.face ? art::card_face(*sprite.face) : art::card_back(),
                 Rect::around(sprite.rect.centre(), sprite.painted),
                 {.degrees = sprite.degrees, .scale = {scale * sprite.turned, scale}});
}

}  // namespace catfish::gui
