#include "client/gui/match/clever_prompts.hpp"

#include <algorithm>

#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {

void CleverPrompts::advance(const Timeline& timeline, const Rules& rules, BySeat<bool> ours) {
  prompt_.reset();
  if (!settings_->teach_clever) return followed_.clear();
  // The first prompt speaks of three cards.
  if (rules.pick != info_of(GameKind::Clever).rules.pick) return;
  const Snapshot& shown = timeline.shown();
  const auto is_laying = [&](Seat seat) { return ours[seat] && timeline.is_behind(seat); };
  if (!shown.turn || std::ranges::any_of(kSeats, is_laying)) return;
  const auto has_caught = [&](Seat seat) { return ours[seat] && shown.score(seat) > 0; };
  if (followed_.contains(Prompt::Choose) && !followed_.contains(Prompt::Basket) &&
      std::ranges::any_of(kSeats, has_caught)) {
    prompt_ = Prompt::Basket;
  } else if (timeline.is_at_rest() && ours[*shown.turn]) {
    prompt_ = prompt_for_turn(shown, rules);
  }
  if (prompt_ && followed_.contains(*prompt_)) prompt_.reset();
}

void CleverPrompts::on_our_card() {
  if (prompt_) followed_.insert(*prompt_);
  prompt_.reset();
  if (followed_.size() == kPrompts) settings_->teach_clever = false;
}

void CleverPrompts::on_end_of_game() {
  prompt_.reset();
  if (!followed_.empty()) settings_->teach_clever = false;
}

std::optional<HandPlace> CleverPrompts::card() const {
  return prompt_ == Prompt::Catch ? std::optional(catching_card_) : std::nullopt;
}

void CleverPrompts::show(Ui& ui, Rect room) const {
  ui.canvas().fill(room, theme::kPaper, theme::kRadius);
  ui.canvas().outline(room, theme::kBerry, theme::kRadius, 2);
  button(ui, room.cut_right(88).inset(7), tr("Skip"),
         [settings = settings_] { settings->teach_clever = false; }, {.text_size = 17});
  room.cut_left(14);
  const bool fits_a_line = ui.canvas().text_width(words(), {}) <= room.width;
  write_wrapped_centred(ui.canvas(), words(), room,
                        {fits_a_line ? theme::kBodyText : 17, theme::kInk, Align::Centre});
}

std::optional<CleverPrompts::Prompt> CleverPrompts::prompt_for_turn(const Snapshot& shown,
                                                                    const Rules& rules) {
  if (!followed_.contains(Prompt::Choose)) return Prompt::Choose;
  const Cards& hand = shown.faces[*shown.turn];
  bool can_catch = false;
  std::uint32_t most = 0;
  for (std::uint32_t index = 0; index < most_choices(rules) && index < hand.size(); ++index) {
    const std::uint32_t count = would_catch(shown.table, hand[index], rules);
    can_catch = can_catch || count > 0;
    // A jack that takes the whole row needs no match, so it is no example of one.
    if (count <= most || takes_whole_table(hand[index], rules)) continue;
    most = count;
    catching_card_ = {*shown.turn, index};
  }
  if (most > 0) return Prompt::Catch;
  if (!can_catch && followed_.contains(Prompt::Basket)) return Prompt::NoCatch;
  return std::nullopt;
}

std::string CleverPrompts::words() const {
  switch (*prompt_) {
    case Prompt::Choose: return tr("Choose any of your first three cards to lay.");
    case Prompt::Catch:
      return tr(
          "This card matches one in the row. Lay it to catch both, and all the cards between.");
    case Prompt::Basket: return tr("Your catch goes into your basket. The fuller basket wins.");
    case Prompt::NoCatch: break;
  }
  return tr(
      "Nothing to catch? Lay a card that your opponent is unlikely to match. A long row is a big "
      "catch.");
}

}  // namespace catfish::gui
