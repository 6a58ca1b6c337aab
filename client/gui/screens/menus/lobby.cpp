#include "client/gui/art/art.hpp"
#include "client/gui/screens/menus/page.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

std::string who_plays(const client::Summary& match) {
  const BySeat<std::string> names = shown_names(match);
  if (!match.has_free_seat()) return versus(names);
  const std::string waiting = names.first + names.second;
  return waiting.empty() ? tr("Two free seats") : tr("{0} is waiting", waiting);
}

std::string match_details(const client::Summary& match) {
  std::string line = rules_in_brief(match.rules, match.preset, match.turn_seconds);
  if (match.phase == client::Phase::Playing) {
    line += " · " + tr("move {0}, cards {1} : {2}", match.moves, match.players.first->cards,
                       match.players.second->cards);
  }
  return match.spectators == 0 ? line : line + " · " + tr("{0} watching", match.spectators);
}

class LobbyScreen final : public Page {
 public:
  using Page::Page;

  void update(const client::Update& update, Time /*now*/) override {
    server_ = update.state.server.name;
    page_ = update.state.lobby.value_or(client::LobbyPage());
  }

  void show(Ui& ui) override {
    if (context().app.projector) {
      show_emptiness(ui.canvas(), sheet(ui, server_).body,
                     tr("The next match will appear here as soon as it starts."));
      return;
    }
    const std::optional<std::string> address = address_for_friends(context().app);
    auto [body, footer] = sheet(ui, server_,
                                (address ? tr("Address: {0}", *address) + " · " : "") +
                                    trn("{0} person here", "{0} people here", page_.people));
    show_actions(ui, footer);
    if (page_.more || page_.after_id != 0) show_paging(ui, body.cut_bottom(40, 8));
    if (page_.matches.empty()) {
      show_emptiness(ui.canvas(), body, tr(R"(No matches yet. Press "Play anyone" to start one.)"));
    }
    list(ui, body, "matches", page_.matches.size(), 68, first_row_,
         [&](std::size_t index, Rect row) { show_match(ui, row, page_.matches[index]); });
  }

 private:
  void go_back() override { context().navigator.leave_server(); }

  void show_actions(Ui& ui, Rect footer) {
    const Context use = context();
    answer_row(ui, footer,
               {{tr("Projector"), [use] { use.navigator.start_projector(); }},
                {tr("History"), [use] { use.navigator.open(make_history_screen(use)); }},
                {tr("New match"), [use] { use.navigator.open(make_new_match_screen(use, false)); }},
                {tr("Play anyone"), [use] { use.navigator.send(client::command::Join{}); },
                 Look::Primary}});
  }

  void show_paging(Ui& ui, Rect row) {
    const auto turn_to = [this](MatchId after_id) {
      return [this, after_id] {
        first_row_ = 0;
        context().navigator.send(client::command::FollowLobby{after_id});
      };
    };
    button_at_right(ui, row, tr("Next page"), turn_to(page_.more ? page_.matches.back().id : 0),
                    {.enabled = page_.more, .text_size = 17});
    button_at_right(ui, row, tr("First page"), turn_to(0),
                    {.enabled = page_.after_id != 0, .text_size = 17});
    write(ui.canvas(), trn("{0} match", "{0} matches", page_.total_matches), row, kNote);
  }

  void show_match(Ui& ui, Rect row, const client::Summary& match) {
    Canvas& canvas = ui.canvas();
    Navigator& navigator = context().navigator;
    const MatchId id = match.id;
    canvas.fill(row, theme::kSand.faded(0.45F), theme::kRadius);
    row = row.inset(12, 10);
    const art::Mood mood = match.paused            ? art::Mood::Asleep
                           : match.has_free_seat() ? art::Mood::Waiting
                                                   : art::Mood::OnTurn;
    canvas.picture(art::cat(static_cast<art::Coat>(id % 4), mood),
                   Rect::around(row.cut_left(56, 10).centre(), {56, 56}), {});
    Rect buttons = row.cut_right(216, 12);
    button(ui, buttons.cut_left(104, 8), tr("Watch"),
           [&navigator, id] { navigator.send(client::command::Watch{id}); },
           {.text_size = 19, .id = "watch " + std::to_string(id)});
    if (match.has_free_seat()) {
      button(ui, buttons, tr("Join"),
             [&navigator, id] { navigator.send(client::command::Join{id}); },
             {.look = Look::Primary, .text_size = 19, .id = "join " + std::to_string(id)});
    }
    auto [top, bottom] = two_lines(row);
    if (match.locked) badge(canvas, top, tr("Locked"), theme::kFaintInk);
    if (match.preset) badge(canvas, top, tr("Preset"), theme::kAmber);
    if (match.paused) badge(canvas, top, tr("Paused"), theme::kWater);
    write(canvas, who_plays(match), top, kStrong);
    write(canvas, "#" + std::to_string(id) + " · " + match_details(match), bottom, kNote);
  }

  std::string server_;
  client::LobbyPage page_;
  std::size_t first_row_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_lobby_screen(Context context) {
  return std::make_unique<LobbyScreen>(context);
}

}  // namespace catfish::gui
