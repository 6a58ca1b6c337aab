#include <array>

#include "client/gui/screens/menus/page.hpp"
#include "client/gui/screens/menus/past_match_row.hpp"
#include "common/text/direction.hpp"

namespace catfish::gui {
namespace {

class HistoryScreen final : public Page {
 public:
  explicit HistoryScreen(Context context) : Page(context) {
    context.give(client::command::ListHistory{});
    context.give(client::command::ListStandings{});
  }

  void on_event(const client::Event& news, Time /*now*/) override {
    if (const auto* page = std::get_if<client::event::HistoryListed>(&news)) {
      matches_.insert(matches_.end(), page->matches.begin(), page->matches.end());
      more_matches_ = page->more;
      next_before_id_ = page->next_before_id;
      damaged_matches_ += page->damaged;
    }
    if (const auto* page = std::get_if<client::event::StandingsListed>(&news)) {
      standings_.insert(standings_.end(), page->standings.begin(), page->standings.end());
      more_standings_ = page->more;
      damaged_names_ = page->damaged;
    }
  }

  void show(Ui& ui) override {
    Rect body = sheet(ui, tr("History"), tr("Pick a match to see it again")).body;
    const Rect table = body.cut_right(340, 24);
    show_matches(ui, body);
    show_standings(ui, table);
  }

 private:
  void show_matches(Ui& ui, Rect room) {
    if (damaged_matches_ > 0) {
      write(ui.canvas(), tr("Damaged matches left out: {0}", damaged_matches_),
            room.cut_bottom(24, 4), kNote);
    } else if (matches_.empty()) {
      show_empty_note(ui.canvas(), room, tr("No match has finished here yet."));
    }
    const auto ask_for_more = [this] {
      more_matches_ = false;
      context().give(client::command::ListHistory{next_before_id_});
    };
    list(ui, room, "matches", matches_.size() + (more_matches_ ? 1 : 0), kPastMatchRow,
         first_match_, [&](std::size_t index, Rect row) {
           if (index == matches_.size()) {
             button(ui, row.inset(0, 8), tr("Show more"), ask_for_more, {.id = "more matches"});
             return;
           }
           const MatchId id = matches_[index].id;
           past_match_row(ui, row, "match " + std::to_string(id), matches_[index],
                          context().gives(client::command::FetchRecord{id}));
         });
  }

  static void show_columns(Canvas& canvas, Rect row, const std::array<std::string, 4>& cells,
                           TextStyle style) {
    row = row.cut_left(316);
    write(canvas, cells[0], row.cut_left(160, 6), style);
    style.align = Align::Right;
    for (const int column : {0, 1, 2}) {
      write(canvas, cells.at(static_cast<std::size_t>(column) + 1), row.column(column, 3, 2),
            style);
    }
  }

  void show_standings(Ui& ui, Rect room) {
    Canvas& canvas = ui.canvas();
    show_columns(canvas, room.cut_top(30, 2), {tr("Standings"), tr("Won"), tr("Lost"), tr("Tied")},
                 {.size = theme::kSmallText, .bold = true});
    canvas.fill(room.cut_top(2, 6), theme::kSand, 1);
    write(canvas, tr("Preset deals don't count."), room.cut_bottom(24, 4), kNote);
    if (damaged_names_ > 0) {
      write(canvas, tr("Damaged names left out: {0}", damaged_names_), room.cut_bottom(24, 4),
            kNote);
    }
    const auto ask_for_more = [this] {
      more_standings_ = false;
      context().give(client::command::ListStandings{static_cast<std::uint32_t>(standings_.size())});
    };
    list(ui, room, "standings", standings_.size() + (more_standings_ ? 1 : 0), 30, first_standing_,
         [&](std::size_t index, Rect row) {
           if (index == standings_.size()) {
             button(ui, row, tr("Show more"), ask_for_more, {.text_size = 16, .id = "more names"});
             return;
           }
           const client::Standing& one = standings_[index];
           show_columns(
               canvas, row,
               {std::to_string(index + 1) + ". " + text::isolated(one.name),
                std::to_string(one.wins), std::to_string(one.losses), std::to_string(one.draws)},
               {.size = 19});
         });
  }

  std::vector<client::PastMatch> matches_;
  std::vector<client::Standing> standings_;
  MatchId next_before_id_ = 0;
  std::size_t damaged_matches_ = 0;
  std::size_t damaged_names_ = 0;
  bool more_matches_ = false;
  bool more_standings_ = false;
  std::size_t first_match_ = 0;
  std::size_t first_standing_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::History& /*id*/) {
  return std::make_unique<HistoryScreen>(context);
}

}  // namespace catfish::gui
