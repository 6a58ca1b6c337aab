#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/cli/remote_flags.hpp"
#include "client/cli/server_link.hpp"
#include "client/io/peer_dial.hpp"
#include "common/os/clock.hpp"
#include "common/wire/fingerprint.hpp"

namespace catfish::cli {
namespace {

constexpr Duration kLongestHandshake = std::chrono::seconds(10);

/// Nothing is sent, checked or remembered.
std::string key_shown_at(const net::Address& address) {
  net::Loop loop;
  std::optional<std::string> key;
  client::Error error{client::ErrorCode::Unreachable};
  const auto connected = [&](std::unique_ptr<net::Connection> link, const client::Peer& peer) {
    link.reset();
    key = peer.key;
    loop.stop();
  };
  const auto failed = [&](client::Error why) {
    error = std::move(why);
    loop.stop();
  };
  const client::PeerDial dial(loop, address, {connected, failed});
  net::Timer limit(loop, [&] { loop.stop(); });
  limit.fire_by(os::now() + kLongestHandshake);
  loop.run();
  if (!key) throw ServerError(error, address);
  return *key;
}

}  // namespace

Run fingerprint_command(CLI::App& app) {
  auto typed = std::make_shared<std::string>();
  add_address_argument(app, *typed);
  return [typed](bool as_json) {
    const net::Address address = net::parse_address(*typed);
    const std::string key = key_shown_at(address);
    as_json ? print({{"fingerprint", short_fingerprint(key)}, {"sha256", key}})
            : fmt::print("{}\n", short_fingerprint(key));
    return 0;
  };
}

}  // namespace catfish::cli
