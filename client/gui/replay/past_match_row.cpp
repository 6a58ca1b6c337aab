#include "client/gui/replay/past_match_row.hpp"

#include "client/gui/art/art.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/os/clock.hpp"

namespace catfish::gui {

void past_match_row(Ui& ui, Rect row, const std::string& id, const client::PastMatch& match,
                    Action open) {
  Canvas& canvas = ui.canvas();
  row_button(ui, row, id, std::move(open));
  row = row.inset(12, 0);
  canvas.picture(art::symbol(art::Symbol::Play, theme::kWater),
                 Rect::around(row.cut_left(28, 10).centre(), {28, 28}), {});
  if (match.not_counted) {
    write(canvas, sentence_for(*match.not_counted), row.cut_bottom(18).moved({0, -2}),
          {14, theme::kAmber});
  }
  auto [top, bottom] = two_lines(row);
  const BySeat<std::string> names = shown_names(names_of(match), match.tags);
  if (match.arena != 0) badge(canvas, top, tr("Arena"), theme::kWater);
  if (match.locked) badge(canvas, top, tr("Locked"), theme::kFaintInk);
  if (match.preset) badge(canvas, top, tr("Preset"), theme::kAmber);
  write(canvas, versus(names), top, kStrong);
  write(canvas,
        os::local_date_and_time(match.ended_at) + " · " +
            trn("{0} move", "{0} moves", match.moves) + " · " + headline_for(match.outcome, names),
        bottom, kNote);
}

}  // namespace catfish::gui
