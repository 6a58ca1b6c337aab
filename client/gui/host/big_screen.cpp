#include "client/core/timing.hpp"
#include "client/gui/animation/confetti.hpp"
#include "client/gui/arena/arena_parts.hpp"
#include "client/gui/arena/class_parts.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/connect/firewall.hpp"
#include "client/gui/connect/invitation_panel.hpp"
#include "client/gui/host/class_controls.hpp"
#include "client/gui/host/featured_match.hpp"
#include "client/gui/host/gathering.hpp"
#include "client/gui/host/match_grid.hpp"
#include "client/gui/host/standings.hpp"
#include "client/gui/match/toolbar.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

constexpr float kLeastFeaturedHeight = 440;

/// Cuts the text from the top of `room`, in the largest type that keeps it to a few lines.
void draw_banner(Canvas& canvas, Rect& room, const std::string& text, Colour colour, Colour ink) {
  TextStyle style{44, ink, Align::Centre, true};
  const float width = room.width - 32;
  const auto one_line = [&](float size) {
    return canvas.text_width(text, {.size = size, .bold = true}) <= width;
  };
  if (!one_line(style.size)) style.size = one_line(36) ? 36 : 32;
  while (style.size > 20 && wrapped_height(canvas, text, width, style) > 130) style.size -= 4;
  const Rect banner = room.cut_top(wrapped_height(canvas, text, width, style) + 12, 8);
  canvas.fill(banner, colour, theme::kRadius);
  write_wrapped(canvas, text, banner.inset(16, 6), style);
}

class BigScreen final : public Screen {
 public:
  using Screen::Screen;

  StatusBarUse status_bar_use() const override { return StatusBarUse::Never; }
  void on_event(const client::Event& event, Time now) override { featured_.on_event(event, now); }

  void advance(Time now) override {
    featured_.advance(now, !is_before_class() && !shows_podium(now));
    if (!session().arena && !session().class_state) {
      next_page_at_ = kNever;
      page_ = 0;
    } else if (next_page_at_ == kNever || now >= next_page_at_) {
      page_ += next_page_at_ == kNever ? 0U : 1U;
      next_page_at_ = now + timing::kStandingsTurnAfter;
    }
    if (!session().arena || !session().arena->over) {
      over_since_.reset();
    } else if (!over_since_) {
      over_since_ = now;
      page_ = 0;
      next_page_at_ = now + timing::kStandingsTurnAfter;
    }
  }

  Time next_change(Time now) const override {
    if (celebrates(now)) return now;
    const bool podium_goes = over_since_ && now < *over_since_ + timing::kPodiumStays;
    return std::min({featured_.next_change(now), next_page_at_,
                     next_arena_tick(session().arena, now),
                     next_class_tick(session().class_state, now), controls_.next_change(now),
                     podium_goes ? *over_since_ + timing::kPodiumStays : kNever});
  }

  bool handle(const Input& event, Time /*now*/) override {
    if (!is_press(event, Key::Escape)) return false;
    context().give(command::StopBigScreen{});
    return true;
  }

  void show(Ui& ui) override {
    const std::optional<Invitation> invitation = invitation_to(context().app);
    if (invitation_panel_.show_if_enlarged(ui, invitation)) return;
    Canvas& canvas = ui.canvas();
    canvas.fill(canvas.bounds(), theme::kDeepWater, 0);
    Rect room = canvas.bounds().inset(10);
    Rect bar = runs_class() ? room.cut_bottom(60, 8) : Rect();
    Rect side = room.cut_left(side_width(room.width), 10);
    if (!runs_class()) bar = side.cut_bottom(38, 6);
    show_side(ui, side, invitation);
    draw_banners(canvas, room);
    if (runs_class()) controls_.show_row(ui, room);
    if (is_idle() || is_before_class()) show_help_with_joining(ui, room, invitation);
    if (const std::optional<client::ArenaState>& arena = session().arena) {
      // In a class, each pupil's place matters more than the other matches.
      const Rect strip = session().class_state && !arena->over
                             ? cut_strip_for_standings(room, kLeastFeaturedHeight, side, *arena)
                             : Rect();
      draw_standings(canvas, side, strip, *arena, page_);
    }
    show_middle(ui, room);
    show_buttons(ui, bar);
    if (celebrates(ui.now())) draw_confetti(canvas, ui.now() - *over_since_);
  }

