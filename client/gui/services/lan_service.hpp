#pragma once

#include <atomic>
#include <memory>

#include "client/gui/model/service.hpp"
#include "client/gui/services/result_queue.hpp"
#include "client/gui/services/worker.hpp"
#include "client/io/lan_search_thread.hpp"

namespace catfish::gui {

/// Searches the LAN for servers, and lists this machine's addresses. It reports only changes, so
/// that an idle window is not redrawn.
class LanService final : public Service<LanEffect> {
 public:
  void carry_out(const LanEffect& effect) override;
  std::optional<Event> poll(Time now) override;

 private:
  void apply(const effect::SearchLan& search);
  void apply(const effect::WatchAddresses& watch);
  void list_addresses();

  std::shared_ptr<client::LanSearchThread> search_;
  std::vector<client::FoundServer> reported_servers_;

  std::optional<std::uint16_t> port_;
  Time list_at_;
  std::atomic<bool> listing_ = false;
  ResultQueue address_results_;
  std::vector<net::Address> reported_addresses_;  ///< Only the worker touches it.
  Worker worker_;
};

}  // namespace catfish::gui
