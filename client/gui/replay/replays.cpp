#include <variant>

#include "client/gui/replay/past_match_row.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

class ReplaysScreen final : public Page {
 public:
  explicit ReplaysScreen(Context context) : Page(context) { context.give(command::ListRecords{}); }

  void show(Ui& ui) override {
    const Rect body = sheet(ui, tr("Replays"), tr("Pick a match to see it again"), {920, 760}).body;
    if (!context().app.records) return show_empty_note(ui.canvas(), body, tr("Loading..."));
    const std::vector<RecordFile>& files = *context().app.records;
    if (files.empty()) {
      show_empty_note(ui.canvas(), body, tr("Every match that you finish or watch is kept here."));
    }
    list(ui, body, "records", files.size(), kPastMatchRow, first_row_,
         [&](std::size_t index, Rect row) { show_file(ui, row, files[index]); });
  }

 private:
  void show_file(Ui& ui, Rect row, const RecordFile& file) {
    if (const auto* error = std::get_if<fair::RecordError>(&file.content)) {
      const auto [top, bottom] = two_lines(row.inset(50, 0));
      write(ui.canvas(), file.name, top, {.colour = theme::kFaintInk});
      write(ui.canvas(), sentence_for(*error), bottom, {theme::kSmallText, theme::kBerry});
      return;
    }
    const auto& record = std::get<fair::Record>(file.content);
    past_match_row(ui, row, file.name,
                   {.ended_at = record.ended_at,
                    .names = names_of(record),
                    .preset = record.preset,
                    .moves = record.moves,
                    .outcome = record.outcome},
                   context().opens(replay_for(player_name(context().settings), record)));
  }

  std::size_t first_row_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Replays& /*id*/) {
  return std::make_unique<ReplaysScreen>(context);
}

}  // namespace catfish::gui
