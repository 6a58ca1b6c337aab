#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <iostream>
#include <system_error>

#include "common/net/interfaces.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"
#include "common/os/files.hpp"
#include "common/os/server_folder.hpp"
#include "common/os/standard_streams.hpp"
#include "common/text/utf8.hpp"
#include "server/io/discovery_sockets.hpp"
#include "server/io/flags.hpp"
#include "server/io/idle_shutdown.hpp"
#include "server/io/listener.hpp"
#include "server/io/sqlite_store.hpp"

namespace catfish::server {
namespace {

constexpr int kPortsToTry = 20;

os::FileLock claim(const os::ServerFolder& folder) {
  // The store holds the hands of running matches.
  os::make_private_folder(folder.path);
  auto lock = os::FileLock::try_take(folder.lock(), os::FileLock::Kind::Exclusive);
  if (!lock) {
    throw std::runtime_error("another server is using " + folder.path.string() +
                             ". Stop that one, or give this one another folder with --data");
  }
  std::error_code ignored;
  std::filesystem::remove(folder.address(), ignored);
  return std::move(*lock);
}

std::string explain_store_error(const StoreError& error, const os::ServerFolder& folder) {
  const std::string store = "the store " + folder.store().string();
  const std::string cause = std::string(" (") + error.what() + "). ";
  switch (error.kind()) {
    case StoreError::Kind::Damaged:
      return store + " is damaged" + cause +
             "It was left as it is. Restore it from a backup, or move its folder away to start "
             "afresh";
    case StoreError::Kind::Newer:
      return store + " comes from a newer version" + cause +
             "It was left as it is. Update Cat Fishing, or move its folder away to start afresh";
    case StoreError::Kind::Failing: break;
  }
  return store + " can't be opened" + cause +
         "Check that the disk has room, that you may write there, and that no program has it open";
}

std::unique_ptr<Listener> listen(net::Loop& loop, Hub& hub, const Flags& flags) {
  net::Address address = flags.address;
  for (int tried = 1;; ++tried) {
    try {
      return std::make_unique<Listener>(loop, hub, address);
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::address_in_use || address.port == 0) throw;
      if (!flags.next_port) {
        throw std::runtime_error(std::string(error.what()) + ". Choose another with --port");
      }
      address.port = tried < kPortsToTry ? static_cast<std::uint16_t>(address.port + 1) : 0;
    }
  }
}

void announce(const net::Address& address, const Flags& flags) {
  try {
    if (!flags.no_store) {
      os::write_file_atomically(os::ServerFolder{flags.data}.address(), to_string(address) + "\n");
    }
  } catch (const std::runtime_error& error) {
    spdlog::warn("{}", error.what());
  }
  std::cout << "listening on " << to_string(address) << '\n';
  std::vector<net::Address> to_share = net::addresses_to_share(address.port);
  std::erase_if(to_share, [&](const net::Address& one) {
    const bool is_v4 = one.host.find(':') == std::string::npos;
    return address.host != "::" && (address.host == "0.0.0.0" ? !is_v4 : one != address);
  });
  for (const net::Address& one : to_share) {
    std::cout << "friends can join at " << to_short_string(one) << '\n';
  }
  if (to_share.empty()) std::cout << "only this machine can reach it\n";
  os::flush_standard_output();
}

void serve(const Flags& flags) {
  std::optional<os::FileLock> lifeline_lock;  // Declared first, so that it is released last.
  const os::ServerFolder folder{flags.data};
  const auto folder_lock = flags.no_store ? nullptr : std::make_unique<os::FileLock>(claim(folder));
  SqliteStore store(flags.no_store ? "" : folder.store());
  Hub hub(flags.options, {os::random_bytes, os::since_1970}, store, os::now());

  net::Loop loop;
  const std::unique_ptr<Listener> listener = listen(loop, hub, flags);
  std::optional<DiscoverySockets> discovery;
  if (!flags.no_discovery) discovery.emplace(loop, hub, listener->address());
  const auto stop = [&] {
    spdlog::info("stopping");
    discovery.reset();
    listener->stop();
  };
  loop.on_stop_signal(stop);
  std::optional<IdleShutdown> lifeline;
  if (!flags.lifeline.empty()) {
    lifeline.emplace(loop, hub, flags.lifeline, flags.options.grace, [&](os::FileLock lock) {
      lifeline_lock = std::move(lock);
      stop();
    });
  }
  announce(listener->address(), flags);
  loop.run();
}

int run(int argc, char** argv) {
  // A closed pipe must be an error to handle, not the end of every match.
  std::signal(SIGPIPE, SIG_IGN);
  const Flags flags = read_flags(argc, argv);
  spdlog::set_default_logger(spdlog::stderr_logger_st("server"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
  spdlog::set_level(spdlog::level::from_str(flags.log_level));
  try {
    serve(flags);
    return 0;
  } catch (const StoreError& error) {
    throw std::runtime_error(explain_store_error(error, {flags.data}));
  }
}

}  // namespace
}  // namespace catfish::server

int main(int argc, char** argv) {
  try {
    return catfish::server::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "catfish-server: " << catfish::text::printable(error.what()) << '\n';
    return 1;
  }
}
