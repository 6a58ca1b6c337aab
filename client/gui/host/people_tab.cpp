#include "client/gui/host/tabs.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/deal_text/words.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

std::string whereabouts(const client::Guest& guest) {
  if (guest.is_screen) return tr("Big screen");
  if (guest.match_id != 0) {
    return guest.seat ? tr("Match {0}", guest.match_id) : tr("Watching {0}", guest.match_id);
  }
  if (guest.in_arena) return tr("Arena");
  return guest.connected ? tr("Lobby") : tr("Gone");
}

void show_guest_badges(Canvas& canvas, Rect& row, const client::Guest& guest) {
  if (guest.mute_id != 0) badge(canvas, row, tr("Muted"), theme::kBerry);
  if (is_cut_off(guest)) {
    badge(canvas, row, tr("Cut off"), theme::kBerry);
  } else if (guest.is_idle) {
    badge(canvas, row, tr("Idle"), theme::kAmber);
  }
  if (guest.role == client::Role::Cat || guest.role == client::Role::Bot) {
    badge(canvas, row, tr("Computer"), theme::kFaintInk);
  } else if (guest.is_host) {
    badge(canvas, row, tr("Host"), theme::kAmber);
  }
}

std::string players_of(MatchId match, const GuestRoster& roster) {
  BySeat<std::string> names;
  BySeat<std::string> tags;
  for (const client::Guest& guest : roster.guests()) {
    if (guest.match_id != match || !guest.seat) continue;
    names[*guest.seat] = guest.name;
    tags[*guest.seat] = guest.tag;
  }
  names = shown_names(names, tags);
  const std::string players =
      names.first.empty() || names.second.empty() ? names.first + names.second : versus(names);
  return players.empty() ? "#" + std::to_string(match) : players;
}

}  // namespace

Answer mute_or_unmute(const client::Guest& guest, const Context& context) {
  if (guest.mute_id == 0) {
    return {tr("Mute"), context.gives(client::request::with(&v1::HostCommand::set_mute, guest.id))};
  }
  return {tr("Unmute"),
          context.gives(client::request::with(&v1::HostCommand::set_lift_mute, guest.mute_id))};
}

void PeopleTab::show(Ui& ui, Rect room, const GuestRoster& roster, bool with_addresses) {
  show_actions(ui, room.cut_bottom(52, 6), roster);
  const std::string sought = deal_text::lower_case(text::trim(search_.text()));
  std::vector<const client::Guest*> found;
  std::vector<std::string> keys;
  for (const client::Guest& guest : roster.guests()) {
    const std::string known_by = client::tagged(guest.name, guest.tag) + "\n" + guest.address;
    if (deal_text::lower_case(known_by).find(sought) == std::string::npos) continue;
    found.push_back(&guest);
    keys.push_back(std::to_string(guest.id));
  }
  rows_.show(ui, room, "guests", keys, 27, [&](std::size_t index, Rect row) {
    show_row(ui, row, *found[index], with_addresses);
  });
  if (keys.empty() && !sought.empty()) {
    show_empty_note(ui.canvas(), room, tr("Nobody here has that name or address."));
  }
}

void PeopleTab::show_search(Ui& ui, Rect room) {
  text_field(ui, room, "search", search_,
             {.hint = tr("Find someone"), .on_change = [this] { rows_ = {}; }});
}

void PeopleTab::show_row(Ui& ui, Rect row, const client::Guest& guest, bool with_address) {
  Canvas& canvas = ui.canvas();
  row_button(
      ui, row.inset(0, -2), "guest " + std::to_string(guest.id),
      [this, id = guest.id] { chosen_ = id; },
      guest.id == chosen_ ? theme::kSun : mix(theme::kPaper, theme::kSand, 0.55F));
  row = row.inset(12, 0);
  const Colour ink = guest.connected ? theme::kInk : theme::kFaintInk;
  write(canvas, whereabouts(guest), row.cut_right(150, 10), {18, ink});
  if (with_address) write(canvas, guest.address, row.cut_right(row.width * 0.42F, 10), {18, ink});
  show_guest_badges(canvas, row, guest);
  write(canvas, name_and_tag(guest.name, guest.tag), row, {19, ink, Align::Left, guest.connected});
}

void PeopleTab::show_actions(Ui& ui, Rect row, const GuestRoster& roster) const {
  ui.canvas().fill(row, theme::kFoam, theme::kRadius);
  row = row.inset(6);
  const client::Guest* chosen = roster.find(chosen_);
  const client::Guest guest = chosen != nullptr ? *chosen : client::Guest();
  const std::string name = name_and_tag(guest.name, guest.tag);
  const auto offer = [&](float width, const std::string& label, bool enabled, Action action) {
    button(ui, row.cut_right(width, 6), label, std::move(action),
           {.enabled = chosen != nullptr && enabled, .text_size = 18});
  };
  offer(164, tr("Close the match"), guest.match_id != 0,
        context_.opens(screen::ConfirmControl{
            client::request::with(&v1::HostCommand::set_close_match, guest.match_id),
            players_of(guest.match_id, roster)}));
  offer(88, tr("Ban"), !guest.is_host,
        context_.opens(screen::ConfirmControl{
            client::request::with(&v1::HostCommand::set_ban, guest.id), name}));
  offer(88, tr("Kick"), !guest.is_host,
        context_.gives(client::request::with(&v1::HostCommand::set_kick, guest.id)));
  offer(104, tr("Rename"), true, context_.opens(screen::RenameGuest{guest.id}));
  const Answer mute = mute_or_unmute(guest, context_);
  offer(104, mute.label, true, mute.action);
  write(ui.canvas(), chosen != nullptr ? name : tr("Choose someone above"), row.inset(8, 0),
        chosen != nullptr ? kStrong : kNote);
}

}  // namespace catfish::gui
