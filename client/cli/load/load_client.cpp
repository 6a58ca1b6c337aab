#include "client/cli/load/load_client.hpp"

#include "client/core/command.hpp"
#include "client/core/decode.hpp"
#include "common/fair/hash.hpp"
#include "common/net/websocket_connection.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"
#include "common/wire/features.hpp"

namespace catfish::cli {

void LoadClient::enter(MatchId id) {
  connection_.reset();
  phase_ = v1::PHASE_UNSPECIFIED;
  heard_at_ = os::now();
  const auto opened = [this, id](std::unique_ptr<net::Connection> connection) {
    connection_ = std::move(connection);
    connection_->start(*this);
    greet(id);
  };
  const auto connected = [this, opened](std::unique_ptr<net::Connection> tcp) {
    switch (setting_->transport) {
      case Transport::Tcp: return opened(std::move(tcp));
      case Transport::WebSocket:
      case Transport::Page:
        return opened(net::open_websocket(std::move(tcp), setting_->address,
                                          setting_->transport == Transport::Page));
      case Transport::Tls: break;
    }
    // A load is for measuring, so it takes any key and remembers none.
    handshake_.emplace(
        std::move(tcp),
        net::TlsHandshake::Callbacks{
            .secured = [opened](std::unique_ptr<net::Connection> tls,
                                const std::string&) { opened(std::move(tls)); },
            .failed = [this](net::TlsHandshake::Failure,
                             const std::string& why) { fail("cannot encrypt the link: " + why); }});
  };
  const auto failed = [this](net::Dial::Failure failure, const std::string& why) {
    fail("cannot connect: " + (failure == net::Dial::Failure::Refused       ? "nobody is listening"
                               : failure == net::Dial::Failure::UnknownHost ? "unknown host"
                                                                            : why));
  };
  dial_.emplace(*setting_->loop, setting_->address, net::Dial::Callbacks{connected, failed});
}

void LoadClient::play() {
  if (!std::exchange(on_turn_, false)) return;
  thread_local v1::ClientMessage message;
  message.mutable_play()->set_move_number(moves_ + 1);
  // Each place in turn, so that the server has choices to store.
  message.mutable_play()->set_choice(cards_ == 0 ? 0
                                                 : (cards_ - 1) % most_choices(setting_->rules));
  played_at_ = std::chrono::steady_clock::now();
  send(message);
}

void LoadClient::keep_alive(Time now) {
  if (heard_at_ != kNever && now - heard_at_ >= kSilenceLimit) return fail("no answer for 10 s");
  if (now - sent_at_ < kPingInterval) return;
  v1::ClientMessage message;
  message.mutable_ping();
  send(message);
}

void LoadClient::quit() {
  quitting_ = true;
  dial_.reset();
  handshake_.reset();
  if (!connection_) return setting_->observer->on_gone(*this);
  send(client::to_message(v1::Leave{}));
  connection_->finish();
}

void LoadClient::on_closed() {
  quitting_ ? setting_->observer->on_gone(*this) : fail("the server closed the connection");
}

void LoadClient::on_bytes(std::string_view bytes) {
  thread_local v1::ServerMessage message;
  heard_at_ = os::now();
  reader_.feed(bytes);
  while (connection_) {
    const std::optional<std::string_view> frame = reader_.next();
    if (reader_.broken() || (frame && !wire::parse(*frame, message))) return fail("a broken frame");
    if (!frame) return;
    handle(message);
  }
}

void LoadClient::greet(MatchId id) {
  reader_ = wire::FrameReader(kMaxServerFrame);
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(kProtocolVersion);
  message.mutable_hello()->set_name("load");
  message.mutable_hello()->set_role(v1::ROLE_BOT);
  message.mutable_hello()->set_password(setting_->password);
  for (const std::string& name : Features::needed_by(setting_->rules).names()) {
    message.mutable_hello()->add_features(name);
  }
  send(message);
  if (part_ == Part::Creates)
    send(client::to_message(client::request::create({.rules = setting_->rules})));
  if (part_ == Part::Joins) send(client::to_message(client::request::join(id)));
  if (part_ == Part::Watches) send(client::to_message(client::request::watch(id)));
}

void LoadClient::handle(const v1::ServerMessage& message) {
  if (message.has_card_played()) return on_move(message.card_played());
  if (message.has_match_view()) return on_view(message.match_view());
  if (message.refusal().encryption_required()) {
    return fail("the server accepts only encrypted links; give --transport tls");
  }
  if (message.has_refusal()) return fail(describe(client::decode(message.refusal(), true)));
  if (message.has_left()) {
    connection_.reset();
    heard_at_ = kNever;
    return setting_->observer->on_left(*this);
  }
  if (!message.has_deal_offer()) return;
  v1::ClientMessage answer;
  answer.mutable_reveal_secret()->set_secret(secret_);
  send(answer);
}

void LoadClient::on_view(const v1::MatchView& view) {
  const v1::Phase before = std::exchange(phase_, view.summary().phase());
  if (before == phase_) return;
  seat_ = view.your_seat();
  moves_ = view.moves();
  cards_ = static_cast<std::uint32_t>(view.hand_size());
  if (before == v1::PHASE_UNSPECIFIED) {
    setting_->observer->on_entered(*this, view.summary().match_id());
  }
  if (part_ == Part::Watches) return;
  if (phase_ == v1::PHASE_WAITING) get_ready(seat_);
  on_turn_ = view.turn() == seat_;
  if (on_turn_) setting_->observer->on_turn(*this);
  if (phase_ != v1::PHASE_OVER) return;
  if (part_ == Part::Creates) ++setting_->counts->finished;
  if (setting_->leaves) return send(client::to_message(v1::Leave{}));
  get_ready(seat_ == v1::SEAT_FIRST ? v1::SEAT_SECOND : v1::SEAT_FIRST);
}

void LoadClient::on_move(const v1::CardPlayed& played) {
  if (played.move_number() != ++moves_) return fail("a move came out of order");
  LoadCounts& counts = *setting_->counts;
  ++counts.delivered;
  if (part_ == Part::Watches) return;
  if (played.seat() == seat_) {
    ++counts.moves;
    --cards_;
    counts.round_trips.add(std::chrono::steady_clock::now() - played_at_);
  }
  on_turn_ = played.turn() == seat_;
  if (on_turn_) setting_->observer->on_turn(*this);
}

void LoadClient::get_ready(v1::Seat seat) {
  secret_ = os::random_bytes(fair::kSecretSize);
  v1::ClientMessage message;
  message.mutable_ready()->set_commitment(
      commitment_to(seat == v1::SEAT_FIRST ? fair::Party::First : fair::Party::Second, secret_));
  send(message);
}

void LoadClient::send(const v1::ClientMessage& message) {
  if (!connection_) return;
  sent_at_ = os::now();
  connection_->send(wire::frame(message));
}

void LoadClient::fail(const std::string& what) {
  dial_.reset();
  handshake_.reset();
  connection_.reset();
  heard_at_ = kNever;
  setting_->observer->on_error(*this, what);
}

}  // namespace catfish::cli