 private:
  const client::State& session() const { return context().app.session; }
  bool has_match() const {
    return session().match && session().match->summary.phase != client::Phase::Waiting;
  }
  bool is_idle() const {
    return !has_match() && !session().arena && !session().class_state &&
           (!session().board || session().board->matches.empty());
  }
  bool runs_class() const { return session().class_state && context().app.has_controls(); }
  bool is_before_class() const {
    return session().class_state && !session().arena &&
           session().class_state->phase <= client::ClassPhase::Countdown;
  }
  bool shows_podium(Time now) const {
    if (!session().arena || !session().arena->over) return false;
    return session().class_state || !has_match() ||
           now < over_since_.value_or(now) + timing::kPodiumStays;
  }

  bool celebrates(Time now) const {
    return over_since_ && now - *over_since_ < kConfettiLasts && !context().settings.reduced_motion;
  }

  float side_width(float whole) const {
    const bool is_wide = whole > 1200;
    if (is_idle()) return 480;
    if (is_before_class()) return is_wide ? 480 : 400;
    return is_wide ? 340 : 300;
  }

  void draw_banners(Canvas& canvas, Rect& room) const {
    const client::ServerStatus& status = session().server.status;
    // The featured match says so itself.
    const bool is_said_by_table =
        has_match() && session().match->summary.host_pause && !is_before_class();
    if (status.paused && !is_said_by_table) {
      draw_banner(canvas, room, tr("The host has paused everyone"), theme::kBerry, theme::kWhite);
    }
    if (!status.announcement.empty()) {
      draw_banner(canvas, room, status.announcement, theme::kSun, theme::kInk);
    }
  }

  void show_help_with_joining(Ui& ui, Rect& room,
                              const std::optional<Invitation>& invitation) const {
    if (!waits_for_first_guest(context().app)) return;
    show_firewall_note(ui, room.cut_bottom(kFirewallNoteHeight, 8), context());
    if (invitation && invitation->addresses.size() > 1) {
      invitation_panel_.show_next_address_button(ui, room.cut_bottom(30, 8));
    }
  }

  void show_middle(Ui& ui, Rect room) const {
    Canvas& canvas = ui.canvas();
    if (shows_podium(ui.now())) {
      canvas.picture(art::pond(), room, {});
      draw_podium(canvas, room.inset(24, 16), *session().arena, theme::kPaper);
    } else if (!is_before_class()) {
      draw_matches(canvas, room, ui.now());
    } else if (session().class_state->phase == client::ClassPhase::Countdown) {
      draw_class_countdown(canvas, room, *session().class_state, ui.now());
    } else {
      show_gathering(ui, room, context(), page_);
    }
  }

  void draw_matches(Canvas& canvas, Rect room, Time now) const {
    const std::optional<client::ArenaState>& arena = session().arena;
    if (const std::optional<client::Board>& board = session().board) {
      draw_match_grid(canvas, room, kLeastFeaturedHeight, *board,
                      has_match() ? session().match->summary.id : 0,
                      arena && !arena->over ? arena->entrants / 2 : 0);
    }
    if (has_match()) return featured_.draw(canvas, room, now);
    canvas.picture(art::pond(), room, {});
    room = Rect::around(room.centre(), {room.width - 40, 350});
    draw_square(canvas, art::cat(Avatar::Cream, art::Mood::Asleep), room.cut_top(200, 10));
    write_wrapped(canvas, tr("The next match will appear here as soon as it starts."), room,
                  {32, theme::kPaper, Align::Centre, true});
  }

