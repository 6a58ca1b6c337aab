#include "client/gui/art/art.hpp"
#include "client/gui/screens/menus/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/os/clock.hpp"
#include "common/text/direction.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

class HomeScreen final : public Screen {
 public:
  explicit HomeScreen(Context context)
      : context_(context), name_(kMaxNameLength, player_name(context.settings)) {}

  void show(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    canvas.picture(art::pond(), canvas.bounds(), {});
    Rect room =
        Rect::around(canvas.bounds().centre(), {std::min(canvas.size().width - 40, 1080.F), 684});
    show_title(canvas, room.cut_top(136));
    const Rect note = room.cut_bottom(30, 6);
    if (!context_.app.has_chinese_font) {
      pill(canvas, note.centre(), note.width,
           "No Chinese font was found. To see Chinese, install fonts-wqy-microhei.",
           {theme::kSmallText, theme::kPaper}, theme::kDeepWater);
    }
    const Rect left = room.cut_left(320, 16);
    for (const Rect paper : {left, room}) panel(canvas, paper);
    show_menu(ui, left.inset(22));
    show_network(ui, room.inset(22));
  }

 private:
  static void show_title(Canvas& canvas, Rect band) {
    const TextStyle style{64, theme::kPaper, Align::Centre, true};
    const std::string title = tr("Cat Fishing");
    const Point centre = band.centre() - Point{0, 4};
    canvas.text(title, centre + Point{0, 4}, {style.size, theme::kShadow, style.align, true});
    canvas.text(title, centre, style);
    const float reach = canvas.text_width(title, style) / 2 + 90;
    canvas.picture(art::cat(art::Coat::Ginger, art::Mood::OnTurn),
                   Rect::around({centre.x - reach, band.bottom() - 62}, {132, 132}), {});
    canvas.picture(art::cat(art::Coat::Grey, art::Mood::Happy),
                   Rect::around({centre.x + reach, band.bottom() - 62}, {132, 132}), {});
  }

  void show_menu(Ui& ui, Rect room) {
    const Rect label = room.cut_top(24, 4);
    if (!name_.text().empty() && text::is_blank(name_.text())) {
      write(ui.canvas(), tr("A name must be visible"), label, {theme::kSmallText, theme::kBerry});
    } else {
      write(ui.canvas(), tr("Your name"), label, kNote);
    }
    text_field(ui, room.cut_top(46, 16), "name", name_,
               {.hint = default_player_name(),
                .on_change = [this] { context_.settings.name = text::trim(name_.text()); }});
    button(ui, room.cut_top(66, 10), tr("Host a game"), context_.gives(command::Host{}),
           {.look = Look::Primary, .text_size = 25});
    button(ui, room.cut_top(60, 18), tr("Play the cat"), context_.gives(command::PlayTheCat{}),
           {.text_size = 23});
    const auto opens = [&](const std::string& title, const ScreenId& page) {
      button(ui, room.cut_top(46, 8), title, context_.opens(page), {.text_size = 19});
    };
    opens(tr("How to play"), screen::HowToPlay{});
    opens(tr("Replays"), screen::Replays{});
    opens(tr("Settings"), screen::Settings{});
    if (!context_.app.has_chinese_font) return;
    choice(ui, room.cut_bottom(44), "language", {"English", "中文"},
           static_cast<std::size_t>(language()), [this](std::size_t index) {
             context_.settings.language = static_cast<Language>(index);
           });
  }

  void show_network(Ui& ui, Rect room) {
    const AppState& app = context_.app;
    write(ui.canvas(), tr("Join a game"), room.cut_top(34, 8),
          {.size = theme::kHeadingText, .bold = true});
    const Rect typing = room.cut_bottom(86, 10);
    const std::size_t seats = app.seats.size();
    list(ui, room, "servers", seats + app.found_servers.size(), 70, first_row_,
         [&](std::size_t index, Rect row) {
           index < seats ? show_seat(ui, row, app.seats[index])
                         : show_server(ui, row, app.found_servers[index - seats]);
         });
    if (app.found_servers.empty() && seats < 3) {
      room.cut_top(78 * static_cast<float>(seats));
      show_empty_note(ui.canvas(), room,
                      app.discovery ? tr("Looking for games on this network. If your friend's "
                                         "doesn't appear, type the address on their screen.")
                                    : tr("Type the address on the host's screen."));
    }
    show_address(ui, typing);
  }

