#include "client/gui/base/text_layout.hpp"

#include <cmath>

#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

std::string with_ellipsis(const Canvas& canvas, std::string_view line, float width,
                          const TextStyle& style) {
  std::u32string letters = text::decode(line);
  while (!letters.empty() && canvas.text_width(text::encode(letters) + "…", style) > width) {
    letters.pop_back();
  }
  return text::encode(letters) + "…";
}

/// Chinese punctuation may not start a line, nor an opening bracket end one.
bool may_break_between(char32_t before, char32_t after) {
  if (std::u32string_view(U" ，。、；：！？）”》…").find(after) != std::u32string_view::npos ||
      std::u32string_view(U"（“《").find(before) != std::u32string_view::npos) {
    return false;
  }
  return before == U' ' || text::is_wide(before) || text::is_wide(after);
}

/// How many letters of `rest` go on the next line.
std::size_t line_length(const Canvas& canvas, std::u32string_view rest, float width,
                        const TextStyle& style) {
  std::size_t last_break = 0;
  for (std::size_t length = 1; length <= rest.size(); ++length) {
    const char32_t last = rest[length - 1];
    if (last == U'\n') return length;
    if (last != U' ' && length > 1 &&
        canvas.text_width(text::encode(rest.substr(0, length)), style) > width) {
      return last_break != 0 ? last_break : length - 1;
    }
    if (length < rest.size() && may_break_between(last, rest[length])) last_break = length;
  }
  return rest.size();
}

}  // namespace

float write(Canvas& canvas, std::string_view line, Rect box, const TextStyle& style) {
  TextStyle fitted = style;
  while (canvas.text_width(line, fitted) > box.width && fitted.size - 1 >= style.size * 0.75F) {
    fitted.size -= 1;
  }
  const std::string shown = canvas.text_width(line, fitted) > box.width
                                ? with_ellipsis(canvas, line, box.width, fitted)
                                : std::string(line);
  const float x = style.align == Align::Left    ? box.x
                  : style.align == Align::Right ? box.right()
                                                : box.centre().x;
  canvas.text(shown, {x, box.centre().y}, fitted);
  return canvas.text_width(shown, fitted);
}

std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, float width,
                              const TextStyle& style) {
  const std::u32string letters = text::decode(text);
  std::vector<std::string> lines;
  for (std::u32string_view rest = letters; !rest.empty();) {
    const std::size_t length = line_length(canvas, rest, width, style);
    lines.push_back(text::trim(text::encode(rest.substr(0, length))));
    rest.remove_prefix(length);
  }
  return lines;
}

float wrapped_height(const Canvas& canvas, std::string_view text, float width,
                     const TextStyle& style) {
  return static_cast<float>(wrap(canvas, text, width, style).size()) * line_height(style);
}

float write_wrapped(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style) {
  std::vector<std::string> lines = wrap(canvas, text, box.width, style);
  const auto room = static_cast<std::size_t>(std::max(1.F, (box.height + 1) / line_height(style)));
  if (lines.size() > room) {
    lines.resize(room);
    lines.back() = with_ellipsis(canvas, lines.back(), box.width, style);
  }
  for (const std::string& line : lines) write(canvas, line, box.cut_top(line_height(style)), style);
  return static_cast<float>(lines.size()) * line_height(style);
}

}  // namespace catfish::gui
