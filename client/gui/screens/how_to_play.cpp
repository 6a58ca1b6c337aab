#include "client/gui/screens/page.hpp"
#include "client/gui/screens/rules_in_pictures.hpp"

namespace catfish::gui {
namespace {

class HowToPlayScreen final : public Page {
 public:
  explicit HowToPlayScreen(Context context)
      : Page(context),
        is_clever_(context.app.session.match && context.app.session.match->summary.rules.baskets) {}

  void show(Ui& ui) override {
    auto [body, footer] = sheet(ui, tr("How to play"), "", {1000, 680});
    draw_rules_in_pictures(ui.canvas(), body, is_clever_);
    choice(ui, Rect::around(footer.centre() - Point{40, 0}, {420, footer.height}), "lessons",
           {tr("Quick and Classic"), tr("Clever")}, is_clever_ ? 1 : 0,
           [this](std::size_t index) { is_clever_ = index == 1; });
    button(ui, footer.cut_right(200), tr("Got it"), [this] { go_back(); },
           {.look = Look::Primary, .is_default = true});
  }

 private:
  void show_header_buttons(Ui& ui, Rect& header) override {
    if (!is_clever_) return;
    toggle(ui, header.cut_right(260), tr("Teach me as I play"), context().settings.teach_clever);
  }

  bool is_clever_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::HowToPlay& /*id*/) {
  context.settings.seen_how_to_play = true;
  return std::make_unique<HowToPlayScreen>(context);
}

}  // namespace catfish::gui
