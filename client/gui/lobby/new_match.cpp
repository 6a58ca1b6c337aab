#include "client/gui/lobby/game_form.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/pickers.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

/// The game of the match that is to be changed, or else the one that was played last.
GameForm first_form(const Context& context, screen::NewMatch purpose) {
  const std::optional<client::MatchState>& match = context.app.session.match;
  if (purpose.replaces_ours && match) {
    const client::GameTerms game = match->summary.coming_game();
    return {game.rules, game.turn_seconds};
  }
  return {context.settings.game, 0};
}

class NewMatchScreen final : public Page {
 public:
  NewMatchScreen(Context context, screen::NewMatch purpose)
      : Page(context),
        purpose_(purpose),
        offers_password_(!purpose.for_two_players && !context.app.is_on_private_server() &&
                         (!purpose.replaces_ours || context.app.may_start_over())),
        form_(first_form(context, purpose)) {}

  void show(Ui& ui) override {
    auto [body, footer] =
        sheet(ui, shows_more_ ? tr("More rules") : tr("Choose a game"), "", {1040, 680});
    shows_more_ ? form_.show(ui, body, !purpose_.for_two_players) : show_games(ui, body);
    const Rect start = footer.cut_right(230, theme::kGap);
    const Rect more = footer.cut_left(140, theme::kGap);
    if (!shows_more_) button(ui, more, tr("More"), [this] { shows_more_ = true; });
    if (offers_password_) {
      text_field(ui, footer.cut_right(300), "password", password_,
                 {.hint = tr("Password (optional)"), .secret = true});
    }
    button(ui, start,
           purpose_.for_two_players ? tr("Start")
           : purpose_.replaces_ours ? tr("Play this game")
                                    : tr("Create"),
           [this] { finish(); },
           {.look = Look::Primary, .enabled = form_.is_complete(), .is_default = true});
  }

 private:
  void go_back() override {
    if (!std::exchange(shows_more_, false)) Page::go_back();
  }

  void show_names(Ui& ui, Rect row) {
    Settings& settings = context().settings;
    const auto show_name = [&](int number, Avatar avatar, TextBuffer& typed, std::string& kept) {
      Rect cell = row.column(number - 1, 2, 14);
      draw_square(ui.canvas(), art::cat(avatar, art::Mood::Waiting), cell.cut_left(cell.height, 8));
      text_field(
          ui, cell, "player " + std::to_string(number), typed,
          {.hint = tr("Name of player {0} (optional)", number), .on_change = [&typed, &kept] {
             kept = text::is_blank(typed.text()) ? "" : text::trim(typed.text());
           }});
    };
    show_name(1, settings.avatar, player_1_, settings.player_1);
    show_name(2, avatar_opposite(settings.avatar), player_2_, settings.player_2);
  }

  void show_games(Ui& ui, Rect room) {
    if (purpose_.for_two_players) show_names(ui, room.cut_top(46, 12));
    const Rect note = room.cut_bottom(34, 8);
    const auto count = static_cast<int>(kGameKinds.size());
    room = Rect::around(room.centre(), {room.width, std::min(room.height, 450.F)});
    int column = 0;
    for (const GameKindInfo& game : kGameKinds) {
      show_game_card(ui, room.column(column++, count, 14), game, form_.kind() == game.kind,
                     [this, &game] { form_.choose(game.kind); });
    }
    const client::GameChoice chosen = form_.game();
    if (form_.kind() && chosen.turn_seconds == 0) return;
    pill(ui.canvas(), note.centre(), note.width,
         tr("Your choice under More: {0}",
            rules_in_brief({chosen.rules, chosen.preset.has_value(), chosen.turn_seconds})),
         {theme::kSmallText, theme::kWhite}, theme::kWater);
  }

  void finish() const {
    const client::GameChoice game = form_.game();
    const AppState& app = context().app;
    context().give(command::Back{});
    if (purpose_.for_two_players)
      return context().give(command::Open{screen::TwoPlayers{game.rules}});
    if (purpose_.replaces_ours) {
      // We need a new match to set a password, or if we may not change this one's game. If a guest
      // has come meanwhile, we stay and let the server accept or refuse the change.
      const bool in_place = app.session.match &&
                            app.session.match->offers(client::Action::ChangeGame) &&
                            password_.empty();
      if (in_place || !app.may_start_over())
        return context().give(client::request::change_game(game));
      context().give(v1::Leave{});
    }
    context().give(client::request::create(game, password_.text()));
  }

  screen::NewMatch purpose_;
  bool offers_password_;
  bool shows_more_ = false;
  GameForm form_;
  TextBuffer password_{kMaxPasswordLength};
  TextBuffer player_1_{kMaxNameLength, context().settings.player_1};
  TextBuffer player_2_{kMaxNameLength, context().settings.player_2};
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::NewMatch& id) {
  return std::make_unique<NewMatchScreen>(context, id);
}

}  // namespace catfish::gui
