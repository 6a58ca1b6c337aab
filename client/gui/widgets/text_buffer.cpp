#include "client/gui/widgets/text_buffer.hpp"

#include <algorithm>

#include "common/text/clusters.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

std::u32string fit_for_a_field(std::string_view typed, bool multiline) {
  std::u32string letters;
  char32_t previous = 0;
  for (const char32_t letter : text::decode(typed)) {
    const bool ends_line = letter == U'\n' || letter == U'\r' || letter == U'\u2028';
    if (!text::is_control(letter)) {
      letters += letter;
    } else if (multiline && (letter != U'\n' || previous != U'\r')) {
      // A control code is replaced and not dropped, or "1", a tab and "0" would become the card 10.
      letters += ends_line ? U'\n' : letter == U'\t' ? U' ' : text::kReplacement;
    }
    previous = letter;
  }
  return letters;
}

}  // namespace

TextBuffer::TextBuffer(std::size_t max_length, std::string_view text, bool multiline)
    : max_length_(max_length), multiline_(multiline) {
  insert(text);
}

std::string TextBuffer::text() const {
  return text::encode(characters_);
}

void TextBuffer::set_text(std::string_view text) {
  select_all();
  insert(text);
}

std::size_t TextBuffer::selection_begin() const {
  return std::min(cursor_, anchor_);
}

std::size_t TextBuffer::selection_end() const {
  return std::max(cursor_, anchor_);
}

std::string TextBuffer::selection() const {
  return text::encode(characters_.substr(selection_begin(), selection_end() - selection_begin()));
}

void TextBuffer::insert(std::string_view text) {
  const std::size_t at = selection_begin();
  characters_.erase(at, selection_end() - at);
  std::u32string added = fit_for_a_field(text, multiline_);
  added.resize(text::cluster_start(added, max_length_ - characters_.size()));
  characters_.insert(at, added);
  move_to(at + added.size(), false);
}

void TextBuffer::erase_before() {
  if (cursor_ == anchor_) step(false, true);
  insert("");
}

void TextBuffer::erase_after() {
  if (cursor_ == anchor_) step(true, true);
  insert("");
}

void TextBuffer::move_to(std::size_t position, bool select) {
  cursor_ = text::cluster_end(characters_, position);
  if (!select) anchor_ = cursor_;
}

void TextBuffer::step(bool forward, bool select) {
  if (!select && cursor_ != anchor_) {
    return move_to(forward ? selection_end() : selection_begin(), false);
  }
  move_to(forward ? cursor_ + 1
                  : text::cluster_start(characters_, cursor_ - std::min<std::size_t>(cursor_, 1)),
          select);
}

void TextBuffer::select_all() {
  anchor_ = 0;
  cursor_ = characters_.size();
}

std::size_t TextBuffer::line_start(std::size_t position) const {
  return position == 0 ? 0 : characters_.rfind(U'\n', position - 1) + 1;
}

std::size_t TextBuffer::line_end(std::size_t position) const {
  return std::min(characters_.find(U'\n', position), characters_.size());
}

bool TextBuffer::step_line(bool down, bool select) {
  const std::size_t start = line_start(cursor_);
  if (down ? line_end(cursor_) == characters_.size() : start == 0) return false;
  const std::size_t target = down ? line_end(cursor_) + 1 : line_start(start - 1);
  move_to(std::min(target + cursor_ - start, line_end(target)), select);
  return true;
}

}  // namespace catfish::gui
