#include "client/cli/remote_flags.hpp"

#include "client/io/device_secrets.hpp"
#include "client/io/record_files.hpp"
#include "common/os/folders.hpp"
#include "common/os/paths.hpp"
#include "common/wire/fingerprint.hpp"

namespace catfish::cli {
namespace {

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

}  // namespace

void add_address_argument(CLI::App& app, std::string& address) {
  app.add_option("ADDRESS", address, "The server: host, host:port, [IPv6]:port or its page's URL")
      ->required()
      ->check(flags::address());
}

void RemoteFlags::declare(CLI::App& app) {
  add_address_argument(app, address);
  app.add_option("--name", name, "Your name (default: the login name)")
      ->check(flags::name(kMaxNameLength));
  app.add_option("--password", password, "The server's password (default: $CATFISH_PASSWORD)")
      ->check(flags::password());
  app.add_option("--fingerprint", fingerprint,
                 "Connect only if the server's key has this fingerprint")
      ->transform(fingerprint_form());
  app.add_flag("--accept-new-key", accept_new_key, "Trust a server whose key has changed");
}

void RemoteFlags::declare_match_password(CLI::App& app) {
  app.add_option("--match-password", match_password,
                 "The password of a locked match (default: the server's)")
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
          .accepts_new_key = accept_new_key,
          .joins_class = false};
}

std::filesystem::path usual_records_folder(const CLI::App& app) {
  std::filesystem::path folder = client::default_records_folder();
  const std::optional<os::FileError> read_only = os::why_read_only(folder);
  if (!read_only) return folder;
  flags::warn(app, std::string("no record is saved: ") + read_only->what());
  return {};
}

}  // namespace catfish::cli
