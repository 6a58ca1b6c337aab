#include "common/net/tls_connection.hpp"

#include <utility>

#include "common/net/tls_session.hpp"

namespace catfish::net {
namespace {

// An honest handshake is under 3 KiB each way.
constexpr std::size_t kMaxHandshakeBytes = std::size_t{16} * 1024;
constexpr std::string_view kInternalErrorAlert{"\x15\x03\x03\x00\x02\x02\x50", 7};

/// A record of the handshake, or an alert.
bool starts_like_tls(std::string_view two_bytes) {
  return two_bytes == "\x16\x03" || two_bytes == "\x15\x03";
}

/// Calling the owner is always the last thing that it does, since the owner may destroy it.
class TlsConnection final : public Connection, private Connection::Owner {
 public:
  /// A client's, whose handshake is over.
  TlsConnection(std::unique_ptr<Connection> tcp, std::unique_ptr<TlsSession> session,
                std::string unread)
      : tcp_(std::move(tcp)), session_(std::move(session)), unread_(std::move(unread)) {}

  TlsConnection(const TlsKey& key, std::unique_ptr<Connection> tcp, std::string first_bytes,
                ScheduleStep schedule)
      : tcp_(std::move(tcp)),
        unread_(std::move(first_bytes)),
        accepting_(std::make_unique<Accepting>(
            Accepting{.key = key, .schedule = std::move(schedule), .received = unread_.size()})) {}

  void start(Connection::Owner& owner) override {
    if (std::exchange(owner_, &owner) != nullptr) return;
    tcp_->start(*this);
    if (accepting_ && !unread_.empty()) schedule_step();
  }

  void send(std::string_view bytes) override {
    if (!session_) return;
    session_->send(bytes);
    finish_if_ended();
  }

  bool has_unsent() const override { return tcp_->has_unsent(); }

  void finish() override {
    // A client that got no answer at all might take this for a server without TLS.
    if (accepting_ && !session_) tcp_->send(kInternalErrorAlert);
    accepting_.reset();
    if (session_) session_->say_goodbye();
    session_.reset();
    tcp_->finish();
  }

 private:
  /// What only a server's handshake needs.
  struct Accepting {
    TlsKey key;
    ScheduleStep schedule;
    std::size_t received = 0;
    std::shared_ptr<std::function<void()>> step;
  };

  void on_bytes(std::string_view bytes) override {
    if (accepting_) return take_handshake_bytes(bytes);
    if (unread_.empty()) return deliver(bytes);
    deliver(std::exchange(unread_, {}).append(bytes));
  }

  void on_sent() override { owner_->on_sent(); }

  void on_closed() override {
    accepting_.reset();
    owner_->on_closed();
  }

  void take_handshake_bytes(std::string_view bytes) {
    accepting_->received += bytes.size();
    if (!session_ || !session_->has_signed()) {
      if (accepting_->received > kMaxHandshakeBytes) return finish();
      unread_ += bytes;
      return schedule_step();
    }
    const std::string_view rest = shake_hands(bytes);
    if (!accepting_) return deliver(rest);
    if (accepting_->received > kMaxHandshakeBytes) finish();
  }

  void schedule_step() {
    if (accepting_->step) return;
    accepting_->step = std::make_shared<std::function<void()>>([this] { take_step(); });
    accepting_->schedule(accepting_->step);
  }

  // It can't complete the handshake, whose last message answers what this step sends.
  void take_step() {
    accepting_->step.reset();
    if (!session_) session_ = std::make_unique<TlsSession>(accepting_->key.context(), *tcp_);
    std::string input;
    input.swap(unread_);
    shake_hands(input);
  }

  std::string_view shake_hands(std::string_view bytes) {
    const std::string_view rest = session_->shake_hands(bytes);
    if (session_->state() == TlsSession::State::Open) accepting_.reset();
    finish_if_ended();
    return rest;
  }

  void deliver(std::string_view bytes) {
    if (!session_) return;
    const std::string plain = session_->decrypt(bytes);
    finish_if_ended();
    if (!plain.empty()) owner_->on_bytes(plain);
  }

  void finish_if_ended() {
    if (session_->state() == TlsSession::State::Ended) finish();
  }

  std::unique_ptr<Connection> tcp_;
  std::unique_ptr<TlsSession> session_;  ///< None before a server's first step, or after finish().
  Connection::Owner* owner_ = nullptr;
  std::string unread_;
  std::unique_ptr<Accepting> accepting_;
};

}  // namespace

std::unique_ptr<Connection> accept_tls(const TlsKey& key, std::unique_ptr<Connection> tcp,
                                       std::string first_bytes, ScheduleStep schedule) {
  return std::make_unique<TlsConnection>(key, std::move(tcp), std::move(first_bytes),
                                         std::move(schedule));
}

TlsHandshake::TlsHandshake(std::unique_ptr<Connection> tcp, Callbacks callbacks)
    : tcp_(std::move(tcp)),
      session_(std::make_unique<TlsSession>(openssl::client_context(), *tcp_)),
      callbacks_(std::move(callbacks)) {
  tcp_->start(*this);
  session_->shake_hands({});
  openssl::require(session_->state() == TlsSession::State::Handshaking);
}

TlsHandshake::~TlsHandshake() = default;

void TlsHandshake::on_bytes(std::string_view bytes) {
  received_ += bytes.size();
  first_bytes_ += bytes.substr(0, 2 - first_bytes_.size());
  if (first_bytes_.size() == 2 && !starts_like_tls(first_bytes_)) {
    return fail(Failure::NotTls, "the server does not speak TLS");
  }
  const std::string_view rest = session_->shake_hands(bytes);
  if (session_->state() == TlsSession::State::Ended) {
    return fail(Failure::Broken, openssl::take_error());
  }
  if (session_->state() == TlsSession::State::Handshaking) {
    if (received_ > kMaxHandshakeBytes) fail(Failure::Broken, "the handshake is too long");
    return;
  }
  const X509* certificate = SSL_get0_peer_certificate(&session_->ssl());
  if (certificate == nullptr || !openssl::speaks_catfish(session_->ssl())) {
    return fail(Failure::Broken, "it is not a Cat Fishing server");
  }
  const std::string fingerprint = openssl::fingerprint_of(*certificate);
  const auto secured = std::move(callbacks_.secured);
  secured(std::make_unique<TlsConnection>(std::move(tcp_), std::move(session_), std::string(rest)),
          fingerprint);
}

void TlsHandshake::on_closed() {
  fail(Failure::Broken, "the server hung up during the handshake");
}

void TlsHandshake::fail(Failure failure, const std::string& why) {
  session_.reset();
  tcp_.reset();
  const auto failed = std::move(callbacks_.failed);
  failed(failure, why);
}

}  // namespace catfish::net
