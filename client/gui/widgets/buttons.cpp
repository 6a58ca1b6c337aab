#include <array>
#include <cmath>

#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

struct Paint {
  Colour face;
  Colour ink;
};

Paint paint_of(Look look) {
  switch (look) {
    case Look::Primary: return {theme::kGoldfish, theme::kInk};
    case Look::Danger: return {theme::kBerry, theme::kWhite};
    case Look::Glass: return {theme::kWhite.faded(0.13F), theme::kPaper};
    case Look::Plain: break;
  }
  return {theme::kSand, theme::kInk};
}

Colour shaded_for(Colour face, ControlState state) {
  if (state.pressed) return mix(face, theme::kInk, 0.14F);
  return state.hovered ? mix(face, theme::kWhite, face.alpha == 255 ? 0.35F : 0.16F) : face;
}

}  // namespace

void focus_ring(Canvas& canvas, Rect rect, float radius) {
  // The ring has two colours, so that it shows on paper and on water.
  canvas.outline(rect.inset(-5), theme::kSun, radius + 5, 3);
  canvas.outline(rect.inset(-2.5F), theme::kInk, radius + 2.5F, 2.5F);
}

ControlState button(Ui& ui, Rect rect, const std::string& label, Action action,
                    const ButtonOptions& options) {
  Canvas& canvas = ui.canvas();
  Paint paint = paint_of(options.look);
  ControlState state;
  if (options.enabled) {
    state = ui.add({.id = options.id.empty() ? label : options.id,
                    .rect = rect,
                    .press = std::move(action),
                    .is_default = options.is_default});
  } else {
    paint = options.look == Look::Glass ? Paint{theme::kWhite.faded(0.05F), theme::kShallows}
                                        : Paint{theme::kSand.faded(0.55F), rgb(0x93A5A8)};
  }
  Rect face = rect;
  if (options.look != Look::Glass && options.enabled) {
    canvas.fill(rect, mix(paint.face, theme::kInk, 0.25F), theme::kRadius);
    face.height -= 4;
    face.y += state.pressed ? 3.F : 0.F;
  }
  canvas.fill(face, shaded_for(paint.face, state), theme::kRadius);
  if (state.focused) focus_ring(canvas, rect, theme::kRadius);
  if (!label.empty()) {
    write(canvas, label, face.inset(8, 0),
          {options.text_size, paint.ink, Align::Centre, options.look == Look::Primary});
  }
  return state;
}

void icon_button(Ui& ui, Rect rect, const Picture& icon, const std::string& name, Action action) {
  const ControlState state =
      button(ui, rect, "", std::move(action), {.look = Look::Glass, .id = name});
  const float side = std::min(rect.width, rect.height) - 12;
  ui.canvas().picture(icon, Rect::around(rect.centre(), {side, side}), {});
  if (!state.hovered && !state.focused) return;
  Canvas& canvas = ui.canvas();
  const TextStyle style{theme::kSmallText, theme::kPaper, Align::Centre};
  Rect tip =
      Rect::around({rect.centre().x, rect.y - 26}, {canvas.text_width(name, style) + 20, 30});
  tip.x = std::clamp(tip.x, 4.F, canvas.size().width - tip.width - 4);
  canvas.fill(tip, theme::kInk, 8);
  write(canvas, name, tip, style);
}

float button_width(const Canvas& canvas, const std::string& label, float text_size) {
  return std::max(104.F, canvas.text_width(label, {.size = text_size, .bold = true}) + 36);
}

void toggle(Ui& ui, Rect rect, const std::string& label, bool& value) {
  toggle(ui, rect, label, value, [&value] { value = !value; });
}

