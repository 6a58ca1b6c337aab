#include <cmath>

#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

std::ptrdiff_t rows_scrolled(const Input& event, std::ptrdiff_t page) {
  if (const auto* scrolled = std::get_if<input::Scrolled>(&event)) {
    return scrolled->notches > 0 ? -1 : 1;
  }
  if (is_press(event, Key::Up)) return -1;
  if (is_press(event, Key::Down)) return 1;
  return is_press(event, Key::PageUp) ? -page : is_press(event, Key::PageDown) ? page : 0;
}

void scroll_bar(Ui& ui, Rect whole, const std::string& id, std::size_t count, std::size_t visible,
                std::size_t& first) {
  const auto last = static_cast<std::ptrdiff_t>(count - visible);
  const auto go_to = [&first, last](std::ptrdiff_t row) {
    first = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(row, 0, last));
  };
  const auto on_input = [=, &first](const Input& event) {
    const std::ptrdiff_t rows = rows_scrolled(event, static_cast<std::ptrdiff_t>(visible));
    go_to(static_cast<std::ptrdiff_t>(first) + rows);
    return rows != 0;
  };
  ui.add({.id = id, .rect = whole, .on_input = on_input, .focusable = false});

  const Rect bar = whole.cut_right(kScrollBar);
  const float row = bar.height / static_cast<float>(count);
  const auto drag = [=](Point at, bool /*first*/) {
    go_to(std::lround((at.y - bar.y) / row - static_cast<float>(visible) / 2));
  };
  const ControlState state =
      ui.add({.id = id + " bar", .rect = bar, .drag = drag, .on_input = on_input});
  const Rect thumb{bar.x, bar.y + row * static_cast<float>(first), bar.width,
                   row * static_cast<float>(visible)};
  ui.canvas().fill(bar, theme::kSand, kScrollBar / 2);
  ui.canvas().fill(thumb, state.hovered ? theme::kWater : theme::kShallows, kScrollBar / 2);
  if (state.focused) focus_ring(ui.canvas(), thumb, kScrollBar / 2);
}

}  // namespace

void list(Ui& ui, Rect rect, const std::string& id, std::size_t count, float row_height,
          std::size_t& first, const std::function<void(std::size_t, Rect)>& show_row) {
  const auto fitting = static_cast<std::size_t>((rect.height + kRowGap) / (row_height + kRowGap));
  const std::size_t visible = std::min(count, std::max<std::size_t>(fitting, 1));
  first = std::min(first, count - visible);
  if (visible < count) {
    scroll_bar(ui, rect, id, count, visible, first);
    rect.cut_right(kScrollBar, kRowGap);
  }
  for (std::size_t index = first; index < first + visible; ++index) {
    show_row(index, rect.cut_top(row_height, kRowGap));
  }
}

void panel(Canvas& canvas, Rect rect) {
  canvas.fill(rect.moved({0, 5}), theme::kShadow, 22);
  canvas.fill(rect, theme::kPaper, 22);
}

void draw_square(Canvas& canvas, const Picture& picture, Rect room, float opacity) {
  const float side = std::min(room.width, room.height);
  canvas.picture(picture, Rect::around(room.centre(), {side, side}), {.opacity = opacity});
}

void badge(Canvas& canvas, Rect& row, const std::string& label, Colour colour) {
  const TextStyle style{15, theme::kWhite, Align::Centre, true};
  const float width = canvas.text_width(label, style) + 18;
  const Rect pill = Rect::around(row.cut_right(width, 6).centre(), {width, 24});
  canvas.fill(pill, colour, 12);
  write(canvas, label, pill, style);
}

void pill(Canvas& canvas, Point centre, float widest, const std::string& line,
          const TextStyle& style, Colour colour) {
  const float height = style.size * 1.8F;
  const Rect rect =
      Rect::around(centre, {std::min(canvas.text_width(line, style) + height + 1, widest), height});
  canvas.fill(rect, colour, height / 2);
  write(canvas, line, rect.inset(height / 2, 0),
        {style.size, style.colour, Align::Centre, style.bold});
}

Rect dialog(Ui& ui, Size room, const std::string& title, Action dismiss) {
  constexpr float kTitleHeight = 40;
  Canvas& canvas = ui.canvas();
  ui.begin_modal(std::move(dismiss));
  canvas.fill(canvas.bounds(), theme::kNight.faded(0.55F), 0);
  Rect inner = Rect::around(canvas.bounds().centre(),
                            {room.width, room.height + kTitleHeight + theme::kGap});
  panel(canvas, inner.inset(-theme::kMargin));
  write(canvas, title, inner.cut_top(kTitleHeight, theme::kGap),
        {.size = theme::kHeadingText, .bold = true});
  return inner;
}

void answer_row(Ui& ui, Rect row, const std::vector<Answer>& answers) {
  float width = -theme::kGap;
  for (const Answer& answer : answers)
    width += button_width(ui.canvas(), answer.label) + theme::kGap;
  row = row.cut_right(width);
  for (const Answer& answer : answers) {
    button(ui, row.cut_left(button_width(ui.canvas(), answer.label), theme::kGap), answer.label,
           answer.action,
           {.look = answer.look,
            .enabled = answer.enabled,
            .is_default = answer.look == Look::Primary});
  }
}

Rect question_dialog(Ui& ui, const std::string& title, const std::string& text,
                     const std::vector<Answer>& answers, float extra_height) {
  constexpr float kWidth = 600;
  const float height = std::min(wrapped_height(ui.canvas(), text, kWidth), 440.F);
  const float gap = extra_height > 0 ? theme::kGap : 0;
  Rect room =
      dialog(ui, {kWidth, height + gap + extra_height + theme::kMargin + theme::kControlHeight},
             title, answers.front().action);
  write_wrapped(ui.canvas(), text, room.cut_top(height, gap));
  const Rect extra = room.cut_top(extra_height, theme::kMargin);
  answer_row(ui, room, answers);
  return extra;
}

}  // namespace catfish::gui
