// The way into a server has up to three steps, each begun by the answer to the one before: list the
// saved seats, start our own server, connect.

#include <algorithm>
#include <utility>

#include "client/gui/connect/navigation.hpp"

namespace catfish::gui {
namespace {

/// A second window that is started as the big screen must get past the lock and the password too.
bool shows_host_key(const NavigationState& state) {
  const AppState& app = state.app;
  if (app.is_on_private_server()) return false;
  return app.is_hosting() || app.is_projector() || state.hosted_address.has_value();
}

void connect_player(NavigationState& state) {
  const CurrentServer& server = *state.app.server;
  const bool is_private = server.kind == ServerKind::Private;
  std::vector<client::Command> requests = state.plan.first_requests;
  if (!server.projector) requests.emplace_back(client::request::follow_lobby());
  state.app.session = {};
  state.result_hold = {};
  state.emit(effect::Connect{.role = ConnectionRole::Player,
                             .address = server.address,
                             .name = player_name(state.settings),
                             .avatar = state.settings.avatar,
                             .password = state.plan.password,
                             .resume = state.plan.resume,
                             .first_requests = std::move(requests),
                             .saves_seat = server.can_be_continued,
                             .seats_folder = state.plan.seats_folder,
                             .saves_records = true,
                             .hosted = server.kind == ServerKind::Hosted,
                             .discovery = state.app.discovery && !is_private,
                             .shows_host_key = shows_host_key(state),
                             .hosted_folder = state.hosted_folder,
                             .uses_known_keys = !is_private,
                             .server_id = state.plan.server_id});
  if (server.projector) state.projector.emplace();
}

void start_server_or_connect(NavigationState& state) {
  const ServerKind kind = state.app.server->kind;
  if (kind == ServerKind::Remote) return connect_player(state);
  // A private server has no lobby to fall back on. The request is dropped if the seat is resumed.
  if ((!state.plan.resume && !state.app.is_projector()) || kind == ServerKind::Private) {
    state.plan.first_requests = {client::request::create({.rules = state.settings.game})};
  }
  if (kind == ServerKind::Private) return state.emit(effect::StartPrivateServer{state.plan.resume});
  state.emit(effect::StartHostedServer{.name = tr("{0}'s pond", player_name(state.settings)),
                                       .password = state.plan.password,
                                       .discovery = state.app.discovery,
                                       .chat = state.settings.host_chat});
}

void enter_hosted_server(NavigationState& state, ConnectionPlan plan) {
  plan.password = state.app.host_password;
  enter_server(state, {.kind = ServerKind::Hosted, .starting = true}, std::move(plan));
}

void enter_private_server(NavigationState& state, std::optional<client::SavedSeat> saved) {
  enter_server(state, {.kind = ServerKind::Private, .starting = true},
               {.resume = std::move(saved)});
}

void use_private_server(NavigationState& state, const std::string& seats_folder) {
  state.plan.seats_folder = seats_folder;
  state.app.server->can_be_continued = !seats_folder.empty();
  if (!state.plan.resume) return;
  if (!seats_folder.empty() && state.plan.resume->file.starts_with(seats_folder)) return;
  state.plan.resume.reset();
  state.emit(effect::Toast{tr("The saved game could not be opened, so this is a new one.")});
}

bool is_wanted(const NavigationState& state, const client::SavedSeat& seat) {
  if (state.plan.seat_wanted == SeatWanted::Hosted) return seat.hosted;
  if (state.plan.seat_wanted == SeatWanted::Private) {
    return !state.plan.seats_folder.empty() && seat.file.starts_with(state.plan.seats_folder);
  }
  // The two names differ if the settings hold a blank name. A saved seat may have that name too.
  return !seat.on_private_server && seat.address == state.app.server->address &&
         (seat.name == player_name(state.settings) || seat.name == state.settings.name);
}

}  // namespace

void enter_server(NavigationState& state, CurrentServer server, ConnectionPlan plan) {
  disconnect(state);
  state.app.server = std::move(server);
  state.plan = std::move(plan);
  if (state.plan.seat_wanted == SeatWanted::None) return start_server_or_connect(state);
  // The list on the first screen may be old: another window may have died or taken a seat since.
  state.emit(effect::ListSeats{});
}

void choose_saved_seat(NavigationState& state) {
  const auto seat = std::ranges::find_if(
      state.app.seats, [&](const client::SavedSeat& one) { return is_wanted(state, one); });
  if (seat != state.app.seats.end() && seat->match_id >= state.plan.oldest_seat_wanted) {
    state.plan.resume = *seat;
  }
  state.plan.seat_wanted = SeatWanted::None;
  start_server_or_connect(state);
}

void restart_own_server(NavigationState& state) {
  if (state.app.is_on_private_server()) {
    return enter_server(
        state, {.kind = ServerKind::Private, .starting = true},
        {.seat_wanted = SeatWanted::Private, .seats_folder = state.plan.seats_folder});
  }
  if (state.app.is_projector()) {
    return enter_server(state, {.kind = ServerKind::Hosted, .starting = true, .projector = true},
                        {.password = state.app.host_password});
  }
  enter_hosted_server(state, {.seat_wanted = SeatWanted::Hosted});
}

void disconnect(NavigationState& state) {
  if (!state.app.server) return;
  state.emit(effect::Disconnect{ConnectionRole::Player});
  state.emit(effect::StopServer{});
  state.emit(effect::CloseAllScreens{});
  state.app.server.reset();
  state.app.session = {};
  state.main_screen = screen::Home{};
  state.plan = {};
  state.result_hold = {};
  state.projector.reset();
  state.app.called_name.clear();
  state.is_calling = false;
  state.known_status = {};
  state.was_in_arena = state.was_taken_out = state.app.at_arena = false;
}

void on(NavigationState& state, command::HostGame /*host*/) {
  enter_hosted_server(state, {});
}

void on(NavigationState& state, command::PlayComputer /*play*/) {
  const auto saved = std::ranges::find_if(state.app.seats, &client::SavedSeat::on_private_server);
  enter_private_server(state,
                       saved == state.app.seats.end() ? std::nullopt : std::optional(*saved));
}

void on(NavigationState& state, const command::Connect& connect) {
  ConnectionPlan plan{.password = launch_password_for(state, connect.address),
                      .seat_wanted = SeatWanted::AtThisAddress,
                      .server_id = connect.server_id};
  const bool is_any_match = connect.match == MatchId{0};
  if (connect.match && connect.only_watch) {
    plan.seat_wanted = SeatWanted::None;
    if (!is_any_match) plan.first_requests = {client::request::watch(*connect.match)};
  } else if (connect.match) {
    plan.first_requests = {is_any_match ? client::Command(client::command::JoinAndReady{})
                                        : client::request::join(*connect.match)};
  }
  enter_server(state, {.address = connect.address, .projector = is_any_match && connect.only_watch},
               std::move(plan));
}

void on(NavigationState& state, const command::ResumeSeat& resume) {
  if (resume.seat.on_private_server) return enter_private_server(state, resume.seat);
  if (resume.seat.hosted) return enter_hosted_server(state, {.resume = resume.seat});
  enter_server(
      state, {.address = resume.seat.address},
      {.password = launch_password_for(state, resume.seat.address), .resume = resume.seat});
}

void on(NavigationState& state, const command::UseServerPassword& use) {
  if (!state.app.server) return;
  state.plan.password = use.password;
  state.app.server->password_typed = true;
  if (state.app.is_hosting()) state.app.host_password = use.password;
  connect_player(state);
}

void on(NavigationState& state, command::LeaveServer /*leave*/) {
  disconnect(state);
  state.emit(effect::ListSeats{});
}

void on(NavigationState& state, const event::ServerStarted& started) {
  if (!state.app.server || !std::exchange(state.app.server->starting, false)) return;
  state.app.server->address = started.address;
  if (state.app.is_hosting()) {
    state.hosted_address = started.address;
    state.hosted_folder = started.folder;
  }
  if (state.app.is_on_private_server()) use_private_server(state, started.seats_folder);
  connect_player(state);
}

void on(NavigationState& state, const event::ServerFailed& failed) {
  on(state, command::LeaveServer{});
  state.emit(effect::OpenScreen{failed});
}

std::string launch_password_for(NavigationState& state, const net::Address& address) {
  if (!state.launch_password_is_for) state.launch_password_is_for = address;
  return state.launch_password_is_for == address ? state.launch.password : "";
}

void forget_credentials(NavigationState& state) {
  state.plan.password.clear();
  state.plan.resume.reset();
}

}  // namespace catfish::gui