void toggle(Ui& ui, Rect rect, const std::string& label, bool value, Action flip, Colour ink) {
  Canvas& canvas = ui.canvas();
  const ControlState state = ui.add({.id = label, .rect = rect, .press = std::move(flip)});
  const Rect track = Rect::around(rect.cut_left(50, 10).centre(), {50, 28});
  canvas.fill(track, shaded_for(value ? theme::kLily : rgb(0x93A5A8), state), 14);
  const Point knob{value ? track.right() - 14 : track.x + 14, track.centre().y};
  canvas.fill(Rect::around(knob, {22, 22}), theme::kWhite, 11);
  if (value) {
    const std::array tick{knob + Point{-5, 0}, knob + Point{-1.5F, 4}, knob + Point{5, -4}};
    canvas.polyline(tick, theme::kLily, 2.5F);
  }
  if (state.focused) focus_ring(canvas, track, 14);
  write(canvas, label, rect, {.size = 19, .colour = ink});
}

void choice(Ui& ui, Rect rect, const std::string& id, const std::vector<std::string>& labels,
            std::size_t chosen, const std::function<void(std::size_t)>& choose) {
  Canvas& canvas = ui.canvas();
  canvas.fill(rect, theme::kSand, theme::kRadius);
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const Rect cell =
        rect.inset(3).column(static_cast<int>(index), static_cast<int>(labels.size()), 3);
    const ControlState state =
        ui.add({.id = id + " " + std::to_string(index), .rect = cell, .press = [choose, index] {
                  choose(index);
                }});
    const bool is_chosen = index == chosen;
    canvas.fill(cell, shaded_for(is_chosen ? theme::kWater : theme::kSand, state),
                theme::kRadius - 3);
    if (state.focused) focus_ring(canvas, cell, theme::kRadius - 3);
    write(canvas, labels[index], cell.inset(4, 0),
          {19, is_chosen ? theme::kWhite : theme::kInk, Align::Centre, is_chosen});
  }
}

ControlState add_slider(Ui& ui, Rect rect, Rect track, const std::string& id, int value,
                        Range range, const std::function<void(int)>& change) {
  const auto drag = [=](Point at, bool /*first*/) {
    const float share = std::clamp((at.x - track.x) / track.width, 0.F, 1.F);
    change(range.least +
           static_cast<int>(std::lround(share * static_cast<float>(range.most - range.least))));
  };
  const auto on_input = [=](const Input& event) {
    const int step = arrow_step(event);
    if (step != 0) change(std::clamp(value + step * range.step, range.least, range.most));
    return step != 0;
  };
  return ui.add({.id = id, .rect = rect, .drag = drag, .on_input = on_input});
}

void slider(Ui& ui, Rect rect, const std::string& id, int value, Range range,
            const std::function<void(int)>& change) {
  Canvas& canvas = ui.canvas();
  const Rect track = Rect::around(rect.centre(), {rect.width - 26, 8});
  const ControlState state = add_slider(ui, rect, track, id, value, range, change);
  const float filled = track.width * static_cast<float>(value - range.least) /
                       static_cast<float>(range.most - range.least);
  canvas.fill(track, rgb(0xB9C6C4), 4);
  canvas.fill({track.x, track.y, filled, track.height}, theme::kShallows, 4);
  const Rect knob = Rect::around({track.x + filled, track.centre().y}, {24, 24});
  canvas.fill(knob, shaded_for(theme::kGoldfish, state), 12);
  canvas.outline(knob, theme::kInk.faded(0.5F), 12, 1.5F);
  if (state.focused) focus_ring(canvas, knob, 12);
}

void row_button(Ui& ui, Rect rect, const std::string& id, Action action, Colour face) {
  const ControlState state = ui.add({.id = id, .rect = rect, .press = std::move(action)});
  ui.canvas().fill(rect, shaded_for(face, state), theme::kRadius);
  if (state.hovered) ui.canvas().outline(rect, theme::kGoldfish, theme::kRadius, 2.5F);
  if (state.focused) focus_ring(ui.canvas(), rect, theme::kRadius);
}

}  // namespace catfish::gui
