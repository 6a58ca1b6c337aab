#include "client/gui/screens/message_dialog.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

/// Whether the match would go on without us. Outside the arena it pauses once both players are
/// away.
bool would_go_on(const AppState& app) {
  if (!app.is_mid_match() || app.plays_the_computer()) return false;
  const client::Summary& summary = app.session.match->summary;
  return summary.arena != 0 || (app.opponent()->connected && !summary.agreed_pause);
}

bool may_ask_for_a_pause(const AppState& app) {
  using enum client::Action;
  if (!would_go_on(app) || app.session.status != client::Status::Online) return false;
  const client::MatchState& match = *app.session.match;
  return match.offers(AskForPause) || match.offers(AnswerPause) || match.offers(WithdrawPause);
}

std::string in_words(Duration length) {
  const auto seconds = static_cast<std::uint64_t>(length / std::chrono::seconds(1));
  return seconds < 120 ? trn("{0} second", "{0} seconds", seconds)
                       : tr("{0} minutes", seconds / 60);
}

std::string what_closing_does(const AppState& app) {
  if (!app.is_mid_match()) return tr("The match is over.");
  if (!app.server->can_be_continued)
    return tr("Nothing can be saved here, so this game will be lost.");
  const std::string grace = in_words(app.session.server.grace);
  if (would_go_on(app)) {
    return tr("Your seat is held for {0}. If you are not back by then, you lose the match.", grace);
  }
  if (app.plays_the_computer()) {
    return tr(
        "The match will wait for you, for up to a week. Press Continue when you next start the "
        "game.");
  }
  const client::Summary& summary = app.session.match->summary;
  if (summary.agreed_pause || (summary.paused && !summary.host_pause)) {
    return tr(
        "The match waits for up to a week. If your opponent stops waiting, you have {0} to come "
        "back. After that the computer plays your cards.",
        grace);
  }
  return tr(
      "Your opponent is away too, so the match waits. If they return and stop waiting, you have "
      "{0} to come back. After that you lose.",
      grace);
}

std::string note_on_the_pause(const AppState& app) {
  if (!would_go_on(app) || app.session.match->summary.arena != 0) return "";
  const client::MatchState& match = *app.session.match;
  const std::string name = shown_names(match.summary)[other(*match.view.seat)];
  switch (app.closing) {
    case Closing::PauseSent:
    case Closing::PauseOffered:
      return tr("The window closes as soon as {0} agrees to the pause.", name);
    case Closing::PauseDeclined: return tr("{0} would rather play on.", name);
    default: break;
  }
  return may_ask_for_a_pause(app)
             ? tr("If {0} agrees to a pause, the match waits for you.", name)
             : tr("If {0} closes the game too, the match waits for you both.", name);
}

/// Its words follow the match, but its size and its buttons' places are fixed.
class CloseMidMatchDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  void show(Ui& ui) override {
    const AppState& app = context().app;
    const Action stay = context().gives(command::StayOpen{});
    Rect room = dialog(ui, {600, 200}, tr("Close the game?"), stay);
    Rect row = room.cut_bottom(theme::kControlHeight, theme::kGap);
    room.cut_top(write_wrapped(ui.canvas(), what_closing_does(app), room), theme::kGap);
    write_wrapped(ui.canvas(), note_on_the_pause(app), room,
                  {.colour = theme::kWater, .bold = app.closing != Closing::Warned});
    if (!offers_pause_ && !would_go_on(app)) {
      draw_square(ui.canvas(), art::cat(context().settings.avatar, art::Mood::Asleep),
                  {row.x, row.bottom() - 100, 100, 100});
    }
    const Rect close = row.cut_right(140, theme::kGap);
    const Rect pause = offers_pause_ ? row.cut_right(250, theme::kGap) : Rect();
    button(ui, row.cut_right(140), tr("Stay"), stay);
    if (offers_pause_) {
      const bool has_asked = app.awaits_a_pause();
      button(ui, pause, has_asked ? tr("Waiting...") : tr("Pause, then close"),
             context().gives(command::PauseAndClose{}),
             {.look = Look::Primary, .enabled = !has_asked && may_ask_for_a_pause(app)});
    }
    const bool loses = would_go_on(app) || (app.server && !app.server->can_be_continued);
    button(ui, close, tr("Close"), context().gives(command::Close{}),
           {.look = loses ? Look::Danger : Look::Primary});
  }

 private:
  bool offers_pause_ = may_ask_for_a_pause(context().app);
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::CloseMidMatch& /*id*/) {
  return std::make_unique<CloseMidMatchDialog>(context);
}

std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmClose& /*id*/) {
  return make_message(
      context, tr("Close the game?"),
      context.app.is_hosting() && context.app.session.class_state
          ? tr("A class is open. Its server stops once everyone has gone. Run a class brings you "
               "back to this step, with all results.")
          : tr("Others are playing on your server. It keeps running for them, and stops by itself "
               "once "
               "they have all gone."),
      {{tr("Stay"), {}}, {tr("Close"), context.gives(command::Close{}), Look::Danger}});
}

}  // namespace catfish::gui
