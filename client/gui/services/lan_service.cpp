#include "client/gui/services/lan_service.hpp"

#include <utility>

#include "common/net/interfaces.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kListAddressesEvery{250};

}  // namespace

void LanService::carry_out(const LanEffect& effect) {
  std::visit([this](const auto& kind) { apply(kind); }, effect);
}

std::optional<Event> LanService::poll(Time now) {
  if (port_ && now >= list_at_ && !listing_.exchange(true)) {
    list_at_ = now + kListAddressesEvery;
    list_addresses();
  }
  if (search_) {
    std::vector<client::FoundServer> servers = search_->servers();
    if (servers != reported_servers_) {
      reported_servers_ = servers;
      return event::ServersFound{std::move(servers)};
    }
  }
  return address_results_.take();
}

void LanService::apply(const effect::SearchLan& search) {
  reported_servers_.clear();
  // Ending a search waits for its thread.
  worker_.post([ended = std::exchange(search_, nullptr)]() mutable { ended.reset(); });
  if (search.on) search_ = std::make_shared<client::LanSearchThread>();
}

void LanService::apply(const effect::WatchAddresses& watch) {
  port_ = watch.port;
  list_at_ = {};
  address_results_ = {};
  worker_.post([this] { reported_addresses_.clear(); });
}

void LanService::list_addresses() {
  worker_.post([this, port = *port_, results = address_results_] {
    std::vector<net::Address> addresses = net::addresses_to_share(port);
    // A server that was started with --bind is not at all of them.
    std::erase_if(addresses, net::is_unused);
    if (std::exchange(reported_addresses_, addresses) != addresses) {
      results.put(event::AddressesListed{std::move(addresses)});
    }
    listing_ = false;
  });
}

}  // namespace catfish::gui
