#include "client/gui/screens/menus/invitation_panel.hpp"
#include "client/gui/screens/menus/page.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

constexpr float kBulletIndent = 20;

/// The name of the deck, over a list of lines.
struct RulesText {
  std::string deck;
  std::vector<std::string> lines;
  TextStyle style;
  float gap = 0;
  float height = 0;
};

std::vector<std::string> lines_about(const client::Summary& match) {
  std::vector<std::string> lines = house_rule_lines(match.rules, match.preset, match.turn_seconds);
  if (lines.empty()) {
    lines = {tr("Take turns laying your front card."),
             tr("Match a number in the row to catch both cards and all between."),
             tr("Whoever runs out of cards loses.")};
  }
  if (match.preset) lines.insert(lines.begin(), tr("Whoever typed this deal knows who will win"));
  if (match.locked) lines.push_back(tr("Locked with a password"));
  return lines;
}

/// In the largest type that fits `room`.
RulesText fit_rules(const Canvas& canvas, const client::Summary& match, Size room) {
  RulesText text{deck_name(match.rules, match.preset), lines_about(match)};
  for (const auto& [size, gap] : {std::pair(20.F, 10.F), {theme::kSmallText, 3.F}, {15.F, 1.F}}) {
    text.style.size = size;
    text.gap = gap;
    text.height = 40;
    for (const std::string& line : text.lines) {
      text.height += wrapped_height(canvas, line, room.width - kBulletIndent, text.style) + gap;
    }
    if (text.height <= room.height) break;
  }
  return text;
}

void show_rules(Canvas& canvas, Rect room, const RulesText& rules) {
  write(canvas, rules.deck, room.cut_top(36, 4), {.size = 25, .bold = true});
  for (const std::string& line : rules.lines) {
    canvas.fill(Rect::around({room.x + 5, room.y + line_height(rules.style) / 2}, {8, 8}),
                theme::kGoldfish, 4);
    Rect text = room;
    text.cut_left(kBulletIndent);
    room.cut_top(write_wrapped(canvas, line, text, rules.style), rules.gap);
  }
}

class WaitingScreen final : public Page {
 public:
  using Page::Page;

  void show(Ui& ui) override {
    const AppState& app = context().app;
    const std::optional<Invitation> invitation = invitation_to(app);
    if (invitation_panel_.show_if_enlarged(ui, invitation)) return;
    const bool has_code = invitation && !invitation->url.empty();
    const std::string aside =
        summary().spectators == 0 ? "" : tr("{0} watching", summary().spectators);
    auto [body, footer] =
        sheet(ui, app.is_alone_with_the_cat() ? tr("Play the cat") : tr("Match {0}", summary().id),
              aside, {has_code ? 1140.F : 1000.F, invitation ? 680.F : 560.F});
    if (has_code) {
      constexpr float kLeastSeatHeight = 250;
      const Rect panel = body.cut_right(body.width > 1000 ? 440 : 380, 20);
      const RulesText rules = fit_rules(ui.canvas(), summary(),
                                        {body.width, body.height - kLeastSeatHeight - theme::kGap});
      show_rules(ui.canvas(), body.cut_bottom(rules.height, theme::kGap), rules);
      show_seats(ui, body);
      show_actions(ui, footer);
      return invitation_panel_.show(ui, panel, *invitation);
    }
    if (invitation) show_address(ui.canvas(), body.cut_top(128, 12), invitation->addresses);
    show_seats(ui, body.cut_left(body.width * 0.5F, 20));
    show_rules(ui.canvas(), body, fit_rules(ui.canvas(), summary(), body.size()));
    show_actions(ui, footer);
  }

 private:
  const client::Summary& summary() const { return context().app.session.match->summary; }
  std::optional<Seat> our_seat() const { return context().app.session.match->view.seat; }

  void go_back() override { context().give(command::LeaveMatch{}); }

