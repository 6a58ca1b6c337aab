#include "client/gui/app/visit.hpp"

#include "client/core/bot.hpp"
#include "client/core/projector.hpp"
#include "common/os/clock.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kCatsPace{850};
constexpr Duration kLongestCount{600};

/// The password of a command that has one.
std::string* password_in(client::Command& command) {
  return std::visit(
      [](auto& kind) -> std::string* {
        if constexpr (requires { kind.password; }) return &kind.password;
        return nullptr;
      },
      command);
}

std::size_t players_present(const std::vector<client::Summary>& matches) {
  std::size_t count = 0;
  for (const client::Summary& match : matches) {
    for (const Seat seat : kSeats)
      count += match.players[seat] && match.players[seat]->connected ? 1U : 0U;
  }
  return count;
}

}  // namespace

void Visit::start(VisitPlan plan) {
  link_.reset();
  plan_ = std::move(plan);
  state_ = {};
  std::vector<client::Command> first = plan_.first;
  for (const client::Command& command : first) remember(command);
  if (!plan_.projector) first.emplace_back(client::command::FollowLobby{});
  link_ = std::make_unique<client::SessionThread>(
      plan_.link, first, plan_.projector ? std::make_unique<client::Projector>() : nullptr);
}

void Visit::send(const client::Command& command) {
  remember(command);
  link_->send(command);
}

void Visit::retry_with(const std::string& match_password) {
  if (!last_request_) return;
  client::Command request = *last_request_;
  *password_in(request) = match_password;
  send(request);
}

std::optional<client::Update> Visit::poll() {
  if (const auto news = cat_ ? cat_->poll() : std::nullopt; news && news->finished) cat_.reset();
  std::optional<client::Update> update = link_->poll();
  if (!update) return update;
  state_ = update->state;
  plan_.link.address = update->address;
  if (state_.status == client::Status::Online) plan_.first.clear();
  return update;
}

void Visit::call_the_cat(const std::string& name) {
  if (!state_.match || (cat_ && has_called_the_cat())) return;
  cat_called_to_ = state_.match->summary.id;
  if (cat_) cat_->send(client::command::Leave{});
  cat_ = std::make_unique<client::SessionThread>(
      client::ConnectOptions{
          .address = plan_.link.address, .name = name, .password = plan_.link.password},
      std::vector<client::Command>(),
      std::make_unique<client::Bot>(client::BotPlan{.match_id = cat_called_to_,
                                                    .password = match_password_,
                                                    .delay = kCatsPace,
                                                    .companion = true}));
}

bool Visit::has_called_the_cat() const {
  return state_.match && state_.match->summary.id == cat_called_to_;
}

std::size_t Visit::players_of_ours() const {
  if (!state_.match || !state_.match->view.seat || state_.match->ending) return 0;
  return cat_ ? 2 : 1;
}

void Visit::remember(const client::Command& command) {
  client::Command copy = command;
  const std::string* password = password_in(copy);
  if (password == nullptr) return;
  match_password_ = *password;
  last_request_ = std::move(copy);
}

bool are_others_playing(const net::Address& server, const std::string& password, std::size_t ours) {
  client::SessionThread counter({.address = server, .name = "host", .password = password},
                                {client::command::List{}});
  for (const Time give_up_at = os::now() + kLongestCount; os::now() < give_up_at;) {
    const std::optional<client::Update> update = counter.poll(Duration(50));
    if (update && update->state.error) {
      // Without the password we can't count, so we assume that somebody is there.
      return update->state.error->code == client::ErrorCode::ServerPassword;
    }
    for (const client::Event& event : update ? update->events : std::vector<client::Event>()) {
      if (const auto* listed = std::get_if<client::event::Listed>(&event)) {
        return players_present(listed->page.matches) > ours;
      }
    }
  }
  return true;
}

}  // namespace catfish::gui
