#pragma once

#include "client/gui/screens/screen.hpp"
#include "client/gui/screens/table/layout.hpp"
#include "client/gui/screens/table/match_stats.hpp"

namespace catfish::gui {

/// The end of a match: who won and how, whether the deal was fair, and what to do next.
class ResultPanel {
 public:
  /// `live` means that the match has just ended, and only then are there sound and confetti.
  ResultPanel(Context context, const client::MatchState& match, bool live, Time now);

  /// `match` must be over.
  void show(Ui& ui, const client::MatchState& match, const TableLayout& layout);
  Time next_change(Time now) const;
  const MatchStats& stats() const { return stats_; }

 private:
  void show_chart(Canvas& canvas, Rect room, const BySeat<std::string>& names, Seat near) const;
  void show_buttons(Ui& ui, Rect row, const client::MatchState& match);
  bool celebrates(Time now) const;

  Context context_;
  MatchStats stats_;
  Time shown_at_;
  bool confetti_ = false;
  bool hidden_ = false;  ///< The player chose to see the table instead.
};

}  // namespace catfish::gui
