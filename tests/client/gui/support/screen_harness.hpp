#pragma once

#include <map>
#include <string>
#include <vector>

#include "client/gui/app/screen_stack.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {

/// Stands in for the App: it holds screens, opens and closes them, and notes their other commands.
class ScreenHarness : public Speaker, public Clipboard {
 public:
  ScreenHarness() { stack.set_main_screen(screen::Home{}); }

  /// In place of whatever was shown.
  void show(const ScreenId& id);
  /// Lets the screens advance, and takes their commands.
  void advance();
  /// Moves time on in steps of a frame.
  void wait(Duration length);
  void update(const client::State& state, std::vector<client::Event> events = {});

  /// The commands of this kind that the screens gave.
  template <typename Kind>
  std::vector<Kind> given() const {
    return only<Kind>(commands);
  }
  /// The requests of this kind that the screens had for the server.
  template <typename Kind>
  std::vector<Kind> sent() const {
    return only<Kind>(given<client::Command>());
  }

  void play(const Sound& sound) override { sounds.push_back(sound.key); }
  void ask_for(Selection selection) override { asked_for = selection; }
  void offer(Selection selection, const std::string& text) override {
    selections[selection] = text;
  }

  Settings settings{.name = "小哼", .teach_clever = false};
  AppState app;
  Time now{std::chrono::hours(1)};
  std::vector<Command> commands;
  std::vector<std::string> sounds;
  std::map<Selection, std::string> selections;
  std::optional<Selection> asked_for;
  std::deque<Command> queue;
  ScreenStack stack{{settings, app, *this, queue}, *this};

 private:
  template <typename Kind, typename Variant>
  static std::vector<Kind> only(const std::vector<Variant>& all) {
    std::vector<Kind> found;
    for (const Variant& any : all) {
      if (const auto* one = std::get_if<Kind>(&any)) found.push_back(*one);
    }
    return found;
  }

  void take_commands();
};

/// A match as one viewer's client would report it, a move at a time.
class ScriptedMatch {
 public:
  ScriptedMatch(ScreenHarness& harness, const Deal& deal, const Rules& rules,
                std::optional<Seat> seat);

  /// Opens the table on the game as it stands after `moves`.
  void enter(std::uint32_t moves = 0);
  void deal();
  void play(std::uint32_t choice = 0);
  void end(Outcome outcome, fair::Verdict verdict);
  /// After a change to match().
  void report(std::vector<client::Event> events = {});

  client::MatchState& match() { return *state_.match; }
  client::ServerInfo& server() { return state_.server; }
  const Game& game() const { return game_; }

 private:
  void follow_game();

  ScreenHarness* harness_;
  Game game_;
  client::State state_;
};

inline constexpr const char* kWidestName = "小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫";
inline constexpr const char* kExampleFingerprint = "3f9a-07c2-5be1-d480-66af";

/// The same deal for the same seed.
Deal shuffled_deal(const Rules& rules, unsigned seed);
/// After two moves the row is 1 2, and the first seat holds 7 8 1 9 10 12.
Deal teaching_deal();
/// Six moves. At the fifth the first seat lays its ace, which would catch more after its king.
Game game_with_a_blunder();
fair::Record record_of(const Game& game);

}  // namespace catfish::gui
