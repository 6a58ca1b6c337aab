#include "client/gui/arena/arena_parts.hpp"
#include "client/gui/connect/firewall.hpp"
#include "client/gui/connect/invitation_panel.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/steady_list.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

std::string who_plays(const client::Summary& match) {
  const BySeat<std::string> names = shown_names(match);
  if (!match.has_free_seat()) return versus(names);
  const std::string waiting = names.first + names.second;
  if (match.lobby_group() != LobbyGroup::Open) return tr("{0} is away", waiting);
  return waiting.empty() ? tr("Two free seats") : tr("{0} is waiting", waiting);
}

std::string match_details(const client::Summary& match) {
  std::string line = rules_in_brief(match.game());
  if (match.phase == client::Phase::Playing) {
    const client::Player& first = *match.players.first;
    const client::Player& second = *match.players.second;
    line +=
        " · " + (match.rules.baskets
                     ? tr("move {0}, baskets {1} : {2}", match.moves, first.basket, second.basket)
                     : tr("move {0}, cards {1} : {2}", match.moves, first.cards, second.cards));
  }
  return match.spectators == 0 ? line : line + " · " + tr("{0} watching", match.spectators);
}

void draw_players(Canvas& canvas, Rect room, const client::Summary& match) {
  for (const Seat seat : kSeats) {
    const bool is_taken = match.players[seat].has_value();
    const bool sleeps = !is_taken || match.paused ||
                        (match.has_free_seat() && match.lobby_group() != LobbyGroup::Open);
    const art::Mood awake =
        match.phase == client::Phase::Playing ? art::Mood::OnTurn : art::Mood::Waiting;
    draw_square(canvas, art::cat(avatar_of(match, seat), sleeps ? art::Mood::Asleep : awake),
                room.column(static_cast<int>(seat), 2, 0), is_taken ? 1 : 0.2F);
  }
}

class LobbyScreen final : public Page {
 public:
  using Page::Page;

  void show(Ui& ui) override {
    const std::optional<Invitation> invitation = invitation_to(context().app);
    if (invitation_panel_.show_if_enlarged(ui, invitation)) return;
    // The code's room is kept while this computer's addresses are not known, so that nothing moves.
    const bool has_code = invitation && context().app.session.server.page;
    auto [body, footer] = sheet(ui, context().app.session.server.name, aside(invitation),
                                {has_code ? 1240.F : 1100.F, 760});
    show_actions(ui, footer);
    if (has_code) {
      // The rows need their width, so in a narrow window the code goes under them.
      const bool fits_beside = body.width >= 1080;
      const Rect panel = fits_beside ? body.cut_right(368, 16) : body.cut_bottom(174, 8);
      if (!invitation->url.empty()) invitation_panel_.show(ui, panel, *invitation);
    }
    // It is under the rows, so that they stay in their places when an arena starts.
    if (const auto& arena = context().app.session.arena)
      show_arena(ui, body.cut_bottom(68, 8), *arena);
    // The paging buttons take a row's place, so they don't come or go while the pointer is there.
    if (!ui.is_pointer_in(Rect(body).cut_bottom(48)))
      has_paging_ = page().more || page().after_id != 0;
    if (has_paging_) show_paging(ui, body.cut_bottom(40, 8));
    if (waits_for_first_guest(context().app)) {
      show_firewall_note(ui, body.cut_bottom(kFirewallNoteHeight, 8), context());
    }
    show_matches(ui, body);
  }

  Time next_change(Time now) const override {
    return next_arena_tick(context().app.session.arena, now);
  }

 private:
  void show_header_buttons(Ui& ui, Rect& header) override {
    show_host_button(ui, header);
    show_link_button(ui, header);
  }

  void show_arena(Ui& ui, Rect row, const client::ArenaState& arena) const {
    Canvas& canvas = ui.canvas();
    canvas.fill(row, theme::kSun.faded(0.55F), theme::kRadius);
    row = row.inset(12, 10);
    draw_square(canvas, art::sticker(art::Sticker::Trophy), row.cut_left(48, 10));
    if (!arena.over) {
      button_at_right(ui, row, tr("Join the arena"), context().gives(command::JoinArena{}),
                      {.look = Look::Primary, .text_size = 19});
    }
    button_at_right(ui, row, arena.over ? tr("See the podium") : tr("Standings"),
                    context().gives(command::ViewArena{}), {.text_size = 19});
    const auto [top, bottom] = two_lines(row);
    write(canvas,
          arena.over ? tr("The arena is over")
                     : tr("An arena is running: {0} left", arena_time_left(arena, ui.now())),
          top, kStrong);
    write(canvas, arena_in_brief(arena), bottom, {.size = theme::kSmallText});
  }

