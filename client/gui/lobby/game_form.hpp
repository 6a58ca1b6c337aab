#pragma once

#include <cstdint>
#include <optional>

#include "client/core/command.hpp"
#include "client/gui/screens/typed_deal.hpp"
#include "client/gui/widgets/widgets.hpp"
#include "common/game/game_kinds.hpp"

namespace catfish::gui {

/// The game that is being chosen, and the controls for its single rules. The rules always go
/// together.
class GameForm {
 public:
  GameForm(const Rules& rules, std::uint32_t turn_seconds);

  /// Typed deals and clocks need a server.
  void show(Ui& ui, Rect room, bool has_server);

  /// Starts again from one of the pictured games. The clock stays.
  void choose(GameKind kind);
  /// The pictured game, unless a rule or the deal differs.
  std::optional<GameKind> kind() const;
  /// False while a typed deal can't be read.
  bool is_complete() const { return source_ != Source::Typed || typed_.is_readable(); }
  client::GameChoice game() const;

 private:
  enum class Source : std::uint8_t { Shuffled, Textbook, Typed };

  void show_sources(Ui& ui, Rect row);
  void show_deck(Ui& ui, Rect room);
  void show_switches(Ui& ui, Rect room);
  void show_numbers(Ui& ui, Rect room, bool has_server);
  void take_cards_from(Source source);

  Source source_ = Source::Shuffled;
  Rules rules_;
  std::uint32_t turn_seconds_;
  std::size_t first_switch_ = 0;
  bool shows_endings_ = false;
  TypedDeal typed_;
};

}  // namespace catfish::gui
