#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace catfish::gui {

/// The text of a field with its cursor and selection. Positions count code points, and the
/// cursor rests only between grapheme clusters.
class TextBuffer {
 public:
  explicit TextBuffer(std::size_t max_length, std::string_view text = {}, bool multiline = false);

  std::string text() const;
  /// Replaces everything and puts the cursor at the end.
  void set_text(std::string_view text);
  const std::u32string& characters() const { return characters_; }
  bool empty() const { return characters_.empty(); }
  bool multiline() const { return multiline_; }
  bool full() const { return characters_.size() >= max_length_; }

  std::size_t cursor() const { return cursor_; }
  std::size_t selection_begin() const;
  std::size_t selection_end() const;
  std::string selection() const;

  /// Replaces the selection, and drops any cluster past the limit. A one-line field drops control
  /// codes. A multiline field turns a line ending into a newline, a tab into a space, and any other
  /// control code into U+FFFD.
  void insert(std::string_view text);
  void erase_before();
  void erase_after();
  void move_to(std::size_t position, bool select);
  void step(bool forward, bool select);
  /// Returns false, and stays, on the first or the last line.
  bool step_line(bool down, bool select);
  void select_all();

  std::size_t line_start(std::size_t position) const;
  std::size_t line_end(std::size_t position) const;

 private:
  std::u32string characters_;
  std::size_t cursor_ = 0;
  std::size_t anchor_ = 0;
  std::size_t max_length_;
  bool multiline_;
};

}  // namespace catfish::gui
