#include "client/gui/connect/join_panel.hpp"

#include "client/gui/art/art.hpp"
#include "client/gui/model/levels.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/widgets/widgets.hpp"
#include "common/os/clock.hpp"
#include "common/text/direction.hpp"

namespace catfish::gui {
namespace {

constexpr float kJoinRowHeight = 68;

std::string players_in(const client::SavedSeat& seat) {
  if (seat.opponent.empty()) return seat.name;
  const std::optional<Level> level = level_named(seat.opponent);
  return versus({seat.name, level ? name_of(*level) : seat.opponent});
}

}  // namespace

const client::FoundServer* JoinPanel::suggested_server() const {
  const client::FoundServer* best = nullptr;
  for (const client::FoundServer& server : context_.app.found_servers) {
    if (server.fit != client::VersionFit::Fits) continue;
    if (server.open_matches > 0) return &server;
    if (best == nullptr) best = &server;
  }
  return best;
}

void JoinPanel::show(Ui& ui, Rect room) {
  const AppState& app = context_.app;
  write(ui.canvas(), tr("Join a game"), room.cut_top(30, 4), {.size = 23, .bold = true});
  const Rect typing = room.cut_bottom(78, 8);
  std::vector<std::string> keys;
  keys.reserve(app.seats.size() + app.found_servers.size());
  for (const client::SavedSeat& seat : app.seats) keys.push_back(seat.file);
  for (const client::FoundServer& server : app.found_servers) {
    keys.push_back(to_string(server.address));
  }
  const std::size_t seats = app.seats.size();
  rows_.show(ui, room, "servers", keys, kJoinRowHeight, [&](std::size_t index, Rect row) {
    index < seats ? show_seat(ui, row, app.seats[index])
                  : show_server(ui, row, app.found_servers[index - seats]);
  });
  if (app.found_servers.empty() && rows_.rows() < 3) {
    room.cut_top((kJoinRowHeight + 8) * static_cast<float>(rows_.rows()));
    show_empty_note(ui.canvas(), room,
                    app.discovery ? tr("Looking for games on this network. If your friend's "
                                       "doesn't appear, type the address on their screen.")
                                  : tr("Type the address on the host's screen."));
  }
  show_address(ui, typing);
}

void JoinPanel::show_seat(Ui& ui, Rect row, const client::SavedSeat& seat) const {
  Canvas& canvas = ui.canvas();
  canvas.fill(row, rgb(0xFFEFC2), theme::kRadius);
  row = row.inset(8, 4);
  const std::optional<Level> level = level_named(seat.opponent);
  draw_square(canvas,
              art::cat(level ? avatar_of(*level) : context_.settings.avatar, art::Mood::Asleep),
              row.cut_left(60, 8));
  Rect buttons = row.cut_right(206, 8).inset(0, 7);
  button(ui, buttons.cut_left(116, 8), tr("Continue"), context_.gives(command::ResumeSeat{seat}),
         {.look = Look::Primary, .text_size = 19, .id = "continue " + seat.file});
  button(ui, buttons, tr("Forget"), context_.opens(screen::ConfirmForget{seat}),
         {.text_size = 17, .id = "forget " + seat.file});
  const auto [top, bottom] = two_lines(row);
  write(canvas, players_in(seat), top, kStrong);
  const std::string where = seat.on_private_server ? "" : " · " + text::isolated(seat.server_name);
  write(canvas, os::local_date_and_time(seat.saved_at) + where, bottom, kNote);
}

void JoinPanel::show_server(Ui& ui, Rect row, const client::FoundServer& server) const {
  Canvas& canvas = ui.canvas();
  const bool is_main = &server == suggested_server();
  command::Connect enter{.address = server.address, .server_id = server.id};
  if (server.only_open_match != 0) enter.match = server.only_open_match;
  row_button(ui, row, "server " + to_string(server.address), context_.gives(enter),
             is_main ? theme::kGoldfish : theme::kSand);
  row = row.inset(8, 4);
  draw_square(canvas, art::house(), row.cut_left(60, 8));
  if (server.fit == client::VersionFit::Fits) {
    draw_square(canvas, art::symbol(art::Symbol::Play, theme::kInk), row.cut_right(44, 4).inset(4));
  }
  auto [top, bottom] = two_lines(row);
  if (server.fit != client::VersionFit::Fits) {
    badge(canvas, top,
          server.fit == client::VersionFit::UpdateThisGame ? tr("Update your game")
                                                           : tr("Host must update"),
          theme::kBerry);
  }
  if (server.locked) badge(canvas, top, tr("Locked"), theme::kFaintInk);
  write(canvas, is_main ? tr("Join {0}", server.name) : server.name, top, kStrong);
  write(canvas,
        trn("{0} player", "{0} players", server.people) + " · " +
            trn("{0} open match", "{0} open matches", server.open_matches) + " · " +
            to_short_string(server.address),
        bottom, {theme::kSmallText, is_main ? theme::kInk : theme::kFaintInk});
}

void JoinPanel::show_address(Ui& ui, Rect room) {
  Rect row = room.cut_top(44, 4);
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

void JoinPanel::connect(const std::string& typed) {
  try {
    const net::Address address = net::parse_address(typed);
    std::vector<std::string>& recent = context_.settings.recent_addresses;
    // One that is there already has a button, which stays where it is.
    if (std::ranges::count(recent, to_short_string(address)) == 0) {
      recent.insert(recent.begin(), to_short_string(address));
    }
    recent.resize(std::min(recent.size(), kRecentAddresses));
    const std::optional<MatchId> watch = net::match_in_url(typed, "watch");
    const std::optional<MatchId> match = watch ? watch : net::match_in_url(typed, "join");
    context_.give(command::Connect{address, match, watch.has_value()});
  } catch (const net::AddressError& error) {
    mistake_ = error;
  }
}

}  // namespace catfish::gui
