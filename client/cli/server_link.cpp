#include "client/cli/server_link.hpp"

#include <fmt/format.h>

#include "client/cli/output.hpp"
#include "common/os/clock.hpp"

namespace catfish::cli {
namespace {

constexpr Duration kAnswerTimeout = std::chrono::seconds(30);
constexpr Duration kShortestReconnectWait = std::chrono::seconds(10);
constexpr Duration kPollInterval{500};

}  // namespace

ServerError::ServerError(const client::Error& error, const net::Address& address)
    : std::runtime_error(to_string(address) + ": " + describe(error) +
                         (is_key_question(error.code)
                              ? ". Check with the host, then give --accept-new-key to trust it"
                              : "")),
      error_(error) {}

client::Event QueryClient::await(const client::Command& question,
                                 bool (*is_answer)(const client::Event&)) {
  link_.send(question);
  for (const Time give_up_at = os::now() + kAnswerTimeout; os::now() < give_up_at;) {
    std::optional<client::Update> update = link_.poll(kPollInterval);
    if (!update) continue;
    state_ = update->state;
    for (client::Event& event : update->events) {
      if (is_answer(event)) return std::move(event);
      const auto* reported = std::get_if<client::event::ErrorReported>(&event);
      if (reported == nullptr) continue;
      if (!is_about_a_file(reported->error.code))
        throw ServerError(reported->error, update->address);
      warn_about_file(reported->error);
    }
    if (update->state.error) throw ServerError(*update->state.error, update->address);
  }
  throw std::runtime_error("the server does not answer the question");
}

void follow_updates(client::SessionThread& link,
                    const std::function<bool(const client::Update&)>& take) {
  client::Update last;
  Time give_up_at = kNever;
  while (true) {
    if (std::optional<client::Update> update = link.poll(kPollInterval)) {
      last = std::move(*update);
      if (!take(last) && last.state.status != client::Status::Failed) return;
    }
    const client::State& state = last.state;
    if (state.status == client::Status::Online) give_up_at = kNever;
    if (!state.error) continue;
    if (state.status == client::Status::Failed || os::now() >= give_up_at) {
      throw ServerError(*state.error, last.address);
    }
    if (give_up_at != kNever) continue;
    fmt::print(stderr, "{}; trying again\n", describe(*state.error));
    give_up_at = os::now() + std::max(state.server.grace, kShortestReconnectWait);
  }
}

}  // namespace catfish::cli
