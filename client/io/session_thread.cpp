#include "client/io/session_thread.hpp"

#include <thread>

#include "client/io/device_secrets.hpp"
#include "client/io/host_key.hpp"
#include "client/io/local_server.hpp"
#include "client/io/server_finder.hpp"
#include "client/io/session_files.hpp"
#include "client/io/update_queue.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"

namespace catfish::client {

class SessionThread::Worker final : private net::Connection::Owner {
 public:
  Worker(const ConnectOptions& options, const std::vector<Command>& first,
         std::unique_ptr<Agent> agent)
      : address_(options.address),
        discovery_(options.discovery),
        hosted_(options.hosted),
        claimed_id_(options.server_id),
        accepts_left_(options.accepts_new_key ? kMostQuestions : 0),
        server_folder_(options.server_folder),
        secrets_(options.secrets_folder),
        keys_(options.keys_file),
        files_(options),
        session_(
            {.name = options.name,
             .password = options.password,
             .resume = files_.credentials(),
             .avatar = options.avatar,
             .role = options.role,
             .secret_for = [this](const std::string& id,
                                  const std::string& key) { return secrets_.secret_for(id, key); },
             .pinning = {options.keys_file.empty() ? nullptr : &keys_, options.server_id,
                         options.fingerprint},
             .logins = options.logins,
             .time_for_result = options.time_for_result,
             .joins_class = options.joins_class},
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
  /// The address, the name that led to it and the id may each have been known by another key.
  static constexpr int kMostQuestions = 3;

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
    accept_key_if_told_to();
    std::vector<Event> events = session_.take_events();
    if (agent_) {
      for (const Command& command : agent_->decide(session_.state(), events, os::now())) {
        session_.command(command, os::now());
      }
    }
    for (const auto& failure : {secrets_.take_failure(), keys_.take_failure()}) {
      if (failure) events.emplace_back(event::ErrorReported{*failure});
    }
    files_.save(session_, address_, events, os::now());
    carry_out(session_.take_output());
    search_lan_if_lost();

    const State& state = session_.state();
    updates_.put({state, std::move(events), address_, agent_ && agent_->finished(), ip_});
    timer_.fire_by(std::min(
        {session_.deadline(), files_.deadline(), agent_ ? agent_->deadline() : kNever, close_at_}));
    if (close_at_ != kNever) stop_unless_leaving();
  }

  bool has_key_question() const {
    return session_.state().error && is_key_question(session_.state().error->code);
  }

  void accept_key_if_told_to() {
    if (session_.state().status == Status::Online) accepts_left_ = 0;
    if (accepts_left_ == 0 || !has_key_question()) return;
    --accepts_left_;
    session_.command(command::AcceptKey{}, os::now());
  }

  /// A Leave is given a moment to be answered. Whether or not it is, the seat is forgotten.
  void stop_unless_leaving() {
    const bool is_leaving = session_.is_pending<v1::Leave>();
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
    const auto connected = [this](std::unique_ptr<net::Connection> connection, Peer peer) {
      connection_ = std::move(connection);
      ip_ = dial_->ip();
      connection_->start(*this);
      recognise_own_server(peer);
      session_.connected(os::now(), std::move(peer));
      after_input();
    };
    dial_.emplace(loop_, address_,
                  PeerDial::Callbacks{connected, [this](Error why) { fail(std::move(why)); }});
  }

  std::optional<OwnServer> own_server() const {
    const net::Address reached{dial_->ip(), address_.port};
    if (server_folder_.empty() && !hosted_) return std::nullopt;
    return own_server_at({server_folder_.empty() ? LocalServer::hosted_folder() : server_folder_},
                         reached);
  }

  void recognise_own_server(Peer& peer) {
    const std::optional<OwnServer> own = own_server();
    peer.is_our_own = own.has_value();
    if (own) peer.folder_key = own->fingerprint;
    const bool is_its_host = own && !server_folder_.empty() && peer.key == own->fingerprint;
    session_.set_host_key(is_its_host ? own->host_key : "");
  }

  void search_lan_if_lost() {
    const State& state = session_.state();
    // An impostor can take the real server's row in the list of servers, so we look for the real
    // one.
    const bool may_be_an_impostor =
        has_key_question() || (state.error && state.error->code == ErrorCode::UpdateTheServer);
    const std::string& id =
        state.server.id.empty() && may_be_an_impostor ? claimed_id_ : state.server.id;
    const bool lost =
        discovery_ && state.error && !id.empty() && !is_turned_away(state.error->code);
    if (!lost) return finder_.reset();
    if (finder_) return;
    // This is posted, because moving may destroy the finder that is calling us.
    const auto found = [this](const net::Address& address) {
      loop_.post([this, address] { move_to(address); });
    };
    finder_.emplace(loop_, id,
                    ServerFinder::Callbacks{
                        [this](const Peer& peer) { return session_.would_trust(peer); }, found});
  }

  void move_to(const net::Address& address) {
    if (!finder_ || (address == address_ && !has_key_question())) return;
    address_ = address;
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
  bool hosted_;
  std::string claimed_id_;
  int accepts_left_;
  Time close_at_ = kNever;
  std::filesystem::path server_folder_;
  DeviceSecrets secrets_;
  KeyFile keys_;
  SessionFiles files_;
  Session session_;
  std::unique_ptr<Agent> agent_;
  UpdateQueue updates_;
  net::Loop loop_;
  net::Timer timer_;
  std::optional<PeerDial> dial_;
  std::unique_ptr<net::Connection> connection_;
  std::optional<ServerFinder> finder_;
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
