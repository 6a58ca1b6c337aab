#pragma once

#include "client/gui/match/sprites.hpp"
#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// "Find the match": while the timeline waits in Stage::Find, the player points at the card that
/// theirs has caught. It only ends that wait, so it can't change the game.
class MatchFinder {
 public:
  MatchFinder(Speaker& speaker, Timeline& timeline) : speaker_(&speaker), timeline_(&timeline) {}

  /// For a new catch.
  void begin();
  bool handle(const Input& event, Time now);
  /// Adds a control for each card in the row, and says which is pointed at.
  std::optional<RowMark> add_controls(Ui& ui, Rect row);
  std::string prompt() const;

 private:
  std::size_t candidates() const { return timeline_->shown().table.size(); }
  void guess(std::size_t index, Time now);

  Speaker* speaker_;
  Timeline* timeline_;
  std::optional<std::size_t> cursor_;
  std::optional<std::size_t> hovered_;
  std::optional<Time> missed_at_;
};

}  // namespace catfish::gui
