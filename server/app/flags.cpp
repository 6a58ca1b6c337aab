#include "server/app/flags.hpp"

#include "common/flags/command_line.hpp"
#include "common/os/paths.hpp"
#include "common/os/process.hpp"

namespace catfish::server {
namespace {

// For the store, the log, and connections that are being turned away.
constexpr std::size_t kSpareDescriptors = 64;

constexpr const char* kHelpNotes =
    R"(It prints the addresses to give to friends, and logs to standard error. Ctrl+C,
SIGTERM or closing the terminal stops it, and running matches are kept, paused.
Under nohup it runs on.

Browsers may use an IP address, localhost, the host name with or without .local,
a --web-host, or the --public-address. The PORT of that address defaults to the
one that the server listens on.

Other users of this computer can see --password in the list of processes.
$CATFISH_PASSWORD avoids that. To control a running server, use catfish-cli host.)";

std::size_t connections_allowed() {
  const std::size_t limit = os::raise_open_file_limit();
  return limit - std::min(kSpareDescriptors, limit / 2);
}

}  // namespace

Flags read_flags(int argc, char** argv) {
  Flags given{.options = {.name = os::host_name(), .max_connections = connections_allowed()},
              .data = os::default_server_folder()};
  std::string bind;
  std::int64_t grace = given.options.grace / std::chrono::seconds(1);
  bool no_chat = false;

  CLI::App app("Deal and referee Cat Fishing matches on a LAN", "catfish-server");
  app.add_option("--bind", bind, "Listen on this address only (default: every interface)")
      ->type_name("ADDRESS")
      ->check(flags::address());
  const CLI::Option* port = app.add_option("--port", given.address.port,
                                           "TCP port; 0 takes any free one (default: 24125)")
                                ->type_name("N")
                                ->transform(flags::number(0, UINT16_MAX));
  app.add_option("--public-address", given.public_address,
                 "The address that friends are given, for a container, a virtual machine or a "
                 "forwarded port")
      ->type_name("HOST[:PORT]")
      ->check(flags::address())
      ->check([](const std::string& typed) -> std::string {
        const bool is_nowhere = net::is_every_interface(net::parse_address(typed).host);
        return is_nowhere ? "no other machine can reach that address" : "";
      });
  app.add_option("--name", given.options.name, "What players see (default: the host name)")
      ->check(flags::name(kMaxServerNameLength));
  app.add_option("--password", given.options.password,
                 "Needed to connect (default: $CATFISH_PASSWORD, else none)")
      ->check(flags::password());
  CLI::Option* data =
      app.add_option("--data", given.data,
                     "Where the store and the keys are kept (default: in your data folder)")
          ->type_name("DIR");
  app.add_option("--grace", grace,
                 "The grace period: how long an absent player's seat is held (default: 120)")
      ->type_name("SECONDS")
      ->transform(flags::number(0, std::uint64_t{7} * 24 * 3600));
  app.add_option("--max-connections", given.options.max_connections,
                 "Accept at most N (default: the limit on open files, less 64)")
      ->type_name("N")
      ->transform(flags::number(1));
  app.add_flag("--no-discovery", given.no_discovery, "Answer no LAN search");
  app.add_flag("--no-chat", no_chat, "Allow no typed chat; reactions stay");
  app.add_flag("--no-web", given.no_web, "Serve no page and no WebSocket to browsers");
  app.add_flag("--require-encryption", given.require_encryption,
               "Accept only TLS, so no browser can join");
  app.add_option("--web-host", given.web_hosts,
                 "A further name that browsers may use for this machine; may be repeated")
      ->type_name("NAME")
      ->allow_extra_args(false)
      ->check(flags::address());
  app.add_option("--log-level", given.log_level, "How much to log (default: info)")
      ->check(CLI::IsMember({"debug", "info", "warn", "error"}));
  app.add_flag("--next-port", given.next_port, "If the port is taken, use the next free one");
  app.add_flag("--no-store", given.no_store, "Keep nothing on disk")->excludes(data);
  app.add_option(
         "--lifeline", given.lifeline,
         "Stop when no program locks FILE and nobody has been connected for the grace period")
      ->type_name("FILE");
  app.footer(kHelpNotes);
  flags::parse(app, argc, argv);

  if (!bind.empty()) {
    const net::Address bound = net::parse_address(bind);
    given.address = {bound.host, port->count() > 0 ? given.address.port : bound.port};
    if (bound.port != given.address.port && bound.port != net::Address().port) {
      flags::warn(app, "the port in --bind has no effect with --port");
    }
  }
  if (given.address.port == 0) flags::warn_if_given(app, "--next-port", "with port 0");
  if (given.no_web) flags::warn_if_given(app, "--web-host", "with --no-web");
  if (given.require_encryption)
    flags::warn_if_given(app, "--web-host", "with --require-encryption");
  if (!given.public_address.empty()) given.web_hosts.push_back(given.public_address);
  for (std::string& name : given.web_hosts) name = net::parse_address(name).host;
  given.options.grace = std::chrono::seconds(grace);
  given.options.chat = !no_chat;
  return given;
}

}  // namespace catfish::server
