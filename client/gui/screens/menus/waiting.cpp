#include "client/gui/screens/menus/page.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

class WaitingScreen final : public Page {
 public:
  using Page::Page;

  void update(const client::Update& update, Time /*now*/) override {
    match_ = update.state.match->summary;
    seat_ = update.state.match->view.seat;
  }

  void show(Ui& ui) override {
    const AppState& around = context().app;
    std::string aside = match_.spectators == 0 ? "" : tr("{0} watching", match_.spectators);
    auto [body, footer] =
        sheet(ui, around.alone_with_the_cat ? tr("Play the cat") : tr("Match {0}", match_.id),
              aside, {1000, around.hosting ? 680.F : 560.F});
    if (around.hosting) show_address(ui.canvas(), body.cut_top(128, 12));
    Rect seats = body.cut_left(body.width * 0.5F, 20);
    for (const Seat seat : kSeats) {
      show_seat(ui, seats.column(static_cast<int>(seat), 2, 12), seat);
    }
    show_rules(ui.canvas(), body);
    show_actions(ui, footer);
  }

 private:
  void go_back() override { context().navigator.leave_match(); }

  void show_address(Canvas& canvas, Rect band) const {
    const std::vector<net::Address>& all = context().app.addresses_to_share;
    canvas.fill(band, theme::kDeepWater, theme::kRadius);
    band = band.inset(16, 8);
    const TextStyle small{theme::kSmallText, theme::kFoam, Align::Centre};
    if (all.empty()) {
      write(canvas, tr("This computer is not on a network, so friends can't join yet."), band,
            {theme::kBodyText, theme::kPaper, Align::Centre});
      return;
    }
    write(canvas, tr("Friends can pick your game from their list, or type this address"),
          band.cut_top(26), small);
    if (all.size() > 1) {
      write(canvas, tr("If that fails: {0}", to_short_string(all[1])), band.cut_bottom(22), small);
    }
    write(canvas, to_short_string(all.front()), band,
          {all.front().host.size() > 20 ? 36.F : 58.F, theme::kSun, Align::Centre, true});
  }

  void show_seat(Ui& ui, Rect card, Seat seat) {
    Canvas& canvas = ui.canvas();
    const std::optional<client::Player>& player = match_.players[seat];
    canvas.fill(card, theme::kSand.faded(player ? 0.75F : 0.3F), theme::kRadius);
    Rect room = Rect::around(card.centre(), {card.width - 20, 280});
    const TextStyle centred{theme::kSmallText, theme::kFaintInk, Align::Centre};
    write(canvas, seat == Seat::First ? tr("Plays first") : tr("Plays second"), room.cut_top(26, 6),
          centred);
    const art::Mood mood = !player || !player->connected ? art::Mood::Asleep
                           : player->ready               ? art::Mood::Happy
                                                         : art::Mood::Waiting;
    canvas.picture(art::cat(coat_of(seat), mood),
                   Rect::around(room.cut_top(150, 8).centre(), {150, 150}),
                   {.opacity = player ? 1.F : 0.25F});
    const std::string name = shown_names(match_)[seat];
    write(canvas,
          !player         ? tr("Free seat")
          : seat == seat_ ? tr("{0} (you)", name)
                          : name,
          room.cut_top(34, 8), {23, player ? theme::kInk : theme::kFaintInk, Align::Centre, true});
    if (player) {
      pill(canvas, room.centre(), room.width,
           !player->connected ? tr("Away")
           : player->ready    ? tr("Ready")
                              : tr("Not ready yet"),
           {.size = 18,
            .colour = player->ready ? theme::kWhite : theme::kFaintInk,
            .bold = player->ready},
           player->ready ? theme::kLily : theme::kPaper);
    } else if (seat_) {
      button(ui, room, tr("Call the cat"), [this] { context().navigator.call_the_cat(); },
             {.text_size = 19});
    }
  }

  void show_rules(Canvas& canvas, Rect room) const {
    write(canvas, deck_name(match_.rules, match_.preset), room.cut_top(36, 4),
          {.size = 25, .bold = true});
    std::vector<std::string> lines =
        house_rule_lines(match_.rules, match_.preset, match_.turn_seconds);
    if (lines.empty()) {
      lines = {tr("Take turns laying your front card."),
               tr("Match a number in the row to catch both cards and all between."),
               tr("Whoever runs out of cards loses.")};
    }
    if (match_.preset)
      lines.insert(lines.begin(), tr("Whoever typed this deal knows who will win"));
    if (match_.locked) lines.push_back(tr("Locked with a password"));
    const TextStyle style{.size = lines.size() > 5 ? theme::kSmallText : 20};
    for (const std::string& line : lines) {
      canvas.fill(Rect::around({room.x + 5, room.y + line_height(style) / 2}, {8, 8}),
                  theme::kGoldfish, 4);
      Rect text = room;
      text.cut_left(20);
      room.cut_top(write_wrapped(canvas, line, text, style), lines.size() > 5 ? 3 : 10);
    }
  }

  void show_actions(Ui& ui, Rect footer) {
    using namespace client::command;
    const Context use = context();
    const auto sends = [use](const client::Command& command) {
      return [use, command] { use.navigator.send(command); };
    };
    std::vector<Answer> answers;
    if (!seat_) {
      if (match_.has_free_seat()) answers.push_back({tr("Take a seat"), sends(SitDown{})});
      return answer_row(ui, footer, answers);
    }
    if (!use.app.alone_with_the_cat) answers.push_back({tr("Only watch"), sends(StandUp{})});
    if (match_.has_free_seat() || use.app.alone_with_the_cat) {
      answers.push_back(
          {tr("Change rules"), [use] { use.navigator.open(make_new_match_screen(use, true)); }});
    }
    const bool ready = match_.players[*seat_]->ready;
    const Rect last = footer.cut_right(230, theme::kGap);
    answer_row(ui, footer, answers);
    button(ui, last, ready ? tr("Waiting...") : tr("I'm ready"), sends(Ready{}),
           {.look = Look::Primary, .enabled = !ready, .is_default = true, .text_size = 24});
  }

  bool handle(const Input& event, Time now) override {
    if (!is_press(event, Key::Space)) return Page::handle(event, now);
    if (!std::get<input::KeyDown>(event).repeat) context().navigator.send(client::command::Ready{});
    return true;
  }

  client::Summary match_;
  std::optional<Seat> seat_;
};

}  // namespace

std::unique_ptr<Screen> make_waiting_screen(Context context) {
  return std::make_unique<WaitingScreen>(context);
}

}  // namespace catfish::gui
