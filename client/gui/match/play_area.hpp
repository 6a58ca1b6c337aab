#pragma once

#include "client/gui/animation/mash_guard.hpp"
#include "client/gui/animation/play_timer.hpp"
#include "client/gui/match/clever_prompts.hpp"
#include "client/gui/match/match_finder.hpp"
#include "client/gui/match/scene.hpp"
#include "client/gui/match/status_line.hpp"
#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// The cards of a game that is being played: their animation, and the keys and clicks that choose
/// and lay them. A match on a server and two players on one computer share it.
class PlayArea {
 public:
  struct Situation {
    BySeat<bool> ours;      ///< The seats that are played from here.
    bool may_play = false;  ///< By the game's state. The animation may lag behind it.
    bool hurried = false;   ///< There is no time to find a match.
    std::optional<int> auto_speed{};
  };

  explicit PlayArea(Context context)
      : context_(context), finder_(context.speaker, timeline_), prompts_(context.settings) {}
  PlayArea(const PlayArea&) = delete;
  PlayArea& operator=(const PlayArea&) = delete;

  void start(const Rules& rules, Snapshot cards, bool deals, Time now);
  void add(PlayedMove play, Snapshot after, Time now);
  /// Shows the end at once. After this a press plays nothing, but the MashGuard still counts it.
  void finish(Snapshot cards);

  /// Gives the place in the hand of the card that is to be laid now, if one is.
  std::optional<std::uint32_t> advance(const Situation& situation, Time now);
  Time next_change(Time now) const;
  bool handle(const Input& event, Time now);

  /// Call it before anything is drawn, since it tells the scene what the pointer is on. A teaching
  /// prompt is shown in the notice's place, if the scene has no notice.
  void add_controls(Ui& ui, Scene& scene);
  /// The cards, and `line` unless there is something to say about a card.
  void draw(Ui& ui, const Scene& scene, StatusLine line) const;
  /// Call it after adding every other control. While the player clicks rapidly, it blocks clicks on
  /// the toolbar.
  void shield_toolbar(Ui& ui, const TableLayout& layout);

  const Timeline& timeline() const { return timeline_; }
  MashGuard& guard() { return guard_; }

 private:
  bool has_choices() const { return most_choices(rules_) > 1; }
  bool is_finding() const { return timeline_.stage() == Stage::Find; }
  /// The seat whose hand the keys and clicks act on. With two players at one computer it is the
  /// one on turn. There is none for a spectator, or once the game is over.
  std::optional<Seat> seat() const;
  /// How many cards may be chosen from; none while the hand that is shown is out of date.
  std::uint32_t choices() const;
  std::optional<std::uint32_t> marked() const;
  /// Whether a press applies only to the cards that are shown now, and so can't be kept for later.
  bool waits_for_picture() const;
  void press(Time now);
  void click_card(std::uint32_t index, Time now);
  void add_hand_controls(Ui& ui, const TableLayout& layout);
  void play_turn_sound(Time now);

  Context context_;
  Rules rules_;
  Situation situation_;
  Timeline timeline_;
  PlayTimer timer_;
  MashGuard guard_;
  MatchFinder finder_;
  CleverPrompts prompts_;
  bool shows_prompt_ = false;
  std::optional<std::uint32_t> chosen_;  ///< By a key or an early click.
  std::optional<std::uint32_t> hovered_;
  std::vector<Rect> offered_;
  Time moved_at_ = kNever;
  Time played_at_{};
  Time quiet_until_{};
  bool is_over_ = false;
};

}  // namespace catfish::gui
