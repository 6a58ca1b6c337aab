#pragma once

#include <string>
#include <vector>

#include "client/gui/app/screen_stack.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {

/// Stands in for the App: it holds screens, and notes what they ask for.
class ScreenHarness : public Navigator, public Speaker, public Clipboard {
 public:
  Context context() { return {settings, app, *this, *this}; }

  /// Moves time on in steps of a frame.
  void wait(Duration length);
  void update(const client::State& state, std::vector<client::Event> events = {});

  template <typename Command>
  std::vector<Command> sent() const {
    std::vector<Command> found;
    for (const client::Command& command : commands) {
      if (const auto* one = std::get_if<Command>(&command)) found.push_back(*one);
    }
    return found;
  }

  void open(std::unique_ptr<Screen> screen) override { stack.open(std::move(screen)); }
  void back() override { stack.close_top(); }
  void host() override { calls.emplace_back("host"); }
  void play_the_cat() override { calls.emplace_back("play the cat"); }
  void connect(const net::Address& address, MatchId match) override {
    calls.push_back("connect " + to_string(address) + " " + std::to_string(match));
  }
  void resume(const client::SavedSeat& seat) override { calls.push_back("resume " + seat.name); }
  void forget(const client::SavedSeat& seat) override { calls.push_back("forget " + seat.name); }
  void send(const client::Command& command) override { commands.push_back(command); }
  void use_server_password(const std::string& password) override {
    calls.push_back("password " + password);
  }
  void call_the_cat() override { calls.emplace_back("call the cat"); }
  void start_projector() override { calls.emplace_back("projector"); }
  void leave_match() override { calls.emplace_back("leave match"); }
  void leave_server() override { calls.emplace_back("leave server"); }

  void play(const Sound& sound) override { sounds.push_back(sound.key); }
  std::string read() override { return clipboard; }
  void write(const std::string& text) override { clipboard = text; }

  Settings settings{.name = "小哼"};
  AppState app;
  Time now{std::chrono::hours(1)};
  std::vector<std::string> calls;
  std::vector<client::Command> commands;
  std::vector<std::string> sounds;
  std::string clipboard;
  ScreenStack stack{*this};
};

/// A match as one viewer's client would report it, a move at a time.
class StagedMatch {
 public:
  StagedMatch(ScreenHarness& harness, const Deal& deal, const Rules& rules,
              std::optional<Seat> seat);

  /// Opens the match screen on the game as it stands after `moves`.
  void enter(std::uint32_t moves = 0);
  void deal();
  void play();
  void end(Outcome outcome, fair::Verdict verdict);
  /// After a change to match().
  void report(std::vector<client::Event> events = {});

  client::MatchState& match() { return *state_.match; }
  const Game& game() const { return game_; }

 private:
  void follow_game();

  ScreenHarness* harness_;
  Game game_;
  client::State state_;
};

/// The same deal for the same seed.
Deal shuffled_deal(const Rules& rules, unsigned seed);
fair::Record record_of(const Game& game);

}  // namespace catfish::gui
