#include "client/io/session_thread.hpp"

#include <thread>

#include "client/io/device_secrets.hpp"
#include "client/io/host_key.hpp"
#include "client/io/lan_search.hpp"
#include "client/io/session_files.hpp"
#include "client/io/update_queue.hpp"
#include "common/net/dial.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"

namespace catfish::client {

class SessionThread::Worker final : private net::Connection::Owner {
 public:
  Worker(const ConnectOptions& options, const std::vector<Command>& first,
         std::unique_ptr<Agent> agent)
      : address_(options.address),
        discovery_(options.discovery),
        server_folder_(options.server_folder),
        secrets_(options.secrets_folder),
        files_(options),
        session_({.name = options.name,
                  .password = options.password,
                  .resume = files_.credentials(),
                  .coat = options.coat,
                  .role = options.role,
                  .secret_for = [this](const std::string& id) { return secrets_.secret_for(id); }},
                 os::random_bytes, os::now()),
        agent_(std::move(agent)),
        timer_(loop_, [this] { tick(); }) {
    for (const Command& command : first) session_.command(command, os::now());
    loop_.post([this] { after_input(); });
    thread_ = std::jthread([this] { loop_.run(); });
  }

  virtual ~Worker() {
    loop_.post([this] { close(); });
    thread_.join();
  }

  void send(Command command) {
    loop_.post([this, command = std::move(command)] {
      session_.command(command, os::now());
      after_input();
    });
  }

  UpdateQueue& updates() { return updates_; }

 private:
  static constexpr Duration kLongestWaitForLeave{300};

  void on_bytes(std::string_view bytes) override {
    session_.receive(bytes, os::now());
    after_input();
  }

  void on_closed() override { fail({ErrorCode::ConnectionLost}); }

  void tick() {
    session_.tick(os::now());
    after_input();
  }

  void fail(Error why) {
    session_.disconnected(std::move(why), os::now());
    after_input();
  }

  /// Lets the agent act, saves the seat, and only then sends, because what is sent may reveal a
  /// secret that a restarted client would need.
  void after_input() {
    std::vector<Event> events = session_.take_events();
    if (agent_) {
      for (const Command& command : agent_->decide(session_.state(), events, os::now())) {
        session_.command(command, os::now());
      }
    }
    if (const auto failure = secrets_.take_failure())
      events.emplace_back(event::ErrorReported{*failure});
    files_.save(session_, address_, events, os::now());
    carry_out(session_.take_output());
    search_lan_if_lost();

    const State& state = session_.state();
    updates_.put({state, std::move(events), address_, agent_ && agent_->finished(), ip_});
    timer_.fire_by(std::min(
        {session_.deadline(), files_.deadline(), agent_ ? agent_->deadline() : kNever, close_at_}));
    if (close_at_ != kNever) stop_unless_leaving();
  }

  /// A Leave is given a moment to be answered. Whether or not it is, the seat is forgotten.
  void stop_unless_leaving() {
    const bool is_leaving = session_.is_pending<command::Leave>();
    if (is_leaving && session_.state().status == Status::Online && os::now() < close_at_) return;
    files_.close(!is_leaving);
    loop_.stop();
  }

  void carry_out(const Output& output) {
    if (output.hang_up) {
      dial_.reset();
      connection_.reset();
    }
    if (output.dial) dial();
    if (connection_ && !output.bytes.empty()) connection_->send(output.bytes);
  }

  void dial() {
    const auto connected = [this](std::unique_ptr<net::Connection> connection) {
      connection_ = std::move(connection);
      ip_ = dial_->reached_ip();
      connection_->start(*this);
      if (!server_folder_.empty()) {
        session_.set_host_key(host_key_for({server_folder_}, {ip_, address_.port}));
      }
      session_.connected(os::now());
      after_input();
    };
    const auto failed = [this](net::Dial::Failure failure, const std::string& why) {
      using enum net::Dial::Failure;
      fail({failure == Refused       ? ErrorCode::NobodyListening
            : failure == UnknownHost ? ErrorCode::HostNotFound
                                     : ErrorCode::Unreachable,
            why});
    };
    dial_.emplace(loop_, address_, net::Dial::Callbacks{connected, failed});
  }

  void search_lan_if_lost() {
    const State& state = session_.state();
    const bool lost =
        discovery_ && state.error && !state.server.id.empty() && !is_turned_away(state.error->code);
    if (!lost) return search_.reset();
    if (search_) return;
    search_.emplace(loop_, [this](std::vector<FoundServer> servers) {
      // This is posted, because moving may destroy the search that is calling us.
      loop_.post([this, servers = std::move(servers)] { move_to_our_server(servers); });
    });
  }

  void move_to_our_server(const std::vector<FoundServer>& servers) {
    const auto ours = std::ranges::find(servers, session_.state().server.id, &FoundServer::id);
    if (!search_ || ours == servers.end() || ours->address == address_) return;
    address_ = ours->address;
    session_.command(command::Retry{}, os::now());
    after_input();
  }

  void close() {
    close_at_ = os::now() + kLongestWaitForLeave;
    after_input();
  }

  net::Address address_;
  std::string ip_;
  bool discovery_;
  Time close_at_ = kNever;
  std::filesystem::path server_folder_;
  DeviceSecrets secrets_;
  SessionFiles files_;
  Session session_;
  std::unique_ptr<Agent> agent_;
  UpdateQueue updates_;
  net::Loop loop_;
  net::Timer timer_;
  std::optional<net::Dial> dial_;
  std::unique_ptr<net::Connection> connection_;
  std::optional<LanSearch> search_;
  std::jthread thread_;
};

SessionThread::SessionThread(const ConnectOptions& options, const std::vector<Command>& first,
                             std::unique_ptr<Agent> agent)
    : worker_(std::make_unique<Worker>(options, first, std::move(agent))) {}

SessionThread::~SessionThread() = default;

void SessionThread::send(Command command) {
  worker_->send(std::move(command));
}

std::optional<Update> SessionThread::poll(Duration timeout) {
  return worker_->updates().take(timeout);
}

}  // namespace catfish::client
