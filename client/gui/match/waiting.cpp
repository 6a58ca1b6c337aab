#include <utility>

#include "client/gui/animation/mash_guard.hpp"
#include "client/gui/connect/firewall.hpp"
#include "client/gui/connect/invitation_panel.hpp"
#include "client/gui/match/queue_parts.hpp"
#include "client/gui/match/rules_panel.hpp"
#include "client/gui/match/seat_card.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/pickers.hpp"

namespace catfish::gui {
namespace {

/// Every control has a fixed place, whoever comes and whatever the game is.
class WaitingScreen final : public Page {
 public:
  using Page::Page;

  void show(Ui& ui) override {
    const AppState& app = context().app;
    const std::optional<Invitation> invitation = invitation_to(app);
    if (invitation_panel_.show_if_enlarged(ui, invitation)) return;
    const client::Summary& summary = match().summary;
    auto [body, footer] =
        sheet(ui, title(), summary.spectators == 0 ? "" : tr("{0} watching", summary.spectators),
              {1140, 680});
    Rect side = body.cut_right(body.width > 1000 ? 420 : 340, 16);
    const Rect seats = body.cut_top(256, 6);
    for (const Seat seat : kSeats) {
      show_seat_card(ui, seats.column(static_cast<int>(seat), 2, 10), seat, context());
    }
    const Rect options = body.cut_top(40, 6);
    if (match().view.seat) show_options(ui, options);
    // The button stays clear of the firewall note's place, also once the note has gone.
    Rect game = body;
    if (app.is_server_on_this_machine() && !app.is_on_private_server())
      game.cut_bottom(kFirewallNoteHeight, 4);
    // The picture leads to the other games too, for a child who can't read the button.
    if (may_change_game()) row_button(ui, game, "game", opens_the_games(), theme::kPaper);
    if (waits_for_first_guest(app)) show_firewall_note_under(ui, body);
    show_game(ui.canvas(), body.inset(4, 0));
    show_actions(ui, footer);
    if (app.is_on_private_server()) return show_levels(ui, side);
    show_queue_and_score(ui.canvas(), side);
    if (!invitation) return;
    invitation->url.empty() ? show_address(ui.canvas(), side, invitation->addresses)
                            : invitation_panel_.show(ui, side, *invitation);
  }

  void on_event(const client::Event& event, Time /*now*/) override {
    if (const auto* news = std::get_if<client::event::QueueNews>(&event)) news_ = news->kind;
  }

  void advance(Time now) override {
    if (!context().app.session.match) return;
    const bool is_ready = match().view.seat && match().summary.players[*match().view.seat]->ready;
    if (!accepted_ || is_ready || match().we_own_it) accepted_ = terms();
    // A press that was on its way was meant for the old game.
    if (std::exchange(shown_, terms()) != terms() && accepted_ != terms()) guard_.close(now);
  }

  Time next_change(Time now) const override { return guard_.next_change(now); }

 private:
  const client::MatchState& match() const { return *context().app.session.match; }

  std::string title() const {
    if (context().app.is_on_private_server()) return tr("Play the cat");
    const bool is_called =
        news_ == client::event::QueueNews::Kind::OurTurn && match().offers(client::Action::Ready);
    return is_called ? sentence_for(*news_) : tr("Match {0}", match().summary.id);
  }

  /// Cuts their room from the bottom of `side`.
  void show_queue_and_score(Canvas& canvas, Rect& side) const {
    if (match().queue.empty() && match().scores.empty()) return;
    Rect strip = side.cut_bottom(106, 6);
    if (!match().scores.empty()) {
      const float width = match().queue.empty() ? strip.width : strip.width / 2;
      draw_score(canvas, strip.cut_right(width), shown_scores(match()));
    }
    draw_queue(canvas, strip, match().queue);
  }

  /// The game, and how often it was changed. A new typed deal changes only the count, and being
  /// moved to another match may change only the game.
  using Terms = std::pair<client::GameTerms, std::uint32_t>;
  Terms terms() const { return {match().summary.coming_game(), match().game_changes}; }

  void show_header_buttons(Ui& ui, Rect& header) override {
    show_host_button(ui, header);
    const std::optional<client::ArenaState>& arena = context().app.session.arena;
    if (arena && !arena->over) {
      button_at_right(ui, header, tr("Join the arena"), context().gives(command::JoinArena{}),
                      {.look = Look::Primary, .text_size = 19});
    }
    show_link_button(ui, header);
  }

  bool may_change_game() const {
    return match().offers(client::Action::ChangeGame) || context().app.may_start_over();
  }
  Action opens_the_games() const {
    return context().opens(screen::NewMatch{.replaces_ours = true});
  }

  void go_back() override { context().give(command::LeaveMatch{}); }