  void show_seat(Ui& ui, Rect row, const client::SavedSeat& seat) {
    Canvas& canvas = ui.canvas();
    canvas.fill(row, rgb(0xFFEFC2), theme::kRadius);
    row = row.inset(14, 12);
    Rect buttons = row.cut_right(222, 8);
    button(ui, buttons.cut_left(120, 8), tr("Continue"), context_.gives(command::ResumeSeat{seat}),
           {.look = Look::Primary, .text_size = 19, .id = "continue " + seat.file});
    button(ui, buttons, tr("Forget"), context_.gives(command::ForgetSeat{seat}),
           {.text_size = 17, .id = "forget " + seat.file});
    const auto [top, bottom] = two_lines(row);
    write(canvas, seat.opponent.empty() ? seat.name : versus({seat.name, seat.opponent}), top,
          kStrong);
    write(canvas, os::local_date_and_time(seat.saved_at) + " · " + text::isolated(seat.server_name),
          bottom, kNote);
  }

  void show_server(Ui& ui, Rect row, const client::FoundServer& server) {
    Canvas& canvas = ui.canvas();
    row_button(ui, row, "server " + to_string(server.address),
               context_.gives(command::Connect{server.address, server.only_open_match}));
    row = row.inset(14, 0);
    canvas.picture(art::fish(), Rect::around(row.cut_left(48, 12).centre(), {48, 32}), {});
    auto [top, bottom] = two_lines(row);
    if (server.fit != client::VersionFit::Fits) {
      badge(canvas, top,
            server.fit == client::VersionFit::UpdateThisGame ? tr("Update your game")
                                                             : tr("Host must update"),
            theme::kBerry);
    }
    if (server.locked) badge(canvas, top, tr("Locked"), theme::kFaintInk);
    write(canvas, server.name, top, kStrong);
    write(canvas,
          trn("{0} player", "{0} players", server.people) + " · " +
              trn("{0} open match", "{0} open matches", server.open_matches) + " · " +
              to_short_string(server.address),
          bottom, kNote);
  }

  void show_address(Ui& ui, Rect room) {
    Rect row = room.cut_top(46, 6);
    const Rect go = row.cut_right(button_width(ui.canvas(), tr("Connect")), 8);
    text_field(ui, row, "address", address_,
               {.hint = tr("Or type an address"),
                .on_enter = [this] { connect(address_.text()); },
                .on_change = [this] { mistake_.reset(); }});
    button(ui, go, tr("Connect"), [this] { connect(address_.text()); });
    if (mistake_) {
      write(ui.canvas(), sentence_for(*mistake_), room, {theme::kSmallText, theme::kBerry});
      return;
    }
    int column = 0;
    for (const std::string& recent : context_.settings.recent_addresses) {
      if (std::cmp_equal(column, kRecentAddresses)) break;
      button(ui, room.column(column++, kRecentAddresses, 8), recent,
             [this, recent] { connect(recent); }, {.text_size = 16});
    }
  }

  void connect(const std::string& typed) {
    try {
      const net::Address address = net::parse_address(typed);
      std::vector<std::string>& recent = context_.settings.recent_addresses;
      std::erase(recent, to_short_string(address));
      recent.insert(recent.begin(), to_short_string(address));
      recent.resize(std::min(recent.size(), kRecentAddresses));
      const std::optional<MatchId> watch = net::match_in_url(typed, "watch");
      const MatchId match = watch.value_or(net::match_in_url(typed, "join").value_or(0));
      context_.give(command::Connect{address, match, watch.has_value()});
    } catch (const net::AddressError& error) {
      mistake_ = error;
    }
  }

  Context context_;
  TextBuffer name_;
  TextBuffer address_{300};
  std::optional<net::AddressError> mistake_;
  std::size_t first_row_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Home& /*id*/) {
  return std::make_unique<HomeScreen>(context);
}

}  // namespace catfish::gui
