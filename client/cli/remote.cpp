#include "client/cli/remote.hpp"

#include <fmt/format.h>

#include "client/io/device_secrets.hpp"
#include "client/io/record_files.hpp"
#include "common/os/clock.hpp"
#include "common/os/folders.hpp"
#include "common/os/paths.hpp"

namespace catfish::cli {
namespace {

constexpr Duration kLongestAnswer = std::chrono::seconds(30);
constexpr Duration kLeastPatience = std::chrono::seconds(10);
constexpr Duration kPollInterval{500};

}  // namespace

void RemoteFlags::declare(CLI::App& app) {
  app.add_option("ADDRESS", address, "host, host:port or [IPv6]:port")
      ->required()
      ->check(flags::address());
  app.add_option("--name", name, "Your name (default: the login name)")
      ->check(flags::name(kMaxNameLength));
  app.add_option("--password", password, "The server's password (default: $CATFISH_PASSWORD)")
      ->check(flags::password());
}

void RemoteFlags::declare_match_password(CLI::App& app) {
  app.add_option("--match-password", match_password, "A locked match's (default: the server's)")
      ->check(flags::password());
}

client::ConnectOptions RemoteFlags::connect_options(client::Role role) const {
  return {.address = net::parse_address(address),
          .name = name.empty() ? os::login_name() : name,
          .password = password,
          .role = role,
          .secrets_folder = role == client::Role::Command ? std::filesystem::path()
                                                          : client::default_secrets_folder()};
}

std::filesystem::path usual_records_folder(const CLI::App& app) {
  std::filesystem::path folder = client::default_records_folder();
  const std::optional<os::FileError> read_only = os::why_read_only(folder);
  if (!read_only) return folder;
  flags::warn(app, std::string("no record is saved: ") + read_only->what());
  return {};
}

client::Event QueryClient::await(const client::Command& question,
                                 bool (*is_answer)(const client::Event&)) {
  link_.send(question);
  for (const Time give_up_at = os::now() + kLongestAnswer; os::now() < give_up_at;) {
    std::optional<client::Update> update = link_.poll(kPollInterval);
    if (!update) continue;
    state_ = update->state;
    for (client::Event& event : update->events) {
      if (is_answer(event)) return std::move(event);
      if (const auto* reported = std::get_if<client::event::ErrorReported>(&event)) {
        throw ServerError(reported->error, update->address);
      }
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
    give_up_at = os::now() + std::max(state.server.grace, kLeastPatience);
  }
}

}  // namespace catfish::cli