  /// The note is left out if the rules need its room, because the QR code must not shrink.
  void show_firewall_note_under(Ui& ui, Rect& rules) const {
    Rect rest = rules;
    const Rect below = rest.cut_bottom(kFirewallNoteHeight, 4);
    const client::Summary& summary = match().summary;
    if (!rules_fit(ui.canvas(), rest.inset(4, 0).size(), summary.game(), summary.locked)) return;
    show_firewall_note(ui, below, context());
    rules = rest;
  }

  void show_options(Ui& ui, Rect row) const {
    Settings& settings = context().settings;
    toggle(ui, row.column(0, 2, 10), tr("My cards face down"), settings.hand_face_down);
    toggle(ui, row.column(1, 2, 10), tr("Find the match"), settings.find_the_match);
  }

  void show_game(Canvas& canvas, Rect room) const {
    if (accepted_ && *accepted_ != terms() && !match().we_own_it) {
      canvas.fill(room, theme::kSun.faded(0.3F), theme::kRadius);
      const Rect banner = room.cut_top(34, 2);
      canvas.fill(banner, theme::kSun, theme::kRadius);
      write(canvas,
            match().view.seat ? tr("The game was changed. Get ready again.")
                              : tr("The game was changed."),
            banner.inset(8, 0), {19, theme::kInk, Align::Centre, true});
      room = room.inset(8, 0);
    }
    show_rules_of(canvas, room, match().summary.game(), match().summary.locked);
  }

  void show_levels(Ui& ui, Rect room) const {
    if (most_choices(match().summary.rules) == 1) {
      return show_empty_note(ui.canvas(), room,
                             tr("This game is all luck. For a game of skill, change to Clever."));
    }
    write(ui.canvas(), tr("Who will you play?"), room.cut_top(32, 6),
          {23, theme::kInk, Align::Centre, true});
    pick_level(ui, room, match().summary.rules, context().settings.opponent,
               [this](Level level) { context().give(command::CallComputerPlayer{level}); });
  }

  /// For a server with no page, or with no address for friends.
  void show_address(Canvas& canvas, Rect side, const std::vector<net::Address>& all) const {
    canvas.fill(side, theme::kDeepWater, theme::kRadius);
    Rect room = Rect::around(side.centre(), {side.width - 32, all.empty() ? 110.F : 230.F});
    const TextStyle plain{19, theme::kPaper, Align::Centre};
    if (all.empty()) {
      write_wrapped(
          canvas,
          context().app.is_hosting()
              ? tr("This computer is not on a network, so friends can't join yet.")
              : tr("Only this computer can reach this server, so friends can't join yet."),
          room, plain);
      return;
    }
    write_wrapped(canvas, tr("Friends can pick your game from their list, or type this address"),
                  room.cut_top(84), plain);
    write_whole_address(canvas, to_short_string(all.front()), room.cut_top(64, 12));
    if (all.size() == 1) return;
    write_wrapped(canvas, tr("If that fails: {0}", to_short_string(all[1])), room,
                  {16, theme::kFoam, Align::Centre});
  }

  void show_actions(Ui& ui, Rect footer) const {
    const AppState& app = context().app;
    const std::optional<Seat> seat = match().view.seat;
    const Rect last = footer.cut_right(230, theme::kGap);
    const Rect change = footer.cut_right(220, theme::kGap);
    if (match().offers(client::Action::StandUp) && !app.is_on_private_server()) {
      button(ui, footer.cut_right(160), tr("Only watch"), context().gives(v1::StandUp{}));
    }
    if (may_change_game() || match().we_own_it) {
      button(ui, change, tr("Change the game"), opens_the_games(), {.enabled = may_change_game()});
    }
    if (!seat) show_leave_queue_button(ui, footer.cut_right(200), context());
    // A free seat has its own button.
    if (!match().offers(client::Action::SitDown)) show_join_queue_button(ui, last, context());
    if (!seat) return;
    const bool ready = match().summary.players[*seat]->ready;
    button(ui, last, ready ? tr("Waiting...") : tr("I'm ready"),
           context().gives(client::command::Ready{}),
           {.look = Look::Primary,
            .enabled = match().offers(client::Action::Ready) && guard_.is_open(ui.now()),
            .is_default = true,
            .text_size = 24});
  }

  bool handle(const Input& event, Time now) override {
    if (!is_press(event, Key::Space)) return Page::handle(event, now);
    if (!std::get<input::KeyDown>(event).repeat && guard_.is_open(now)) {
      context().give(client::command::Ready{});
    }
    return true;
  }

  InvitationPanel invitation_panel_{context()};
  std::optional<client::event::QueueNews::Kind> news_;  ///< The latest.
  /// The terms when we came, or were last ready.
  std::optional<Terms> accepted_;
  Terms shown_;
  MashGuard guard_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Waiting& /*id*/) {
  return std::make_unique<WaitingScreen>(context);
}

}  // namespace catfish::gui
