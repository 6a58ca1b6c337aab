#include "client/cli/remote.hpp"

#include <fmt/format.h>

#include "client/cli/output.hpp"
#include "client/io/device_secrets.hpp"
#include "client/io/record_files.hpp"
#include "common/os/clock.hpp"
#include "common/os/folders.hpp"
#include "common/os/paths.hpp"
#include "common/wire/fingerprint.hpp"

namespace catfish::cli {
namespace {

constexpr Duration kLongestAnswer = std::chrono::seconds(30);
constexpr Duration kLeastPatience = std::chrono::seconds(10);
constexpr Duration kPollInterval{500};

/// Takes the short form or the whole, in either case, and gives the short form.
CLI::Validator fingerprint_form() {
  const auto shorten = [](std::string& typed) -> std::string {
    std::erase_if(typed, [](char sign) { return sign == '-' || sign == ':' || sign == ' '; });
    typed = CLI::detail::to_lower(typed);
    if ((typed.size() != kShortFingerprintDigits && typed.size() != 64) ||
        typed.find_first_not_of("0123456789abcdef") != std::string::npos) {
      return "a fingerprint has 20 hexadecimal digits, as in 3f9a-07c2-5be1-d480-66af";
    }
    typed = short_fingerprint(typed);
    return "";
  };
  return {shorten, ""};
}

void say_if_plain(const client::Update& update, bool& said) {
  // The id shows that we were welcomed, even if the link has ended since.
  if (update.state.server.id.empty()) return;
  if (!update.state.link.encrypted && !said) {
    fmt::print(stderr, "catfish-cli: the link to {} is not encrypted\n", to_string(update.address));
  }
  said = !update.state.link.encrypted;
}

}  // namespace

ServerError::ServerError(const client::Error& error, const net::Address& address)
    : std::runtime_error(to_string(address) + ": " + describe(error) +
                         (is_key_question(error.code)
                              ? ". Check with the host, then give --accept-new-key to trust it"
                              : "")),
      error_(error) {}

void add_address_argument(CLI::App& app, std::string& address) {
  app.add_option("ADDRESS", address, "host, host:port or [IPv6]:port")
      ->required()
      ->check(flags::address());
}

void RemoteFlags::declare(CLI::App& app) {
  add_address_argument(app, address);
  app.add_option("--name", name, "Your name (default: the login name)")
      ->check(flags::name(kMaxNameLength));
  app.add_option("--password", password, "The server's password (default: $CATFISH_PASSWORD)")
      ->check(flags::password());
  app.add_option("--fingerprint", fingerprint, "Speak only to a server whose key has this one")
      ->transform(fingerprint_form());
  app.add_flag("--accept-new-key", accept_new_key,
               "Trust a server whose key has changed, or that no longer encrypts");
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
                                                          : client::default_secrets_folder(),
          .keys_file = client::default_keys_file(),
          .fingerprint = fingerprint,
          .accepts_new_key = accept_new_key};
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
    say_if_plain(*update, said_it_is_plain_);
    for (client::Event& event : update->events) {
      if (is_answer(event)) return std::move(event);
      const auto* reported = std::get_if<client::event::ErrorReported>(&event);
      if (reported == nullptr) continue;
      if (!is_about_a_file(reported->error.code))
        throw ServerError(reported->error, update->address);
      warn_of_file(reported->error);
    }
    if (update->state.error) throw ServerError(*update->state.error, update->address);
  }
  throw std::runtime_error("the server does not answer the question");
}

void follow_updates(client::SessionThread& link,
                    const std::function<bool(const client::Update&)>& take) {
  client::Update last;
  bool said_it_is_plain = false;
  Time give_up_at = kNever;
  while (true) {
    if (std::optional<client::Update> update = link.poll(kPollInterval)) {
      last = std::move(*update);
      say_if_plain(last, said_it_is_plain);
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
