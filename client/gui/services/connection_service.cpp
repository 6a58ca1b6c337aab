#include "client/gui/services/connection_service.hpp"

#include <utility>

#include "client/io/device_secrets.hpp"
#include "client/io/local_server.hpp"
#include "client/io/record_files.hpp"
#include "client/io/saved_seats.hpp"
#include "client/io/session_thread.hpp"

namespace catfish::gui {
namespace {

std::unique_ptr<client::SessionThread> start_session(const effect::Connect& connect) {
  client::ConnectOptions options{.address = connect.address,
                                 .name = connect.name,
                                 .password = connect.password,
                                 .resume = connect.resume,
                                 .hosted = connect.hosted,
                                 .discovery = connect.discovery};
  options.avatar = connect.avatar;
  options.role = connect.declared_role();
  options.server_id = connect.server_id;
  options.logins = connect.logins;
  options.time_for_result = connect.time_for_result;
  if (connect.uses_known_keys) options.keys_file = client::default_keys_file();
  if (connect.role == ConnectionRole::Player)
    options.secrets_folder = client::default_secrets_folder();
  if (connect.shows_host_key) {
    options.server_folder = connect.hosted_folder;
    if (options.server_folder.empty()) options.server_folder = client::LocalServer::hosted_folder();
  }
  if (connect.saves_seat) {
    options.seats_folder = connect.seats_folder;
    if (options.seats_folder.empty()) options.seats_folder = client::default_seats_folder();
  }
  if (connect.saves_records) options.records_folder = client::default_records_folder();
  return std::make_unique<client::SessionThread>(options, connect.first_requests);
}

}  // namespace

/// A session that another thread may still be opening. Requests wait here until it has.
class ConnectionService::Connection {
 public:
  void open(const effect::Connect& connect) {
    try {
      std::unique_ptr<client::SessionThread> session = start_session(connect);
      const std::scoped_lock lock(mutex_);
      session_ = std::move(session);
      for (client::Command& request : std::exchange(waiting_, {}))
        session_->send(std::move(request));
    } catch (const std::exception& error) {
      // The system has no thread or file descriptor to spare.
      const std::scoped_lock lock(mutex_);
      failure_.emplace().address = connect.address;
      failure_->state.status = client::Status::Failed;
      failure_->state.error = client::Error{client::ErrorCode::Unreachable, error.what()};
    }
  }

  void send(const client::Command& request) {
    const std::scoped_lock lock(mutex_);
    session_ ? session_->send(request) : waiting_.push_back(request);
  }

  std::optional<client::Update> poll() {
    const std::scoped_lock lock(mutex_);
    return session_ ? session_->poll() : std::exchange(failure_, std::nullopt);
  }

 private:
  std::mutex mutex_;
  std::unique_ptr<client::SessionThread> session_;
  std::vector<client::Command> waiting_;
  std::optional<client::Update> failure_;
};

void ConnectionService::carry_out(const ConnectionEffect& effect) {
  std::visit([this](const auto& kind) { apply(kind); }, effect);
}

std::optional<Event> ConnectionService::poll(Time /*now*/) {
  for (const auto& [role, connection] : connections_) {
    if (std::optional<client::Update> update = connection->poll()) {
      return event::SessionUpdated{role, std::move(update->state), std::move(update->events),
                                   std::move(update->address), std::move(update->ip)};
    }
  }
  return std::nullopt;
}

void ConnectionService::apply(const effect::Connect& connect) {
  apply(effect::Disconnect{connect.role});
  const auto connection = connections_[connect.role] = std::make_shared<Connection>();
  if (!connect.resume) return connection->open(connect);
  // The session that was just ended may hold this seat's file, and the worker ends that one first.
  seat_worker_->post([connection, connect] { connection->open(connect); });
}

void ConnectionService::apply(const effect::Send& send) {
  const auto found = connections_.find(ConnectionRole::Player);
  if (found != connections_.end()) found->second->send(send.request);
}

void ConnectionService::apply(const effect::Disconnect& disconnect) {
  auto entry = connections_.extract(disconnect.role);
  if (!entry) return;
  seat_worker_->post([connection = std::move(entry.mapped())]() mutable { connection.reset(); });
}

}  // namespace catfish::gui
