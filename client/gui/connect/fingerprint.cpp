#include "client/gui/connect/fingerprint.hpp"

#include "client/gui/base/text_layout.hpp"

namespace catfish::gui {

void draw_fingerprint(Canvas& canvas, Rect row, const std::string& caption,
                      const std::string& fingerprint) {
  canvas.fill(row, theme::kSand.faded(0.55F), theme::kRadius);
  row = row.inset(14, 0);
  write(canvas, caption, row.cut_left(130, 8), {theme::kSmallText, theme::kFaintInk});
  write(canvas, fingerprint, row, {.size = 24, .bold = true});
}

}  // namespace catfish::gui
