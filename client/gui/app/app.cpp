#include "client/gui/app/app.hpp"

#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/io/record_files.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kLookAroundEvery{250};

}  // namespace

App::App(const Launch& launch, SettingsKeeper& keeper, Devices devices, Time now)
    : keeper_(&keeper),
      speaker_(&devices.speaker),
      password_(launch.password),
      app_{.records_folder = client::default_records_folder(),
           .host_password = launch.password,
           .searching = launch.discovery,
           .has_chinese_font = devices.has_chinese_font,
           .auto_play = launch.auto_play},
      stack_(devices.clipboard),
      now_(now) {
  apply_language();
  go_to(Place::Home);
  follow(launch);
  if (!keeper.damage()) return;
  const std::string text = tr("The settings file was damaged, so the defaults are used.");
  // A dialog would stand in the way of someone who asked to go straight to a match.
  if (visit_ || launch.replay) {
    stack_.toast(text, now);
  } else {
    open(make_message_dialog(context(), tr("Settings"), text + " (" + *keeper.damage() + ")"));
  }
}

bool App::step(Time now) {
  now_ = now;
  if (const auto update = visit_ ? visit_->poll() : std::nullopt) {
    take(*update);
    invalidate();
  }
  if (now >= look_around_at_) look_around();
  if (now < redraw_at_) return false;
  stack_.advance(now);
  return true;
}

void App::draw(Canvas& canvas, Time now) {
  stack_.show(canvas, now);
  redraw_at_ = stack_.next_change(now);
}

void App::handle(const Input& event, const Canvas& canvas, Time now) {
  now_ = now;
  if (!stack_.handle(event, canvas, now)) return;
  apply_language();
  // At once, or two quick presses between frames would count as one.
  stack_.advance(now);
  invalidate();
}

std::string App::title() const {
  const bool our_turn = visit_ && visit_->state().match && visit_->state().match->is_my_turn();
  return (our_turn ? tr("Your turn") + " – " : "") + tr("Cat Fishing");
}

void App::request_close() {
  invalidate();
  const std::optional<net::Address> ours =
      hosted_ ? std::optional(hosted_->address()) : std::nullopt;
  const std::size_t our_players = app_.hosting ? visit_->players_of_ours() : 0;
  if (!ours || !are_others_playing(*ours, app_.host_password, our_players)) return close();
  stack_.set_question(make_message_dialog(
      context(), tr("Close the game?"),
      tr("Others are playing on your server. It keeps running for them, and stops by itself once "
         "they have all gone."),
      {{tr("Stay"), {}}, {tr("Close"), [this] { close(); }, Look::Danger}}));
}

void App::close() {
  const client::MatchState* match =
      visit_ && visit_->state().match ? &*visit_->state().match : nullptr;
  const bool worth_keeping =
      match != nullptr && match->view.seat && match->summary.phase == client::Phase::Playing;
  if (match != nullptr && !worth_keeping) visit_->send(client::command::Leave{});
  closed_ = true;
}

void App::take(const client::Update& update) {
  const client::State& state = update.state;
  const bool waiting = state.match && state.match->summary.phase == client::Phase::Waiting;
  Place place = waiting ? Place::Waiting : state.match ? Place::Table : Place::Lobby;
  // Nothing is known yet, or the answer to a wish to enter is on its way.
  const bool undecided =
      !state.match && (state.status != client::Status::Online ||
                       (!state.lobby && !app_.projector) || app_.alone_with_the_cat);
  if (undecided) place = place_ == Place::Lobby ? Place::Lobby : Place::Home;
  if (place != place_) go_to(place);
  stack_.update(update, now_);

  for (const client::Event& event : update.events) {
    if (std::holds_alternative<client::event::Dealt>(event)) stack_.close_all();
    if (const auto* fetched = std::get_if<client::event::RecordFetched>(&event)) {
      open(make_replay_screen(context(), fetched->record));
    }
    if (const auto* reported = std::get_if<client::event::ErrorReported>(&event))
      react_to(reported->error);
  }
  if (waiting && app_.alone_with_the_cat && !visit_->has_called_the_cat()) call_the_cat();
}

void App::go_to(Place place) {
  place_ = place;
  look_around_at_ = {};
  switch (place) {
    case Place::Home: return stack_.set_base(make_home_screen(context()));
    case Place::Lobby: return stack_.set_base(make_lobby_screen(context()));
    case Place::Waiting: return stack_.set_base(make_waiting_screen(context()));
    case Place::Table: return stack_.set_base(make_match_screen(context()));
  }
}

void App::react_to(const client::Error& error) {
  using enum client::ErrorCode;
  const client::ErrorCode code = error.code;
  if (app_.projector && code != CouldNotSave) return;
  if (code == MatchPassword) {
    open(make_match_password_dialog(
        context(), visit_->has_tried_match_password(),
        [this](const std::string& password) { visit_->retry_with(password); }));
  } else if (code == DealWithheld || code == BadOffer || code == MatchGone) {
    open(make_message_dialog(
        context(), code == MatchGone ? tr("The match is gone") : tr("The deal did not go through"),
        sentence_for(error)));
  } else {
    stack_.toast(sentence_for(error), now_);
  }
}

void App::look_around() {
  look_around_at_ = now_ + kLookAroundEvery;
  if (visit_ || !app_.searching) {
    search_.reset();
  } else if (!search_) {
    search_.emplace();
  }
  auto servers = search_ ? search_->servers() : std::vector<client::FoundServer>();
  auto addresses = app_.hosting ? hosted_->addresses_to_share() : std::vector<net::Address>();
  if (servers != app_.servers || addresses != app_.addresses_to_share) invalidate();
  app_.servers = std::move(servers);
  app_.addresses_to_share = std::move(addresses);
  try {
    keeper_->save_if_due(now_);
  } catch (const std::runtime_error& error) {
    stack_.toast(sentence_for(client::Error{client::ErrorCode::CouldNotSave, error.what()}), now_);
    invalidate();
  }
}

void App::apply_language() {
  set_language(app_.has_chinese_font ? keeper_->settings().language.value_or(system_language())
                                     : Language::English);
}

}  // namespace catfish::gui
