#pragma once

#include "client/gui/match/match_stats.hpp"
#include "client/gui/match/scene.hpp"
#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

struct Result {
  fair::Record record;
  std::optional<Seat> seat{};              ///< Who is spoken to as "you".
  std::optional<fair::Verdict> verdict{};  ///< None if this window dealt the cards.
  std::optional<Outcome> if_played_out{};
  std::optional<client::NotCounted> not_counted{};
  bool too_late_for_arena = false;
};

/// What can be done next.
struct ResultOffer {
  bool is_open = true;      ///< While false, every button is disabled; see MashGuard.
  Action leave;             ///< None leaves it out.
  std::string leave_label;  ///< Empty for the plain one.
  std::string rematch_label;
  Action rematch;               ///< None greys it out.
  bool has_no_rematch = false;  ///< The label is then plain text.
  Action change_game;           ///< None leaves it out.
  std::string note;             ///< News of what comes next, such as another game. Often empty.
  /// By person. If it is empty, the two seats' wins are shown.
  std::vector<client::RoomScore> scores;
};

/// The end of a match: who won and how, whether the deal was fair, and what to do next.
class ResultPanel {
 public:
  /// `live` means that the match has just ended, and only then are there sound and confetti.
  ResultPanel(Context context, Result result, bool live, Time now);

  void show(Ui& ui, const Scene& scene, const ResultOffer& offer);
  Time next_change(Time now) const;
  const MatchStats& stats() const { return stats_; }
  bool covers_the_cards() const { return !hidden_; }
  /// Returns the layout with the bubbles and the box moved to suit the panel.
  TableLayout around_it(TableLayout layout) const;

 private:
  void show_headline(Canvas& canvas, Rect room, const Scene& scene) const;
  void show_chart(Canvas& canvas, Rect room, const Scene& scene) const;
  void show_buttons(Ui& ui, Rect row, const ResultOffer& offer, BySeat<Avatar> avatars);
  bool celebrates(Time now) const;

  Context context_;
  Result result_;
  MatchStats stats_;
  Time shown_at_;
  bool confetti_ = false;
  bool folds_verdict_ = false;  ///< It is behind a button.
  bool hidden_ = false;         ///< The player chose to see the table instead.
};

}  // namespace catfish::gui
