#include "client/gui/screens/pickers.hpp"

#include "client/gui/art/art.hpp"
#include "client/gui/model/levels.hpp"
#include "client/gui/screens/page.hpp"

namespace catfish::gui {
namespace {

std::string line_about(Level level) {
  if (level == Level::Cat) return tr("Takes the biggest catch");
  return level == Level::Kitten ? tr("Lays any card") : tr("Thinks ahead");
}

void show_level_row(Canvas& canvas, Rect row, Level level, bool chosen) {
  row = row.inset(8);
  draw_square(canvas, art::cat(avatar_of(level), chosen ? art::Mood::OnTurn : art::Mood::Waiting),
              row.cut_left(row.height, 10));
  row = Rect::around(row.centre(), {row.width, 88});
  write(canvas, name_of(level), row.cut_top(34), {.size = 23, .bold = true});
  write(canvas, line_about(level), row.cut_top(26, 4), kNote);
  for (int star = 0; star <= static_cast<int>(level); ++star) {
    canvas.picture(art::symbol(art::Symbol::Star, theme::kGoldfish), row.cut_left(24, 3), {});
  }
}

}  // namespace

void picture_card(Ui& ui, Rect rect, const std::string& id, bool chosen, Action action) {
  row_button(ui, rect, id, std::move(action), chosen ? theme::kFoam : theme::kSand);
  if (!chosen) return;
  const float side = std::clamp(rect.height / 4, 18.F, 36.F);
  ui.canvas().outline(rect, theme::kWater, theme::kRadius, side / 8);
  const Rect mark{rect.right() - side, rect.y, side, side};
  ui.canvas().fill(mark, theme::kWater, side / 2);
  ui.canvas().picture(art::symbol(art::Symbol::Tick, theme::kWhite), mark.inset(side / 5), {});
}

void pick_avatar(Ui& ui, Rect row, Avatar chosen, std::optional<Avatar> taken,
                 const std::function<void(Avatar)>& pick) {
  for (const Avatar avatar : {Avatar::Ginger, Avatar::Grey, Avatar::Calico, Avatar::Cream}) {
    const int index = static_cast<int>(avatar);
    const Rect cell = row.column(index, 4, 5);
    if (avatar != taken) {
      picture_card(ui, cell, "avatar " + std::to_string(index), avatar == chosen,
                   [=] { pick(avatar); });
    }
    draw_square(ui.canvas(), art::cat(avatar, art::Mood::Waiting), cell.inset(3),
                avatar == taken ? 0.2F : 1.F);
  }
}

void pick_level(Ui& ui, Rect room, const Rules& rules, std::optional<Level> chosen,
                const std::function<void(Level)>& pick) {
  const bool is_tall = room.height > room.width;
  const float row_height = (room.height - 20) / 3;
  for (const Level level : {Level::Kitten, Level::Cat, Level::Tiger}) {
    const int index = static_cast<int>(level);
    Rect cell = is_tall ? room.cut_top(row_height, 10) : room.column(index, 3, 5);
    if (level != Level::Cat && most_choices(rules) == 1) continue;
    picture_card(ui, cell, "level " + std::to_string(index), level == chosen, [=] { pick(level); });
    if (is_tall) {
      show_level_row(ui.canvas(), cell, level, level == chosen);
      continue;
    }
    cell = cell.inset(3, 4);
    write(ui.canvas(), name_of(level), cell.cut_bottom(22), {15, theme::kInk, Align::Centre});
    draw_square(ui.canvas(), art::cat(avatar_of(level), art::Mood::Waiting), cell);
  }
}

void show_game_card(Ui& ui, Rect card, const GameKindInfo& game, bool chosen, Action action) {
  Canvas& canvas = ui.canvas();
  picture_card(ui, card, "game " + std::string(game.name), chosen, std::move(action));
  card = card.inset(12, 20);
  pill(canvas, card.cut_bottom(40, 8).centre(), card.width, tr(game.length),
       {19, theme::kWhite, Align::Centre, true}, theme::kWater);
  write(canvas, tr(game.about), card.cut_bottom(30), {19, theme::kFaintInk, Align::Centre});
  write(canvas, tr(game.title), card.cut_bottom(50, 6), {34, theme::kInk, Align::Centre, true});
  draw_square(canvas, art::game_picture(game.kind), card.inset(8));
}

}  // namespace catfish::gui
