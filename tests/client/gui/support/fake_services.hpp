#pragma once

#include <list>

#include "client/gui/model/service.hpp"
#include "tests/client/gui/support/simulated_network.hpp"

namespace catfish::gui {

/// One user's files. They outlast a window.
struct FakeDisk {
  struct Seat {
    client::SavedSeat seat;
    client::SeatCredentials credentials;
  };

  SimulatedDevice device;
  std::map<std::string, Seat> seats;  ///< By file name.
  int seat_files_made = 0;
  std::optional<Settings> settings;
  std::vector<std::vector<client::ArenaRow>> results;  ///< The rows of each file, oldest first.
  std::string opened_folder;
  bool is_full = false;  ///< Settings and results can't be saved.
};

class FakeConnections final : public Service<ConnectionEffect> {
 public:
  FakeConnections(SimulatedNetwork& network, FakeDisk& disk) : network_(&network), disk_(&disk) {}

  void carry_out(const ConnectionEffect& effect) override;
  std::optional<Event> poll(Time now) override;
  /// What the sessions' own threads do, whether or not the window polls.
  void work();
  bool is_ending_one() const;

 private:
  struct Entry {
    std::unique_ptr<DelayedSession> link;
    std::string seat_file;
    Time ends_at = kNever;
  };

  std::string new_seat_file(const effect::Connect& connect);
  void end(ConnectionRole role);
  void save_seat(Entry& entry);

  SimulatedNetwork* network_;
  FakeDisk* disk_;
  std::list<Entry> entries_;
};

class FakeLocalServers final : public Service<ServerEffect> {
 public:
  static constexpr std::uint16_t kHostedPort = 24126;
  static constexpr std::uint16_t kPrivatePort = 40000;
  static constexpr Duration kStartTakes{500};

  FakeLocalServers(SimulatedNetwork& network, FakeDisk& disk) : network_(&network), disk_(&disk) {}

  void carry_out(const ServerEffect& effect) override;
  std::optional<Event> poll(Time now) override;

  std::optional<gui::event::ServerFailed> failure;  ///< Every start fails for this reason.
  std::string private_seats_folder = "cat game/";   ///< Empty: a private server can store nothing.

 private:
  SimulatedNetwork* network_;
  FakeDisk* disk_;
  std::uint16_t port_ = 0;
  server::Options options_;
  bool starts_afresh_ = false;
  Time listens_at_ = kNever;
};

class FakeLan final : public Service<LanEffect> {
 public:
  void carry_out(const LanEffect& effect) override;
  std::optional<Event> poll(Time /*now*/) override { return std::exchange(result_, std::nullopt); }

  bool is_searching = false;

 private:
  std::optional<Event> result_;
};

class FakeFiles final : public Service<FileEffect> {
 public:
  FakeFiles(FakeDisk& disk, const FakeConnections& connections)
      : disk_(&disk), connections_(&connections) {}

  void carry_out(const FileEffect& effect) override;
  std::optional<Event> poll(Time now) override;

  bool hangs = false;  ///< No result comes while this is set.

 private:
  FakeDisk* disk_;
  const FakeConnections* connections_;
  int seat_lists_due_ = 0;
  std::optional<Event> result_;
};

}  // namespace catfish::gui
