#include "tests/client/gui/support/driver.hpp"

#include <stdexcept>

#include "client/gui/base/measuring_canvas.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {

void Driver::give(const Input& event) {
  harness_->stack.handle(event, *canvas_, harness_->now);
  harness_->advance();
  if (const std::optional<Selection> asked = std::exchange(harness_->asked_for, std::nullopt)) {
    give(input::Pasted{harness_->selections[*asked]});
  }
}

void Driver::click(const std::string& id) {
  click_at(place_of(id).centre());
  give(input::PointerMoved{{-1, -1}});
}

void Driver::click_at(Point at) {
  give(input::PointerDown{at});
  give(input::PointerUp{at});
}

void Driver::point_at(const std::string& id) {
  give(input::PointerMoved{place_of(id).centre()});
}

Rect Driver::place_of(const std::string& id) {
  const std::vector<Control> all = controls();
  const auto found = std::ranges::find(all, id, &Control::id);
  if (found == all.end()) throw std::runtime_error("no control is called " + id);
  return found->rect;
}

void Driver::press(Key key, bool shift) {
  give(input::KeyDown{key, shift});
  give(input::KeyUp{key});
}

void Driver::type(const std::string& text) {
  for (const char32_t letter : text::decode(text)) give(input::Typed{letter});
}

void Driver::paste(const std::string& text) {
  harness_->selections[Selection::Copied] = text;
  press(Key::Paste);
}

void Driver::tab_to(const std::string& id) {
  for (std::size_t left = controls().size(); !harness_->stack.ui().is_focused(id); --left) {
    if (left == 0) throw std::runtime_error("Tab never reaches " + id);
    press(Key::Tab);
  }
}

std::vector<Control> Driver::controls() {
  MeasuringCanvas measuring(*canvas_);
  harness_->stack.show(measuring, harness_->now);
  return harness_->stack.ui().controls();
}

bool Driver::has(const std::string& id) {
  return std::ranges::count(controls(), id, &Control::id) > 0;
}

}  // namespace catfish::gui