  void show_matches(Ui& ui, Rect room) {
    std::vector<std::string> keys;
    keys.reserve(page().matches.size());
    for (const client::Summary& match : page().matches) keys.push_back(std::to_string(match.id));
    rows_.show(ui, room, "matches", keys, 68,
               [&](std::size_t index, Rect row) { show_match(ui, row, page().matches[index]); });
    if (keys.empty()) {
      show_empty_note(ui.canvas(), room,
                      tr(R"(No matches yet. Press "Play anyone" to start one.)"));
    }
  }

  /// Empty while the first page is on its way.
  const client::LobbyPage& page() const {
    static const client::LobbyPage kEmpty;
    const std::optional<client::LobbyPage>& lobby = context().app.session.lobby;
    return lobby ? *lobby : kEmpty;
  }

  /// How many people are here, and the address if there is no QR code to show it.
  std::string aside(const std::optional<Invitation>& invitation) const {
    std::string people = trn("{0} person here", "{0} people here", page().people);
    if (!invitation || !invitation->url.empty()) return people;
    if (invitation->addresses.empty()) return tr("Friends can't join yet") + " · " + people;
    return tr("Address: {0}", to_short_string(invitation->addresses.front())) + " · " + people;
  }

  void go_back() override { context().give(command::LeaveServer{}); }

  void show_actions(Ui& ui, Rect footer) {
    answer_row(
        ui, footer,
        {{tr("Big screen"), context().gives(command::StartBigScreen{})},
         {tr("History"), context().opens(screen::History{})},
         {tr("New match"), context().opens(screen::NewMatch{})},
         {tr("Play anyone"), context().gives(client::request::play_anyone(context().settings.game)),
          Look::Primary}});
  }

  void show_paging(Ui& ui, Rect row) {
    const auto turn_to = [this](LobbyPosition after) {
      return [this, after] {
        rows_ = {};
        context().give(client::request::follow_lobby(after));
      };
    };
    button_at_right(ui, row, tr("Next page"), turn_to(page().last),
                    {.enabled = page().more, .text_size = 17});
    button_at_right(ui, row, tr("First page"), turn_to({}),
                    {.enabled = page().after_id != 0, .text_size = 17});
    write(ui.canvas(), trn("{0} match", "{0} matches", page().total_matches), row, kNote);
  }

  void show_match(Ui& ui, Rect row, const client::Summary& match) {
    Canvas& canvas = ui.canvas();
    const MatchId id = match.id;
    canvas.fill(row, theme::kSand.faded(0.45F), theme::kRadius);
    row = row.inset(12, 10);
    draw_players(canvas, row.cut_left(100, 8).inset(0, -4), match);
    Rect buttons = row.cut_right(184, 10);
    button(ui, buttons.cut_left(88, 8), tr("Watch"), context().gives(client::request::watch(id)),
           {.text_size = 19, .id = "watch " + std::to_string(id)});
    if (match.lobby_group() == LobbyGroup::Open) {
      button(ui, buttons, tr("Join"), context().gives(client::request::join(id)),
             {.look = Look::Primary, .text_size = 19, .id = "join " + std::to_string(id)});
    } else if (!seats_to_claim(match).empty()) {
      // The table then asks which player we are.
      button(ui, buttons, tr("Rejoin"), context().gives(client::request::watch(id)),
             {.text_size = 19, .id = "rejoin " + std::to_string(id)});
    } else if (!match.has_free_seat() && match.arena == 0) {
      // Joining a full match leads to its queue.
      button(ui, buttons, tr("Join"), context().gives(client::request::join(id)),
             {.text_size = 19, .id = "join " + std::to_string(id)});
    }
    auto [top, bottom] = two_lines(row);
    if (match.locked) badge(canvas, top, tr("Locked"), theme::kFaintInk);
    if (match.preset) badge(canvas, top, tr("Preset"), theme::kAmber);
    if (match.arena != 0) badge(canvas, top, tr("Arena"), theme::kWater);
    if (match.paused) {
      badge(canvas, top, tr("Paused"), theme::kWater);
    } else if (match.phase == client::Phase::Playing) {
      badge(canvas, top, tr("Playing now; you can watch"), theme::kLily);
    }
    write(canvas, who_plays(match), top, kStrong);
    write(canvas, "#" + std::to_string(id) + " · " + match_details(match), bottom, kNote);
  }

  InvitationPanel invitation_panel_{context()};
  SteadyList rows_;
  bool has_paging_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Lobby& /*id*/) {
  return std::make_unique<LobbyScreen>(context);
}

}  // namespace catfish::gui