  /// Leaves the room for an arena's standings in `side`.
  void show_side(Ui& ui, Rect& side, const std::optional<Invitation>& invitation) {
    const std::optional<client::ArenaState>& arena = session().arena;
    if (arena) {
      draw_arena_clock(ui.canvas(), side.cut_top(96, 6), *arena, ui.now());
    } else if (!is_before_class()) {
      write(ui.canvas(), session().server.name, side.cut_top(56, 6),
            {36, theme::kPaper, Align::Centre, true});
    }
    // Whoever joined now would belong to a class that has finished.
    if (!invitation || (arena && arena->over && session().class_state)) return;
    if (invitation->addresses.empty()) {
      if (!is_before_class() || !context().app.is_hosting()) return;
      return write_wrapped_centred(
          ui.canvas(), tr("This computer is not on a network, so friends can't join yet."), side,
          {28, theme::kPaper, Align::Centre, true});
    }
    if ((is_idle() || is_before_class()) && !invitation->url.empty()) {
      write_wrapped_centred(ui.canvas(), advice_on_mobile_data(), side.cut_bottom(56),
                            {19, theme::kFoam, Align::Centre});
    }
    show_invitation(ui, arena ? side.cut_bottom(244, 6) : side, *invitation);
  }

  void show_invitation(Ui& ui, Rect room, const Invitation& invitation) {
    Canvas& canvas = ui.canvas();
    const bool is_tight = room.height < room.width;
    const bool is_locked = session().server.status.door_locked;
    const float words = is_tight ? 42 : 60;
    const float heading = is_tight && !is_locked ? 0 : words - 8;
    const float side =
        invitation.url.empty() ? 0 : std::min(room.width, room.height - words - heading);
    room = Rect::around(room.centre(), {room.width, heading + side + words});
    const Rect top = room.cut_top(heading);
    if (is_locked) {
      pill(canvas, top.centre() - Point{0, 2}, top.width, tr("The door is locked"),
           {is_tight ? 17.F : 25.F, theme::kWhite, Align::Centre, true}, theme::kBerry);
    } else if (!is_tight) {
      write(canvas,
            invitation.url.empty() ? tr("Join at this address") : tr("Scan with a phone to play"),
            top, {30, theme::kPaper, Align::Centre, true});
    }
    if (side > 0) {
      invitation_panel_.show_code(ui, Rect::around(room.cut_top(side).centre(), {side, side}),
                                  invitation.url);
    }
    write_whole_address(canvas, to_string(invitation.addresses.front()), room);
  }

  void show_buttons(Ui& ui, Rect bar) {
    if (runs_class()) {
      Rect rest = bar;
      bar = rest.cut_left(168, 6).inset(0, 11);
      controls_.show_buttons(ui, rest);
    }
    button(ui, bar.cut_left(80, 6), tr("Back"), context().gives(command::StopBigScreen{}),
           {.look = Look::Glass, .text_size = 17});
    if (context().app.has_controls()) {
      icon_button(ui, bar.cut_left(bar.height, 6), art::symbol(art::Symbol::Key, theme::kPaper),
                  tr("Host's controls"), context().opens(screen::HostPanel{}));
    }
    show_mute_button(ui, bar, context().settings);
    if (const std::optional<client::Board>& board = session().board; board && !runs_class()) {
      write(ui.canvas(), trn("{0} person here", "{0} people here", board->people), bar,
            {theme::kSmallText, theme::kFoam, Align::Centre});
    }
  }

  FeaturedMatch featured_{context()};
  InvitationPanel invitation_panel_{context()};
  ClassControls controls_{context()};
  std::optional<Time> over_since_;
  std::size_t page_ = 0;  ///< Of the pupils or the standings.
  Time next_page_at_ = kNever;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::BigScreen& /*id*/) {
  return std::make_unique<BigScreen>(context);
}

}  // namespace catfish::gui
