#include "tests/client/gui/support/fake_services.hpp"

#include "client/gui/services/settings_file.hpp"
#include "common/game/overloaded.hpp"
#include "common/wire/fingerprint.hpp"

namespace catfish::gui {

void FakeConnections::carry_out(const ConnectionEffect& effect) {
  const auto connect = [&](const effect::Connect& one) {
    end(one.role);
    const auto saved = one.resume ? disk_->seats.find(one.resume->file) : disk_->seats.end();
    const bool resumes = saved != disk_->seats.end();
    entries_.push_back(
        {std::make_unique<DelayedSession>(
             *network_, one, resumes ? std::optional(saved->second.credentials) : std::nullopt,
             disk_->device),
         resumes ? saved->first : new_seat_file(one)});
  };
  const auto send = [&](const effect::Send& one) {
    for (const Entry& entry : entries_) {
      if (entry.link->connect.role != ConnectionRole::Player || entry.ends_at != kNever) continue;
      entry.link->session.command(one.request, network_->now());
    }
  };
  std::visit(Overloaded{connect, send, [&](const effect::Disconnect& one) { end(one.role); }},
             effect);
}

std::optional<Event> FakeConnections::poll(Time /*now*/) {
  for (const Entry& entry : entries_) {
    if (entry.ends_at != kNever) continue;
    if (auto update = entry.link->take_update()) return std::move(*update);
  }
  return std::nullopt;
}

void FakeConnections::work() {
  for (Entry& entry : entries_) {
    entry.link->work();
    if (entry.link->connect.saves_seat) save_seat(entry);
  }
  std::erase_if(entries_, [&](const Entry& entry) { return network_->now() >= entry.ends_at; });
}

bool FakeConnections::is_ending_one() const {
  return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.ends_at != kNever; });
}

std::string FakeConnections::new_seat_file(const effect::Connect& connect) {
  if (!connect.saves_seat) return "";
  return connect.seats_folder + "seat " + std::to_string(disk_->seat_files_made++);
}

void FakeConnections::end(ConnectionRole role) {
  for (Entry& entry : entries_) {
    if (entry.link->connect.role != role) continue;
    // Long enough for its last request to be answered.
    entry.ends_at = std::min(entry.ends_at, network_->now() + 4 * SimulatedNetwork::kLatency);
  }
}

void FakeConnections::save_seat(Entry& entry) {
  const effect::Connect& connect = entry.link->connect;
  if (entry.link->session.is_pending<v1::Leave>() && entry.ends_at != kNever) {
    disk_->seats.erase(entry.seat_file);
    return;
  }
  const bool is_online = entry.link->session.state().status == client::Status::Online;
  if (!is_online && entry.ends_at == kNever) return;
  const std::optional<client::SeatCredentials> credentials = entry.link->session.credentials();
  if (!credentials) {
    disk_->seats.erase(entry.seat_file);
    return;
  }
  disk_->seats[entry.seat_file] = {{.file = entry.seat_file,
                                    .address = connect.address,
                                    .name = credentials->name,
                                    .hosted = connect.hosted,
                                    .put_aside = entry.ends_at != kNever,
                                    .match_id = credentials->match_id,
                                    .server_id = credentials->server_id,
                                    .on_private_server = !connect.seats_folder.empty(),
                                    .fingerprint = short_fingerprint(credentials->key)},
                                   *credentials};
}

void FakeLocalServers::carry_out(const ServerEffect& effect) {
  if (std::holds_alternative<effect::StopServer>(effect)) {
    listens_at_ = kNever;
    testing::SimulatedServer* own = network_->server_at(kPrivatePort);
    if (port_ == kPrivatePort && own != nullptr && own->is_up()) own->kill();
    return;
  }
  const auto* hosted = std::get_if<effect::StartHostedServer>(&effect);
  port_ = hosted != nullptr ? kHostedPort : kPrivatePort;
  options_ = {};
  starts_afresh_ = hosted == nullptr && !std::get<effect::StartPrivateServer>(effect).saved;
  if (hosted != nullptr) {
    options_ = {.name = hosted->name, .password = hosted->password};
    options_.host_key = disk_->device.host_key = "the key of " + hosted->name;
  }
  options_.serves_page = true;
  listens_at_ = network_->now() + kStartTakes;
}

std::optional<Event> FakeLocalServers::poll(Time now) {
  if (now < listens_at_) return std::nullopt;
  listens_at_ = kNever;
  if (failure) return *failure;
  testing::SimulatedServer* server = network_->server_at(port_);
  if (server == nullptr || starts_afresh_) {
    network_->start_server(port_, options_);
  } else if (!server->is_up()) {
    server->options().password = options_.password;
    server->start();
  }
  return event::ServerStarted{{"127.0.0.1", port_},
                              port_ == kPrivatePort ? private_seats_folder : ""};
}

void FakeLan::carry_out(const LanEffect& effect) {
  if (const auto* search = std::get_if<effect::SearchLan>(&effect)) {
    is_searching = search->on;
    result_.reset();
    if (is_searching) result_ = event::ServersFound{};
  } else if (const auto port = std::get<effect::WatchAddresses>(effect).port) {
    result_ = event::AddressesListed{{{"192.168.1.20", *port}, {"fd00::17", *port}}};
  }
}

void FakeFiles::carry_out(const FileEffect& effect) {
  std::visit(
      Overloaded{[&](effect::ListSeats) { ++seat_lists_due_; },
                 [&](const effect::ForgetSeat& one) { disk_->seats.erase(one.seat.file); },
                 [&](effect::LoadRecords) { result_ = event::RecordsLoaded{}; },
                 [&](const effect::OpenFolder& one) { disk_->opened_folder = one.folder; },
                 [&](const effect::SaveResults& one) {
                   if (disk_->is_full) {
                     result_ = event::ResultsNotSaved{
                         make_error_code(std::errc::no_space_on_device), "Documents"};
                   } else {
                     disk_->results.push_back(one.rows);
                     result_ = event::ResultsSaved{one.arena, {"Documents", one.stem + ".csv"}};
                   }
                 },
                 [&](const effect::SaveSettings& one) {
                   if (disk_->is_full) {
                     result_ = event::SaveFailed{make_error_code(std::errc::no_space_on_device)};
                   } else {
                     const std::string file =
                         with_changes("", {}, disk_->settings.value_or(one.before));
                     disk_->settings =
                         parse_settings(with_changes(file, one.before, one.after)).settings;
                   }
                 }},
      effect);
}

std::optional<Event> FakeFiles::poll(Time /*now*/) {
  if (hangs) return std::nullopt;
  if (seat_lists_due_ == 0 || connections_->is_ending_one()) {
    return std::exchange(result_, std::nullopt);
  }
  --seat_lists_due_;
  event::SeatsListed listed;
  for (const auto& [file, saved] : disk_->seats) listed.seats.push_back(saved.seat);
  return listed;
}

}  // namespace catfish::gui
