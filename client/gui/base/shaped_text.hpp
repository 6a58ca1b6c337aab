#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "client/gui/base/canvas.hpp"

using PangoLayout = struct _PangoLayout;  // NOLINT(bugprone-reserved-identifier)

namespace catfish::gui {

/// Text that Pango has shaped and broken into lines, for one size in pixels. Lengths are in units
/// unless they say otherwise, and start at the left edge. Positions count code points.
class ShapedText {
 public:
  struct PixelBox {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
  };

  struct Line {
    std::string text;  ///< With what an ellipsis hides.
    float left = 0;
    float width = 0;
    /// What it may paint, from its left end at half the height of its capitals. Marks that are
    /// piled higher than any script needs fall outside.
    PixelBox ink;
  };

  struct Span {
    float left = 0;
    float right = 0;
  };

  /// Takes over the reference to `layout`. `scale` is pixels a unit.
  ShapedText(PangoLayout* layout, const TextStyle& style, float scale);

  /// Differs for each one that is made.
  std::uint64_t id() const { return id_; }
  const std::vector<Line>& lines() const { return lines_; }
  float width() const { return width_; }
  float line_height() const { return line_height_; }
  float height() const { return line_height_ * static_cast<float>(lines_.size()); }
  /// How many characters no installed font has.
  int missing_glyphs() const;

  /// `part` of a line's ink. Emoji keep their own colours, and the alpha of `colour` is not used.
  Bitmap paint(std::size_t line, PixelBox part, Colour colour) const;

  // The rest are for text of one line.
  float cursor_x(std::size_t position) const;
  std::size_t position_at(float x) const;
  /// More than one where the direction of writing changes between the two positions.
  std::vector<Span> spans(std::size_t from, std::size_t to) const;

 private:
  float to_units(int pango_length) const;
  int byte_index(std::size_t position) const;
  std::size_t position_of(int index, int characters_after) const;

  std::unique_ptr<PangoLayout, void (*)(void*)> layout_;
  std::uint64_t id_;
  float scale_;
  float line_height_;
  int baseline_;  ///< In pixels below the middle of the capitals.
  float width_ = 0;
  std::vector<Line> lines_;
};

}  // namespace catfish::gui
