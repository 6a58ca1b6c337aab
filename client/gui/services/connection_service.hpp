#pragma once

#include <map>
#include <memory>

#include "client/gui/model/service.hpp"
#include "client/gui/services/worker.hpp"

namespace catfish::gui {

/// Runs a client::SessionThread for each role.
class ConnectionService final : public Service<ConnectionEffect> {
 public:
  /// Claiming a saved seat reads the disk, and ending a session waits for the server's answer, so
  /// both are left to `seat_worker`.
  explicit ConnectionService(Worker& seat_worker) : seat_worker_(&seat_worker) {}

  void carry_out(const ConnectionEffect& effect) override;
  std::optional<Event> poll(Time now) override;

 private:
  class Connection;

  void apply(const effect::Connect& connect);
  void apply(const effect::Send& send);
  void apply(const effect::Disconnect& disconnect);

  Worker* seat_worker_;
  std::map<ConnectionRole, std::shared_ptr<Connection>> connections_;
};

}  // namespace catfish::gui
