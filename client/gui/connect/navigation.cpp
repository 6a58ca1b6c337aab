// Connecting has up to three steps: list the saved seats, start our own server, and connect. Each
// step begins when the one before it has been answered.

#include <algorithm>
#include <utility>

#include "client/core/timing.hpp"
#include "client/gui/connect/navigation.hpp"

namespace catfish::gui {
namespace {

/// A second window that is started as the big screen must get past the lock and the password too.
bool shows_host_key(const NavigationState& state) {
  const AppState& app = state.app;
  if (app.is_on_private_server()) return false;
  return app.is_hosting() || app.is_big_screen() || state.hosted_address.has_value();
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

/// Only a server that the command line names gets its password unasked.
std::string launch_password_for(const NavigationState& state, const net::Address& address) {
  return state.launch.address == address ? state.launch.password : "";
}

void remember_login(NavigationState& state) {
  const client::State& session = state.app.session;
  if (session.login.key.empty() || state.app.is_on_private_server()) return;
  std::erase_if(state.logins,
                [&](const client::Login& one) { return one.key == session.login.key; });
  state.logins.push_back(session.login);
  // A token that holds a place is kept only in the seat's file. Otherwise the next person to type a
  // name here would get that place.
  if (session.match && session.match->holds_a_place()) state.logins.back().token.clear();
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

void start_server_or_connect(NavigationState& state) {
  const ServerKind kind = state.app.server->kind;
  if (kind == ServerKind::Remote) return connect_player(state);
  // A private server has no lobby to fall back on. The request is dropped if the seat is resumed.
  if ((!state.plan.resume && !state.app.is_big_screen()) || kind == ServerKind::Private) {
    const Rules& rules =
        kind == ServerKind::Private ? state.settings.cat_game : state.settings.game;
    state.plan.first_requests = {client::request::create({.rules = rules})};
  }
  if (kind == ServerKind::Private) return state.emit(effect::StartPrivateServer{state.plan.resume});
  state.emit(effect::StartHostedServer{.name = tr("{0}'s pond", player_name(state.settings)),
                                       .password = state.app.host_password,
                                       .discovery = state.app.discovery,
                                       .chat = state.settings.host_chat});
}

void connect_player(NavigationState& state) {
  const CurrentServer& server = *state.app.server;
  const bool is_private = server.kind == ServerKind::Private;
  std::vector<client::Command> requests = state.plan.first_requests;
  if (!server.big_screen) requests.emplace_back(client::request::follow_lobby());
  if (state.plan.awaits_key) requests.clear();
  const std::string& claimed_name = state.plan.claimed_name;
  const bool resumes_hosted_seat = state.plan.resume && state.plan.resume->hosted;
  remember_login(state);
  state.app.session = {};
  state.result_hold = {};
  state.emit(
      effect::Connect{.role = ConnectionRole::Player,
                      .address = server.address,
                      .name = claimed_name.empty() ? player_name(state.settings) : claimed_name,
                      .avatar = state.settings.avatar,
                      .password = state.plan.password,
                      .resume = state.plan.resume,
                      .first_requests = std::move(requests),
                      .saves_seat = server.can_be_continued,
                      .seats_folder = state.plan.seats_folder,
                      .saves_records = true,
                      .hosted = server.kind == ServerKind::Hosted || resumes_hosted_seat,
                      .discovery = state.app.discovery && !is_private,
                      .shows_host_key = shows_host_key(state),
                      .hosted_folder = state.hosted_folder,
                      .uses_known_keys = !is_private,
                      .server_id = state.plan.server_id,
                      .logins = state.logins,
                      .time_for_result = timing::kResultShownFor});
  if (server.big_screen) state.big_screen.emplace();
}

void return_to_seat(NavigationState& state, const client::SavedSeat& seat, bool gives_it_up) {
  CurrentServer server{.address = seat.address, .gives_up_seat = gives_it_up};
  ConnectionPlan plan{.password = launch_password_for(state, seat.address), .resume = seat};
  if (seat.hosted) {
    server.kind = ServerKind::Hosted;
    server.starting = true;
  }
  if (gives_it_up) plan.first_requests = {v1::Leave{}};
  enter_server(state, std::move(server), std::move(plan));
}

void restart_own_server(NavigationState& state) {
  if (state.app.is_on_private_server()) {
    return enter_server(
        state, {.kind = ServerKind::Private, .starting = true},
        {.seat_wanted = SeatWanted::Private, .seats_folder = state.plan.seats_folder});
  }
  const bool is_big_screen = state.app.is_big_screen();
  enter_server(state, {.kind = ServerKind::Hosted, .starting = true, .big_screen = is_big_screen},
               {.seat_wanted = is_big_screen ? SeatWanted::None : SeatWanted::Hosted});
}

void disconnect(NavigationState& state) {
  if (!state.app.server) return;
  state.emit(effect::Disconnect{ConnectionRole::Player});
  state.emit(effect::StopServer{});
  state.emit(effect::CloseAllScreens{});
  if (state.app.server->gives_up_seat && state.plan.resume) {
    state.emit(effect::ForgetSeat{*state.plan.resume});
  }
  remember_login(state);
  state.app.server.reset();
  state.app.session = {};
  state.main_screen = screen::Home{};
  state.plan = {};
  state.result_hold = {};
  state.big_screen.reset();
  state.called_level.reset();
  state.known_status = {};
  state.had_class = state.was_in_arena = state.was_taken_out = state.app.at_arena = false;
}

void on(NavigationState& state, command::HostGame /*host*/) {
  // The request is dropped if the seat is resumed.
  enter_server(state, {.kind = ServerKind::Hosted, .starting = true},
               {.resume = hosted_seat(state),
                .first_requests = {client::request::create({.rules = state.settings.game})}});
}

void on(NavigationState& state, command::PlayComputer /*play*/) {
  const auto saved = std::ranges::find_if(state.app.seats, &client::SavedSeat::on_private_server);
  enter_private_server(state,
                       saved == state.app.seats.end() ? std::nullopt : std::optional(*saved));
}

void on(NavigationState& state, const command::Connect& connect) {
  ConnectionPlan plan{.password = launch_password_for(state, connect.address),
                      .seat_wanted = SeatWanted::AtThisServer,
                      .server_id = connect.server_id};
  const bool is_any_match = connect.match == MatchId{0};
  if (is_any_match && connect.only_watch) {
    plan.seat_wanted = SeatWanted::None;
  } else if (is_any_match) {
    plan.first_requests = {client::request::play_anyone(state.settings.game)};
  } else if (connect.match) {
    plan.first_requests = {connect.only_watch
                               ? client::Command(client::request::watch(*connect.match))
                               : client::request::join(*connect.match)};
  }
  enter_server(state,
               {.address = connect.address, .big_screen = is_any_match && connect.only_watch},
               std::move(plan));
}

void on(NavigationState& state, const command::ResumeSeat& resume) {
  if (resume.seat.on_private_server) return enter_private_server(state, resume.seat);
  return_to_seat(state, resume.seat, false);
}

void on(NavigationState& state, const command::UseServerPassword& use) {
  if (!state.app.server) return;
  state.app.server->password_typed = true;
  // Until the session answers, the question would say that this password is wrong.
  state.app.session.status = client::Status::Connecting;
  state.send(client::command::UsePassword{use.password});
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

void forget_credentials(NavigationState& state) {
  state.plan.password.clear();
  state.plan.resume.reset();
}

}  // namespace catfish::gui
