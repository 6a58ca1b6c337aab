#include "client/gui/screens/page.hpp"

#include "client/gui/art/art.hpp"

namespace catfish::gui {

bool Page::handle(const Input& event, Time /*now*/) {
  if (!is_press(event, Key::Escape)) return false;
  go_back();
  return true;
}

Page::Sheet Page::sheet(Ui& ui, const std::string& title, const std::string& aside, Size most) {
  Canvas& canvas = ui.canvas();
  canvas.picture(art::pond(), canvas.bounds(), {});
  // The margin gives way first when the StatusBar takes its strip.
  const Rect room = canvas.bounds().inset(20, canvas.size().height < kLeastCanvas.height ? 6 : 20);
  const Rect paper = Rect::around(
      room.centre(), {std::min(room.width, most.width), std::min(room.height, most.height)});
  panel(canvas, paper);

  Rect body = paper.inset(theme::kMargin, 18);
  Rect header = body.cut_top(46, 10);
  canvas.picture(art::fish(), header.cut_left(54, 12).inset(0, 5), {});
  show_header_buttons(ui, header);
  const TextStyle aside_style{19, theme::kFaintInk, Align::Right};
  const float aside_width =
      std::min(canvas.text_width(aside, aside_style) + 1, header.width * 0.6F);
  write(canvas, aside, header.cut_right(aside_width, theme::kGap), aside_style);
  write(canvas, title, header, {.size = 32, .bold = true});

  Rect footer = body.cut_bottom(theme::kControlHeight, theme::kGap);
  if (has_back_button()) {
    button(ui, footer.cut_left(110, theme::kGap), tr("Back"), [this] { go_back(); });
  }
  return {body, footer};
}

void Page::show_host_button(Ui& ui, Rect& header) const {
  if (!context().app.has_controls()) return;
  button_at_right(ui, header, tr("Host's controls"), context().opens(screen::HostPanel{}),
                  {.text_size = 19});
}

void Page::show_link_button(Ui& ui, Rect& header) const {
  if (context().app.session.server.fingerprint.empty() || context().app.is_on_private_server())
    return;
  details_button(ui, header, "link", context().opens(screen::LinkDetails{}));
}

void show_empty_note(Canvas& canvas, Rect room, const std::string& text) {
  const TextStyle style{19, theme::kFaintInk, Align::Centre};
  const float width = std::min(room.width - 20, 520.F);
  const float height = wrapped_height(canvas, text, width, style);
  const float cat = std::clamp(room.height - height - 16, 0.F, 110.F);
  Rect block = Rect::around(room.centre(), {width, cat + 8 + height});
  const Point cat_centre = block.cut_top(cat, 8).centre();
  if (cat >= 50) {
    canvas.picture(art::cat(art::Avatar::Cream, art::Mood::Asleep),
                   Rect::around(cat_centre, {cat, cat}), {});
  }
  write_wrapped(canvas, text, block, style);
}

TwoLines two_lines(Rect row) {
  Rect lines = Rect::around(row.centre(), {row.width, 52});
  const Rect top = lines.cut_top(28);
  return {top, lines};
}

void details_button(Ui& ui, Rect& row, const std::string& id, Action action) {
  constexpr TextStyle kQuiet{15, theme::kFaintInk, Align::Centre};
  const std::string label = tr("Details");
  const float width = ui.canvas().text_width(label, kQuiet) + 20;
  const Rect rect = Rect::around(row.cut_right(width, 8).centre(), {width, 36});
  row_button(ui, rect, id, std::move(action), theme::kPaper);
  write(ui.canvas(), label, rect, kQuiet);
}

void button_at_right(Ui& ui, Rect& row, const std::string& label, Action action,
                     const ButtonOptions& options) {
  const Rect rect = row.cut_right(button_width(ui.canvas(), label, options.text_size), 10);
  button(ui, rect, label, std::move(action), options);
}

}  // namespace catfish::gui
