#include <utility>

#include "client/gui/host/class_controls.hpp"
#include "client/gui/host/tabs.hpp"
#include "client/gui/screens/message_dialog.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/os/clock.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {

void ResultsTab::ask_if_due() {
  const client::State& session = context_.app.session;
  if (session.status != client::Status::Online) return;
  const std::uint32_t podium = session.arena && session.arena->over ? session.arena->number : 0;
  if (std::exchange(podium_, podium) != podium) context_.give(v1::ListArenas{});
}

void ResultsTab::take(const client::event::ArenasListed& page) {
  for (const client::PastArena& arena : page.arenas) arenas_[arena.number] = arena;
  // A first page that comes again says nothing about what follows the older ones.
  if (page.arenas.empty() || page.arenas.back().number == arenas_.rbegin()->first)
    has_more_ = page.more;
  is_listed_ = true;
}

void ResultsTab::show(Ui& ui, Rect room) {
  if (const SavedFile* file = context_.app.saved_file_of(chosen_)) {
    show_saved_file(ui, room.cut_bottom(60, 8), *file, context_);
  }
  std::vector<const client::PastArena*> arenas;
  std::vector<std::string> keys;
  for (const auto& [number, arena] : arenas_) {
    arenas.push_back(&arena);
    keys.push_back(std::to_string(number));
  }
  if (has_more_) keys.emplace_back("more");
  rows_.show(ui, room, "arenas", keys, 52, [&](std::size_t index, Rect row) {
    if (index < arenas.size()) return show_row(ui, row, *arenas[index]);
    button(ui, row, tr("More"),
           context_.gives(
               client::request::with(&v1::ListArenas::set_before_number, arenas.back()->number)));
  });
  if (keys.empty() && is_listed_) show_empty_note(ui.canvas(), room, tr("No arena has ended yet."));
}

void ResultsTab::show_row(Ui& ui, Rect row, const client::PastArena& arena) {
  Canvas& canvas = ui.canvas();
  canvas.fill(row, theme::kSand.faded(0.45F), theme::kRadius);
  row = row.inset(12, 5);
  const Action save = [this, number = arena.number] {
    chosen_ = number;
    context_.give(client::request::fetch_arena(number));
  };
  button_at_right(ui, row, tr("Save results"), save,
                  {.text_size = 18, .id = "save " + std::to_string(arena.number)});
  if (context_.app.saved_file_of(arena.number) != nullptr)
    badge(canvas, row, tr("Saved"), theme::kLily);
  write(canvas, os::local_date_and_time(arena.ended_at), row.cut_left(220, 10), kStrong);
  write(canvas, deck_name(arena.game) + " · " + trn("{0} player", "{0} players", arena.entrants),
        row, {.size = 19});
}

std::unique_ptr<Screen> make_screen(Context context, const screen::ResultsNotSaved& id) {
  const std::string cause = sentence_for(id.cause);
  return make_message(
      context, tr("The results were not saved"),
      (id.folder.empty()
           ? tr("Your folder for documents can't be found. {0}", cause)
           : tr("Nothing could be written in {0}. {1}", text::printable(id.folder), cause)) +
          "\n\n" + tr("The server keeps them, so you can try again later."));
}

}  // namespace catfish::gui
