#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "client/io/computer_games.hpp"
#include "common/net/address.hpp"
#include "common/os/file_error.hpp"

namespace catfish::client {

struct HostOptions {
  std::string name;
  std::string password;
  bool discovery = true;
  bool chat = true;
};

/// A catfish-server that this program started. Both ways to start one wait until it listens, and
/// throw std::runtime_error with the server's own message if it can't; see cause_of(). If `cancel`
/// is set meanwhile, they end the server and throw.
class LocalServer {
 public:
  /// This user's server for the LAN. If it is already running, it is used as it is and `options`
  /// are ignored. It ends by itself once no LocalServer holds it and nobody has been connected for
  /// the grace period.
  static LocalServer start_hosted(const HostOptions& options, const std::stop_token& cancel);
  /// A server on loopback that answers no LAN search, and ends with this object. It resumes the
  /// match of `saved`, if that can be opened and no other window has it. If no folder can be
  /// written, it runs without a store.
  static LocalServer start_private(const std::optional<SavedSeat>& saved,
                                   const std::stop_token& cancel);
  static std::filesystem::path hosted_folder();

  LocalServer(LocalServer&&) noexcept;
  LocalServer& operator=(LocalServer&&) noexcept;
  ~LocalServer();

  /// For this machine's own clients.
  net::Address address() const;
  /// A hosted server's data folder, which has the host's key. Empty for a private one.
  const std::filesystem::path& folder() const;
  /// Set if the home is read-only, so that the hosted server's store is only a temporary one.
  const std::optional<os::FileError>& not_saving() const;
  /// Where the player's seat on a private server belongs. Empty if that server stores nothing.
  std::filesystem::path seats_folder() const;

 private:
  struct Child;
  explicit LocalServer(std::unique_ptr<Child> child);
  static LocalServer start_private_in(std::optional<ComputerGameFolder> folder,
                                      const std::stop_token& cancel);

  std::unique_ptr<Child> child_;
};

}  // namespace catfish::client
