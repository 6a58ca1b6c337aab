#include "client/gui/arena/class_parts.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/screens/message_dialog.hpp"
#include "client/gui/screens/rules_in_pictures.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {
namespace {

class ClassScreen final : public Screen {
 public:
  using Screen::Screen;

  Time next_change(Time now) const override {
    return next_class_tick(context().app.session.class_state, now);
  }

  bool handle(const Input& event, Time /*now*/) override {
    if (!is_press(event, Key::Escape)) return false;
    context().give(command::Open{screen::ConfirmLeaveClass{}});
    return true;
  }

  void show(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    const client::ClassState& class_state = *context().app.session.class_state;
    canvas.picture(art::pond(), canvas.bounds(), {});
    const Rect paper = Rect::around(
        canvas.bounds().centre(),
        {std::min(canvas.size().width - 40, 1000.F), std::min(canvas.size().height - 12, 680.F)});
    panel(canvas, paper);
    Rect room = paper.inset(theme::kMargin, 16);
    show_pupil(canvas, room.cut_top(124, 10), class_state);
    if (class_state.phase == client::ClassPhase::Countdown) {
      return draw_class_countdown(canvas, room, class_state, ui.now());
    }
    draw_rules_in_pictures(canvas, room, class_state.game.rules.baskets);
  }

 private:
  void show_pupil(Canvas& canvas, Rect row, const client::ClassState& class_state) const {
    draw_square(canvas, art::cat(context().settings.avatar, art::Mood::Happy),
                row.cut_left(row.height, 16));
    Rect top = row.cut_top(54);
    write(canvas, class_in_brief(class_state), top.cut_right(top.width / 2),
          {19, theme::kFaintInk, Align::Right});
    write(canvas, tr("You're in"), top, {42, theme::kWater, Align::Left, true});
    const std::string& given_name = context().app.session.server.status.our_name;
    write(canvas, given_name.empty() ? player_name(context().settings) : given_name,
          row.cut_top(42), {.size = 32, .bold = true});
    if (class_state.phase != client::ClassPhase::Gathering) return;
    write(canvas, tr("Waiting for the host to start..."), row, {19, theme::kFaintInk});
  }
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Class& /*id*/) {
  return std::make_unique<ClassScreen>(context);
}

std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmLeaveClass& /*id*/) {
  return make_message(
      context, tr("Leave the class?"),
      tr("You keep your points if you come back with the same name."),
      {{tr("Stay"), {}}, {tr("Leave"), context.gives(command::LeaveServer{}), Look::Danger}});
}

}  // namespace catfish::gui