  /// For a server with no page, or with no address for friends.
  void show_address(Canvas& canvas, Rect band, const std::vector<net::Address>& all) const {
    canvas.fill(band, theme::kDeepWater, theme::kRadius);
    band = band.inset(16, 8);
    const TextStyle small{theme::kSmallText, theme::kFoam, Align::Centre};
    if (all.empty()) {
      write(canvas,
            context().app.is_hosting()
                ? tr("This computer is not on a network, so friends can't join yet.")
                : tr("Only this computer can reach this server, so friends can't join yet."),
            band, {theme::kBodyText, theme::kPaper, Align::Centre});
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

  bool may_free(Seat seat) const {
    const std::optional<client::Player>& player = summary().players[seat];
    return context().app.session.match->we_own_it && seat != our_seat() && player && !player->ready;
  }

  void show_seats(Ui& ui, Rect room) {
    for (const Seat seat : kSeats) show_seat(ui, room.column(static_cast<int>(seat), 2, 12), seat);
  }

  void show_seat(Ui& ui, Rect card, Seat seat) {
    Canvas& canvas = ui.canvas();
    const std::optional<client::Player>& player = summary().players[seat];
    canvas.fill(card, theme::kSand.faded(player ? 0.75F : 0.3F), theme::kRadius);
    Rect room = card.inset(10, 8);
    // Both cards leave room for the button, so that the cats stay level.
    if (may_free(Seat::First) || may_free(Seat::Second)) room.cut_bottom(46);
    const float cat = std::min(room.height - 116, 150.F);
    room = Rect::around(room.centre(), {room.width, cat + 116});
    const TextStyle centred{theme::kSmallText, theme::kFaintInk, Align::Centre};
    write(canvas, seat == Seat::First ? tr("Plays first") : tr("Plays second"), room.cut_top(26, 2),
          centred);
    const art::Mood mood = !player || !player->connected ? art::Mood::Asleep
                           : player->ready               ? art::Mood::Happy
                                                         : art::Mood::Waiting;
    canvas.picture(art::cat(coat_of(seat), mood),
                   Rect::around(room.cut_top(cat, 4).centre(), {cat, cat}),
                   {.opacity = player ? 1.F : 0.25F});
    const std::string name = shown_names(summary())[seat];
    write(canvas,
          !player              ? tr("Free seat")
          : seat == our_seat() ? tr("{0} (you)", name)
                               : name,
          room.cut_top(34, 4), {23, player ? theme::kInk : theme::kFaintInk, Align::Centre, true});
    if (may_free(seat)) {
      button(ui, card.inset(24, 10).cut_bottom(40), tr("Free this seat"),
             context().gives(client::command::FreeSeat{seat}),
             {.text_size = 17, .id = "free " + std::string(to_string(seat))});
    }
    if (player) {
      pill(canvas, room.centre(), room.width,
           !player->connected ? tr("Away")
           : player->ready    ? tr("Ready")
                              : tr("Not ready yet"),
           {.size = 18,
            .colour = player->ready ? theme::kWhite : theme::kFaintInk,
            .bold = player->ready},
           player->ready ? theme::kLily : theme::kPaper);
    } else if (our_seat()) {
      button(ui, room, tr("Call the cat"), context().gives(command::CallTheCat{}),
             {.text_size = 19});
    }
  }

  void show_actions(Ui& ui, Rect footer) {
    using namespace client::command;
    const bool alone = context().app.is_alone_with_the_cat();
    std::vector<Answer> answers;
    if (!our_seat()) {
      if (summary().has_free_seat())
        answers.push_back({tr("Take a seat"), context().gives(SitDown{})});
      return answer_row(ui, footer, answers);
    }
    if (!alone) answers.push_back({tr("Only watch"), context().gives(StandUp{})});
    if (summary().has_free_seat() || alone) {
      answers.push_back(
          {tr("Change rules"), context().opens(screen::NewMatch{.replaces_ours = true})});
    }
    const bool ready = summary().players[*our_seat()]->ready;
    const Rect last = footer.cut_right(230, theme::kGap);
    answer_row(ui, footer, answers);
    button(ui, last, ready ? tr("Waiting...") : tr("I'm ready"), context().gives(Ready{}),
           {.look = Look::Primary, .enabled = !ready, .is_default = true, .text_size = 24});
  }

  bool handle(const Input& event, Time now) override {
    if (!is_press(event, Key::Space)) return Page::handle(event, now);
    if (!std::get<input::KeyDown>(event).repeat) context().give(client::command::Ready{});
    return true;
  }

  InvitationPanel invitation_panel_{context()};
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Waiting& /*id*/) {
  return std::make_unique<WaitingScreen>(context);
}

}  // namespace catfish::gui
