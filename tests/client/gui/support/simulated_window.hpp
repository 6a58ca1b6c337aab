#pragma once

#include <functional>

#include "client/gui/app/app.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"
#include "tests/client/gui/support/fake_services.hpp"

namespace catfish::gui {

/// The real App, navigation and screens on fake services, worked as a person would.
class SimulatedWindow final : public Speaker, public Clipboard {
 public:
  SimulatedWindow(SimulatedNetwork& network, FakeDisk& disk, const Launch& launch,
                  const Settings& settings);

  void step();

  /// Throws if no control has this id.
  void click(const std::string& id);
  /// Clicks the first line that reads exactly so. Throws if there is none.
  void click_text(const std::string& text);
  bool has(const std::string& id);
  Rect place_of(const std::string& id);
  void press(Key key);
  void type(const std::string& text);
  void dispatch(Event event) { app.dispatch(std::move(event), network_->now()); }
  void ask_to_close() { app.request_close(network_->now()); }
  const FakeCanvas& drawn();
  /// Whether this text can be read on the screen.
  bool shows(const std::string& text);

  const AppState& state() const { return app.navigation().app(); }
  const client::MatchState& match() const { return state().session.match.value(); }
  template <typename Id>
  bool is_at() const {
    return std::holds_alternative<Id>(app.navigation().main_screen());
  }

  void play(const Sound& sound) override { sounds.push_back(sound.key); }
  void ask_for(Selection /*selection*/) override {}
  void offer(Selection /*selection*/, const std::string& /*text*/) override {}

  std::vector<std::string> sounds;

  FakeConnections connections;
  FakeLocalServers local_servers;
  FakeLan lan;
  FakeFiles files;
  SettingsTracker tracker;
  App app;

 private:
  void click_at(Point at);
  void give(const Input& input) { app.handle(input, canvas_, network_->now()); }

  SimulatedNetwork* network_;
  FakeCanvas canvas_;
};

/// Windows on one network, each user with a disk of their own.
class SimulatedWindows {
 public:
  SimulatedWindow& open(const std::string& user, Launch launch = {});
  /// As with kill -9: its connections drop, and only its files are left.
  void kill(const SimulatedWindow& window);

  void wait(Duration length);
  /// Returns false if `condition` does not hold within a simulated minute.
  bool wait_until(const std::function<bool()>& condition);
  template <typename Id>
  bool reaches(const SimulatedWindow& window) {
    return wait_until([&] { return window.is_at<Id>(); });
  }
  bool comes_to_show(SimulatedWindow& window, const std::string& text);

  SimulatedNetwork network;
  std::map<std::string, FakeDisk> disks;

 private:
  std::list<SimulatedWindow> windows_;
};

}  // namespace catfish::gui
