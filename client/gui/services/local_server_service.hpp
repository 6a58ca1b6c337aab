#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "client/gui/model/service.hpp"
#include "client/gui/services/result_queue.hpp"
#include "client/gui/services/worker.hpp"
#include "client/io/local_server.hpp"

namespace catfish::gui {

/// Starts and ends catfish-server as a child process.
class LocalServerService final : public Service<ServerEffect> {
 public:
  void carry_out(const ServerEffect& effect) override;
  std::optional<Event> poll(Time /*now*/) override { return results_.take(); }

 private:
  using Start = std::function<client::LocalServer(const std::stop_token&)>;

  void apply(const effect::StartHostedServer& hosted);
  void apply(const effect::StartPrivateServer& start);
  void apply(const effect::StopServer& stop);
  void start_into(std::optional<client::LocalServer>& server, Start start);

  ResultQueue results_;
  std::stop_source cancel_;
  // Only the worker touches these two.
  std::optional<client::LocalServer> hosted_;
  std::optional<client::LocalServer> private_;
  Worker worker_;
};

}  // namespace catfish::gui
