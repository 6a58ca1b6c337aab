#include <variant>

#include "client/gui/screens/menus/page.hpp"
#include "client/gui/screens/menus/past_match_row.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/io/record_files.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kRecentRecords = 100;

class ReplaysScreen final : public Page {
 public:
  explicit ReplaysScreen(Context context) : Page(context) {
    for (const auto& file : client::recent_records(context.app.records_folder, kRecentRecords)) {
      const std::string name = text::printable(file.filename().string());
      try {
        entries_.push_back({name, client::load_record(file)});
      } catch (const fair::RecordError& error) {
        entries_.push_back({name, error});
      }
    }
  }

  void show(Ui& ui) override {
    const Rect body = sheet(ui, tr("Replays"), tr("Pick a match to see it again"), {920, 760}).body;
    if (entries_.empty()) {
      show_emptiness(ui.canvas(), body, tr("Every match that you finish or watch is kept here."));
    }
    list(ui, body, "records", entries_.size(), kPastMatchRow, first_row_,
         [&](std::size_t index, Rect row) { show_entry(ui, row, entries_[index]); });
  }

 private:
  struct Entry {
    std::string file_name;
    std::variant<fair::Record, fair::RecordError> content;
  };

  void show_entry(Ui& ui, Rect row, const Entry& entry) {
    if (const auto* error = std::get_if<fair::RecordError>(&entry.content)) {
      const auto [top, bottom] = two_lines(row.inset(50, 0));
      write(ui.canvas(), entry.file_name, top, {.colour = theme::kFaintInk});
      write(ui.canvas(), sentence_for(*error), bottom, {theme::kSmallText, theme::kBerry});
      return;
    }
    const auto& record = std::get<fair::Record>(entry.content);
    past_match_row(
        ui, row, entry.file_name,
        {.ended_at = record.ended_at,
         .names = record.names,
         .preset = record.preset,
         .moves = record.moves,
         .outcome = record.outcome},
        [this, &record] { context().navigator.open(make_replay_screen(context(), record)); });
  }

  std::vector<Entry> entries_;
  std::size_t first_row_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_replays_screen(Context context) {
  return std::make_unique<ReplaysScreen>(context);
}

}  // namespace catfish::gui
