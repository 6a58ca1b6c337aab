#include "tests/client/gui/support/simulated_window.hpp"

#include <stdexcept>

namespace catfish::gui {
namespace {

constexpr Duration kSimulatedFrame{5};

}  // namespace

SimulatedWindow::SimulatedWindow(SimulatedNetwork& network, FakeDisk& disk, const Launch& launch,
                                 const Settings& settings)
    : connections(network, disk),
      local_servers(network, disk),
      files(disk, connections),
      tracker(settings, launch),
      app(launch, tracker, {connections, local_servers, lan, files}, {*this, *this}),
      network_(&network) {
  app.dispatch(event::Launched{}, network.now());
}

void SimulatedWindow::step() {
  connections.work();
  app.step(network_->now());
}

Rect SimulatedWindow::place_of(const std::string& id) {
  app.draw(canvas_, network_->now());
  const std::vector<Control>& controls = app.ui().controls();
  const auto found = std::ranges::find(controls, id, &Control::id);
  if (found == controls.end()) throw std::runtime_error("no control is called " + id);
  return found->rect;
}

void SimulatedWindow::click(const std::string& id) {
  click_at(place_of(id).centre());
}

void SimulatedWindow::click_text(const std::string& text) {
  const std::vector<FakeCanvas::Mark>& texts = drawn().texts;
  const auto found = std::ranges::find(texts, text, &FakeCanvas::Mark::what);
  if (found == texts.end()) throw std::runtime_error("no line reads " + text);
  click_at(found->rect.centre());
}

void SimulatedWindow::click_at(Point at) {
  give(input::PointerDown{at});
  give(input::PointerUp{at});
}

bool SimulatedWindow::has(const std::string& id) {
  app.draw(canvas_, network_->now());
  return std::ranges::count(app.ui().controls(), id, &Control::id) > 0;
}

void SimulatedWindow::press(Key key) {
  give(input::KeyDown{key});
  give(input::KeyUp{key});
}

void SimulatedWindow::type(const std::string& text) {
  for (const char32_t letter : text::decode(text)) give(input::Typed{letter});
}

const FakeCanvas& SimulatedWindow::drawn() {
  canvas_.texts.clear();
  canvas_.pictures.clear();
  app.draw(canvas_, network_->now());
  return canvas_;
}

bool SimulatedWindow::shows(const std::string& text) {
  std::string all;
  for (const FakeCanvas::Mark& mark : drawn().texts) all += mark.what + " ";
  return all.find(text) != std::string::npos;
}

SimulatedWindow& SimulatedWindows::open(const std::string& user, Launch launch) {
  launch.language = Language::English;
  FakeDisk& disk = disks[user];
  disk.device.secret = user;
  disk.device.secret.resize(kDeviceSecretSize);
  return windows_.emplace_back(
      network, disk, launch,
      disk.settings.value_or(Settings{.name = user, .seen_how_to_play = true}));
}

void SimulatedWindows::kill(const SimulatedWindow& window) {
  windows_.remove_if([&](const SimulatedWindow& one) { return &one == &window; });
}

void SimulatedWindows::wait(Duration length) {
  for (const Time end = network.now() + length; network.now() < end;) {
    network.pass(kSimulatedFrame);
    for (SimulatedWindow& window : windows_) window.step();
  }
}

bool SimulatedWindows::wait_until(const std::function<bool()>& condition) {
  for (const Time end = network.now() + std::chrono::minutes(1); network.now() < end;) {
    if (condition()) return true;
    wait(kSimulatedFrame);
  }
  return false;
}

bool SimulatedWindows::comes_to_show(SimulatedWindow& window, const std::string& text) {
  return wait_until([&] { return window.shows(text); });
}

}  // namespace catfish::gui
