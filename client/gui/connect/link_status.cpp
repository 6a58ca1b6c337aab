#include "client/gui/connect/link_status.hpp"

#include "client/gui/art/art.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {

void show_link_label(Ui& ui, Rect& header, const Context& context) {
  if (context.app.is_on_private_server()) return;
  Canvas& canvas = ui.canvas();
  const std::string label = tr("Encrypted");
  const TextStyle style{15, theme::kWater, Align::Left, true};
  Rect rect = header.cut_right(canvas.text_width(label, style) + 39, 8).inset(0, 5);
  row_button(ui, rect, "link", context.opens(screen::LinkDetails{}), theme::kPaper);
  rect = rect.inset(6, 0);
  canvas.picture(art::symbol(art::Symbol::Padlock, style.colour),
                 Rect::around(rect.cut_left(22, 4).centre(), {22, 22}), {});
  write(canvas, label, rect, style);
}

void show_link_icon(Ui& ui, Rect& bar, const Context& context) {
  if (context.app.is_on_private_server()) return;
  icon_button(ui, bar.cut_right(bar.height, 2), art::symbol(art::Symbol::Padlock, theme::kPaper),
              tr("Encrypted"), context.opens(screen::LinkDetails{}));
}

void draw_fingerprint(Canvas& canvas, Rect row, const std::string& caption,
                      const std::string& fingerprint) {
  canvas.fill(row, theme::kSand.faded(0.55F), theme::kRadius);
  row = row.inset(14, 0);
  write(canvas, caption, row.cut_left(130, 8), {theme::kSmallText, theme::kFaintInk});
  write(canvas, fingerprint, row, {.size = 24, .bold = true});
}

}  // namespace catfish::gui
