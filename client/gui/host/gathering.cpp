#include "client/gui/host/gathering.hpp"

#include "client/gui/arena/arena_parts.hpp"
#include "client/gui/arena/class_parts.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/host/paged_grid.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {
namespace {

void show_chip(Ui& ui, Rect chip, const client::Pupil& pupil, const Context& context) {
  Canvas& canvas = ui.canvas();
  canvas.fill(chip, theme::kPaper, theme::kRadius);
  if (context.app.has_controls()) {
    // The keyboard's way to a rename is the list of people, so that Tab soon reaches Start.
    const ControlState state = ui.add({.id = "pupil " + std::to_string(pupil.id),
                                       .rect = chip,
                                       .press = context.opens(screen::RenameGuest{pupil.id}),
                                       .focusable = false});
    if (state.hovered) canvas.outline(chip, theme::kGoldfish, theme::kRadius, 3);
  }
  chip = chip.inset(5, 3);
  draw_square(canvas, art::cat(pupil.avatar.value_or(Avatar::Ginger), art::Mood::Waiting),
              chip.cut_left(chip.height, 4));
  write_name(canvas, pupil.name, pupil.tag, chip, {.size = 20});
}

}  // namespace

void show_gathering(Ui& ui, Rect room, const Context& context, std::size_t page) {
  Canvas& canvas = ui.canvas();
  const client::ClassState& class_state = *context.app.session.class_state;
  Rect heading = room.cut_top(52, 4).inset(4, 0);
  write(canvas, class_in_brief(class_state), heading.cut_right(heading.width * 0.55F),
        {22, theme::kFoam, Align::Right});
  write(canvas, trn("{0} pupil", "{0} pupils", class_state.pupil_count), heading,
        {36, theme::kSun, Align::Left, true});
  canvas.fill(room, theme::kWater, theme::kRadius);
  room = room.inset(4);
  if (class_state.pupils.empty()) {
    room = Rect::around(room.centre(), {room.width - 40, std::min(room.height, 260.F)});
    const Rect words = room.cut_bottom(80, 8);
    draw_square(canvas, art::cat(Avatar::Cream, art::Mood::Fishing), room);
    write_wrapped(canvas, tr("Each name appears here as soon as that pupil has joined."), words,
                  {26, theme::kPaper, Align::Centre, true});
    return;
  }
  PagedGrid{room, {172, 44}, PagedGrid::Order::ByRow}.show(
      class_state.pupils.size(), page, [&](std::size_t index, Rect cell) {
        show_chip(ui, cell.inset(3), class_state.pupils[index], context);
      });
}

}  // namespace catfish::gui
