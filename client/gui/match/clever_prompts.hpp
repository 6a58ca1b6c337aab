#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "client/gui/base/settings.hpp"
#include "client/gui/match/sprites.hpp"
#include "client/gui/widgets/ui.hpp"

namespace catfish::gui {

/// Teaches Clever during the first game of it on this computer. Each of four prompts comes when
/// the cards call for it, and stays until the player lays a card.
class CleverPrompts {
 public:
  explicit CleverPrompts(Settings& settings) : settings_(&settings) {}

  /// Chooses the prompt for the cards that are shown. `ours` are the seats that a person plays
  /// from here.
  void advance(const Timeline& timeline, const Rules& rules, BySeat<bool> ours);
  /// The table shows other cards, which the prompt may not suit.
  void on_other_cards() { prompt_.reset(); }
  void on_our_card();
  void on_end_of_game();

  bool is_showing() const { return prompt_ && settings_->teach_clever; }
  /// The card in the hand that the prompt speaks of.
  std::optional<HandPlace> card() const;
  /// The prompt, which must be showing, and the button that skips them all.
  void show(Ui& ui, Rect room) const;

 private:
  enum class Prompt : std::uint8_t { Choose, Catch, Basket, NoCatch };
  static constexpr std::size_t kPrompts = 4;

  std::optional<Prompt> prompt_for_turn(const Snapshot& shown, const Rules& rules);
  std::string words() const;

  Settings* settings_;
  std::optional<Prompt> prompt_;
  HandPlace catching_card_;
  std::set<Prompt> followed_;
};

}  // namespace catfish::gui
