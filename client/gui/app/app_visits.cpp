// How the App begins and ends its visits to servers.

#include "client/gui/app/app.hpp"
#include "client/gui/screens/screens.hpp"
#include "common/os/paths.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {

void App::follow(const Launch& launch) {
  app_.seats = client::saved_seats(client::default_seats_folder());
  if (launch.replay) return open(make_replay_screen(context(), *launch.replay));
  if (launch.address) {
    VisitPlan plan = plan_for(*launch.address);
    if (launch.join) plan.first = {client::command::Join{*launch.join, password_, true}};
    // An older match may have led to the saved one by rematches; a newer one is another wish.
    const bool joins_newer = plan.link.resume && launch.join > plan.link.resume->match_id;
    if (launch.watch || joins_newer) plan.link.resume.reset();
    if (launch.watch > MatchId{0}) plan.first = {client::command::Watch{*launch.watch, password_}};
    plan.projector = launch.watch == MatchId{0};
    return start_visit(std::move(plan));
  }
  for (const client::SavedSeat& seat : app_.seats) {
    if (!seat.put_aside && launch.name.value_or(seat.name) == seat.name) return resume(seat);
  }
  if (!keeper_->settings().seen_how_to_play) open(make_how_to_play_screen(context()));
}

VisitPlan App::plan_for(const net::Address& address) const {
  const std::string name = player_name(keeper_->settings());
  const std::filesystem::path seats = client::default_seats_folder();
  return {{.address = address,
           .name = name,
           .password = password_,
           .resume = client::find_saved_seat(seats, address, name),
           .seats_folder = seats,
           .records_folder = app_.records_folder,
           .discovery = app_.searching}};
}

void App::start_visit(VisitPlan plan, std::optional<client::LocalServer> throwaway) {
  app_.hosting = plan.link.hosted;
  app_.alone_with_the_cat = throwaway.has_value();
  visit_.emplace(std::move(throwaway));
  stack_.set_cover(make_link_screen(context()));
  restart_visit(std::move(plan));
  look_around();
}

void App::restart_visit(VisitPlan plan) {
  app_.projector = plan.projector;
  const client::Update connecting{.address = plan.link.address};
  visit_->start(std::move(plan));
  take(connecting);
}

void App::host() {
  start_hosting(std::nullopt);
}

void App::start_hosting(const std::optional<client::SavedSeat>& seat) {
  const Settings& settings = keeper_->settings();
  try {
    hosted_ = client::LocalServer::host({.name = tr("{0}'s pond", player_name(settings)),
                                         .password = app_.host_password,
                                         .discovery = app_.searching,
                                         .chat = settings.host_chat});
  } catch (const std::runtime_error& error) {
    return open(make_message_dialog(context(), tr("The server could not start"),
                                    text::printable(error.what())));
  }
  VisitPlan plan = plan_for(hosted_->address());
  plan.link.password = app_.host_password;
  plan.link.hosted = true;
  plan.link.resume = seat;
  if (!seat) plan.first = {client::command::Create{}};
  start_visit(std::move(plan));
}

void App::play_the_cat() {
  try {
    client::LocalServer server = client::LocalServer::throwaway();
    VisitPlan plan{{.address = server.address(),
                    .name = player_name(keeper_->settings()),
                    .records_folder = app_.records_folder},
                   {client::command::Create{}}};
    start_visit(std::move(plan), std::move(server));
  } catch (const std::runtime_error& error) {
    open(make_message_dialog(context(), tr("The server could not start"),
                             text::printable(error.what())));
  }
}

void App::connect(const net::Address& address, MatchId match) {
  VisitPlan plan = plan_for(address);
  if (match != 0) plan.first = {client::command::Join{match}};
  start_visit(std::move(plan));
}

void App::resume(const client::SavedSeat& seat) {
  if (seat.hosted) return start_hosting(seat);
  VisitPlan plan = plan_for(seat.address);
  plan.link.resume = seat;
  start_visit(std::move(plan));
}

void App::forget(const client::SavedSeat& seat) {
  client::forget_seat(seat);
  app_.seats = client::saved_seats(client::default_seats_folder());
}

void App::send(const client::Command& command) {
  if (!visit_) return;
  // A host whose own server died can only get on by starting it again.
  if (std::holds_alternative<client::command::Retry>(command) && app_.hosting) {
    leave_server();
    const auto ours = std::ranges::find_if(app_.seats, &client::SavedSeat::hosted);
    return start_hosting(ours == app_.seats.end() ? std::nullopt : std::optional(*ours));
  }
  visit_->send(command);
}

void App::use_server_password(const std::string& password) {
  VisitPlan plan = visit_->plan();
  plan.link.password = password;
  if (app_.hosting) app_.host_password = password;
  restart_visit(std::move(plan));
}

void App::call_the_cat() {
  visit_->call_the_cat(tr("The cat"));
}

void App::start_projector() {
  VisitPlan plan = visit_->plan();
  plan.link.resume.reset();
  plan.projector = true;
  restart_visit(std::move(plan));
}

void App::leave_match() {
  send(client::command::Leave{});
  if (app_.alone_with_the_cat || app_.projector) leave_server();
}

void App::leave_server() {
  visit_.reset();
  app_.hosting = app_.alone_with_the_cat = app_.projector = false;
  app_.seats = client::saved_seats(client::default_seats_folder());
  stack_.set_cover(nullptr);
  go_to(Place::Home);
}

}  // namespace catfish::gui
