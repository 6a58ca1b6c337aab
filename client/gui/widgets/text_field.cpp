#include <algorithm>
#include <cmath>

#include "client/gui/widgets/widgets.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr TextStyle kFieldText;
constexpr float kFieldLine = 28;

/// Where the letters of a field lie, scrolled so that the cursor shows.
class FieldLayout {
 public:
  FieldLayout(const Canvas& canvas, Rect inner, const TextBuffer& buffer, bool secret, bool focused)
      : canvas_(&canvas), buffer_(&buffer), secret_(secret) {
    const std::size_t rows =
        buffer.multiline() ? static_cast<std::size_t>(inner.height / kFieldLine) : 1;
    const std::size_t shown = focused ? buffer.cursor() : 0;
    starts_ = {buffer.line_start(shown)};
    while (starts_.size() < rows && starts_.front() > 0) {
      starts_.insert(starts_.begin(), buffer.line_start(starts_.front() - 1));
    }
    while (starts_.size() < rows && buffer.line_end(starts_.back()) < buffer.characters().size()) {
      starts_.push_back(buffer.line_end(starts_.back()) + 1);
    }
    const float overflow = width(buffer.line_start(shown), shown) - inner.width + 3;
    origin_ = {inner.x - std::max(overflow, 0.F),
               inner.centre().y - static_cast<float>(rows) * kFieldLine / 2};
  }

  const std::vector<std::size_t>& starts() const { return starts_; }

  std::string letters(std::size_t from, std::size_t to) const {
    return text::encode(secret_ ? std::u32string(to - from, U'•')
                                : buffer_->characters().substr(from, to - from));
  }

  /// The stretch between two positions of a row.
  Rect span(std::size_t row, std::size_t from, std::size_t to) const {
    const float left = width(starts_[row], from);
    return {origin_.x + left, origin_.y + static_cast<float>(row) * kFieldLine,
            width(starts_[row], to) - left, kFieldLine};
  }

  std::size_t position_at(Point at) const {
    const auto last_row = static_cast<float>(starts_.size() - 1);
    const std::size_t start = starts_[static_cast<std::size_t>(
        std::clamp((at.y - origin_.y) / kFieldLine, 0.F, last_row))];
    std::size_t low = start;
    for (std::size_t high = buffer_->line_end(start); low < high;) {
      const std::size_t middle = (low + high) / 2;
      if (origin_.x + (width(start, middle) + width(start, middle + 1)) / 2 < at.x) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

 private:
  float width(std::size_t from, std::size_t to) const {
    return canvas_->text_width(letters(from, to), kFieldText);
  }

  const Canvas* canvas_;
  const TextBuffer* buffer_;
  bool secret_;
  std::vector<std::size_t> starts_;
  Point origin_;
};

bool edit_by_key(TextBuffer& buffer, const input::KeyDown& down, Clipboard& clipboard,
                 const FieldOptions& options) {
  switch (down.key) {
    case Key::Left:
    case Key::Right: buffer.step(down.key == Key::Right, down.shift); return true;
    case Key::Up:
    case Key::Down: return buffer.step_line(down.key == Key::Down, down.shift);
    case Key::Home: buffer.move_to(buffer.line_start(buffer.cursor()), down.shift); return true;
    case Key::End: buffer.move_to(buffer.line_end(buffer.cursor()), down.shift); return true;
    case Key::Backspace: buffer.erase_before(); return true;
    case Key::Delete: buffer.erase_after(); return true;
    case Key::SelectAll: buffer.select_all(); return true;
    case Key::Paste: buffer.insert(clipboard.read()); return true;
    case Key::Copy:
    case Key::Cut:
      if (options.secret || buffer.selection().empty()) return true;
      clipboard.write(buffer.selection());
      if (down.key == Key::Cut) buffer.insert("");
      return true;
    case Key::Enter:
      if (buffer.multiline()) buffer.insert("\n");
      if (options.on_enter && !down.repeat) options.on_enter();
      return buffer.multiline() || options.on_enter;
    case Key::Space: return true;
    default: return false;
  }
}

bool edit(TextBuffer& buffer, const Input& event, Clipboard& clipboard,
          const FieldOptions& options) {
  const std::u32string before = buffer.characters();
  const auto* typed = std::get_if<input::Typed>(&event);
  const auto* down = std::get_if<input::KeyDown>(&event);
  if (typed != nullptr) buffer.insert(text::encode({&typed->character, 1}));
  const bool used =
      typed != nullptr || (down != nullptr && edit_by_key(buffer, *down, clipboard, options));
  if (options.on_change && buffer.characters() != before) options.on_change();
  return used;
}

void draw_rows(Canvas& canvas, const FieldLayout& layout, const TextBuffer& buffer, bool focused) {
  for (std::size_t row = 0; row < layout.starts().size(); ++row) {
    const std::size_t start = layout.starts()[row];
    const std::size_t end = buffer.line_end(start);
    const auto within = [&](std::size_t position) { return std::clamp(position, start, end); };
    if (focused) {
      canvas.fill(
          layout.span(row, within(buffer.selection_begin()), within(buffer.selection_end())),
          theme::kShallows.faded(0.4F), 2);
    }
    const Rect line = layout.span(row, start, end);
    canvas.text(layout.letters(start, end), {line.x, line.centre().y}, kFieldText);
    if (focused && within(buffer.cursor()) == buffer.cursor()) {
      canvas.fill(layout.span(row, buffer.cursor(), buffer.cursor()).inset(-1, 1), theme::kInk, 0);
    }
  }
}

}  // namespace

void text_field(Ui& ui, Rect rect, const std::string& id, TextBuffer& buffer,
                const FieldOptions& options) {
  Canvas& canvas = ui.canvas();
  const Rect inner = rect.inset(12, 4);
  const FieldLayout layout(canvas, inner, buffer, options.secret, ui.is_focused(id));
  const ControlState state = ui.add(
      {.id = id,
       .rect = rect,
       .drag = [&buffer, layout](Point at,
                                 bool first) { buffer.move_to(layout.position_at(at), !first); },
       .on_input = [&buffer, &clipboard = ui.clipboard(), options](
                       const Input& event) { return edit(buffer, event, clipboard, options); },
       .takes_text = true});
  canvas.fill(rect, theme::kWhite, 10);
  canvas.outline(rect, state.focused || state.hovered ? theme::kWater : rgb(0xC9BFA6), 10,
                 state.focused ? 3 : 2);
  if (buffer.empty()) {
    const Rect first_row = layout.span(0, 0, 0);
    write(canvas, options.hint, {inner.x + 3, first_row.y, inner.width - 3, first_row.height},
          {.size = 19, .colour = theme::kFaintInk.faded(0.8F)});
  }
  canvas.clip(inner.inset(-2, 0));
  draw_rows(canvas, layout, buffer, state.focused);
  canvas.clip(std::nullopt);
}

}  // namespace catfish::gui
