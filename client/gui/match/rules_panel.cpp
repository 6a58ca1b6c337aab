#include "client/gui/match/rules_panel.hpp"

#include <array>

#include "client/gui/art/art.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

constexpr float kBulletIndent = 18;
constexpr float kDeckNameHeight = 34;

struct RulesLayout {
  float picture = 0;  ///< The width of its column.
  float text_size = 0;
  float gap = 0;
};

constexpr std::array<RulesLayout, 6> kRulesLayouts = {
    {{140, 19, 6}, {120, 17, 3}, {90, 16, 1}, {0, 16, 1}, {0, 14, 0}, {0, 12, 0}}};

std::vector<std::string> lines_about(const client::GameTerms& game, bool locked) {
  std::vector<std::string> lines = house_rule_lines(game);
  const std::string catching = tr("Match a number in the row to catch both cards and all between.");
  if (lines.empty()) {
    lines = {tr("Take turns laying your front card."), catching,
             tr("Whoever runs out of cards loses.")};
  } else if (kind_with(game.rules) == GameKind::Clever && game.turn_seconds == 0) {
    lines = {tr("Take turns laying any one of your first {0} cards.", game.rules.pick), catching,
             tr("Catches go into your basket. When all cards are laid, the fuller basket wins.")};
  }
  if (game.preset) lines.insert(lines.begin(), tr("Whoever typed this deal knows who will win"));
  if (locked) lines.push_back(tr("Locked with a password"));
  return lines;
}

/// The largest that fits, if any does.
std::optional<RulesLayout> layout_for(const Canvas& canvas, const std::vector<std::string>& lines,
                                      Size room) {
  for (const RulesLayout& layout : kRulesLayouts) {
    float height = kDeckNameHeight;
    for (const std::string& line : lines) {
      height += wrapped_height(canvas, line, room.width - layout.picture - kBulletIndent,
                               {.size = layout.text_size}) +
                layout.gap;
    }
    if (height <= room.height) return layout;
  }
  return std::nullopt;
}

}  // namespace

bool rules_fit(const Canvas& canvas, Size room, const client::GameTerms& game, bool locked) {
  return layout_for(canvas, lines_about(game, locked), room).has_value();
}

void show_rules_of(Canvas& canvas, Rect room, const client::GameTerms& game, bool locked) {
  const std::vector<std::string> lines = lines_about(game, locked);
  const RulesLayout layout = layout_for(canvas, lines, room.size()).value_or(kRulesLayouts.back());
  if (const Rect column = room.cut_left(layout.picture); layout.picture > 0) {
    const float side = column.width - 14;
    canvas.picture(art::game_picture(nearest_kind(game.rules)),
                   {column.x, column.y + 8, side, side}, {});
  }
  Rect heading = room.cut_top(kDeckNameHeight);
  if (const std::optional<GameKind> kind = kind_with(game.rules); kind && !game.preset) {
    badge(canvas, heading, tr(info_of(*kind).length), theme::kWater);
  }
  write(canvas, deck_name(game), heading, {.size = 24, .bold = true});
  const TextStyle style{.size = layout.text_size};
  for (const std::string& line : lines) {
    canvas.fill(Rect::around({room.x + 5, room.y + line_height(style) / 2}, {8, 8}),
                theme::kGoldfish, 4);
    Rect text = room;
    text.cut_left(kBulletIndent);
    room.cut_top(write_wrapped(canvas, line, text, style), layout.gap);
  }
}

}  // namespace catfish::gui
