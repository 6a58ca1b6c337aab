#include "client/gui/screens/table/sprites.hpp"

#include "client/gui/animation/easing.hpp"
#include "client/gui/art/art.hpp"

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
    } else {
      rest_hand(other(timeline_->play().move.seat));
      stage == Stage::Sweep ? sweep() : lay(stage == Stage::Fly ? progress_ : 1);
    }
    return std::move(sprites_);
  }

 private:
  bool is_open(Seat seat) const {
    return !shown_->faces[seat].empty() && !options_.hands_face_down;
  }

  std::optional<Card> face_of(Seat seat, std::size_t index) const {
    return is_open(seat) ? std::optional(shown_->faces[seat].at(index)) : std::nullopt;
  }

  std::vector<Rect> slots(Seat seat, std::size_t count) const {
    return hand_slots(layout_->sides[seat].hand, count, is_open(seat));
  }

  void rest_hand(Seat seat) {
    const std::vector<Rect> places = slots(seat, shown_->sizes[seat]);
    for (std::size_t index = 0; index < places.size(); ++index) {
      sprites_.push_back(sliding(face_of(seat, index), places[index], places[index], 1));
    }
    if (timeline_->is_at_rest() && shown_->turn == seat && !places.empty()) {
      sprites_[sprites_.size() - places.size()].glow = 1;
    }
  }

  void deal_hand(Seat seat) {
    const std::vector<Rect> places = slots(seat, shown_->sizes[seat]);
    const Rect deck = row_slots(layout_->row, 1).front();
    for (std::size_t index = 0; index < places.size(); ++index) {
      sprites_.push_back(flying(std::nullopt, face_of(seat, index), deck, places[index],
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

  void lay(float progress) {
    const Move& move = timeline_->play().move;
    const std::vector<Rect> from = slots(move.seat, shown_->sizes[move.seat]);
    const std::vector<Rect> to = slots(move.seat, from.size() - 1);
    for (std::size_t index = 1; index < from.size(); ++index) {
      sprites_.push_back(sliding(face_of(move.seat, index), from[index], to[index - 1], progress));
    }
    const std::size_t lying = shown_->table.size();
    slide_row(shown_->table, lying, lying + 1, progress);
    sprites_.push_back(flying(face_of(move.seat, 0), move.card, from.front(),
                              row_slots(layout_->row, lying + 1).back(), progress));
    if (timeline_->stage() == Stage::Glow) light_up(std::span(sprites_).last(move.caught));
  }

  void light_up(std::span<Sprite> caught) const {
    const float lift = 14 * ease(progress_ * 4);
    for (Sprite& sprite : caught) sprite.glow = 0.35F;
    for (Sprite* match : {&caught.front(), &caught.back()}) {
      match->glow = 1.5F;
      match->rect.y -= lift;
    }
  }

  void sweep() {
    const auto& [move, caught] = timeline_->play();
    const std::size_t kept = shown_->sizes[move.seat] - 1;
    const std::vector<Rect> from = slots(move.seat, kept);
    const std::vector<Rect> to = slots(move.seat, kept + caught.size());
    for (std::size_t index = 0; index < kept; ++index) {
      sprites_.push_back(sliding(face_of(move.seat, index + 1), from[index], to[index], progress_));
    }
    const std::size_t lying = shown_->table.size() + 1;
    slide_row(shown_->table, lying, lying - caught.size(), ease(progress_));
    const std::vector<Rect> row = row_slots(layout_->row, lying);
    for (std::size_t order = 0; order < caught.size(); ++order) {
      const std::size_t index = options_.oldest_first ? order : caught.size() - 1 - order;
      const Card card = caught[index];
      sprites_.push_back(flying(card, is_open(move.seat) ? std::optional(card) : std::nullopt,
                                row[lying - caught.size() + index], to[kept + order],
                                staggered(progress_, order, caught.size(), 0.3F)));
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
  if (sprite.glow > 0) {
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
