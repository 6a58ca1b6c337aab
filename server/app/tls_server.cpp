#include "server/app/tls_server.hpp"

#include <spdlog/spdlog.h>

#include "common/net/tls_connection.hpp"
#include "common/os/clock.hpp"
#include "common/wire/frame.hpp"
#include "server/base/refused.hpp"

namespace catfish::server {

TlsServer::TlsServer(net::Loop& loop, net::TlsKey key)
    : key_(std::move(key)), timer_(loop, [this] { take_step(); }) {}

ConnectionKind TlsServer::kind() {
  return {
      {"\x16\x03"},
      [this](std::unique_ptr<net::Connection> tcp, std::string first_bytes, ConnectionSlot slot) {
        slot.mark_encrypted();
        auto schedule = [this, slot = std::move(slot)](std::weak_ptr<HandshakeQueue::Step> step) {
          queue_.add(slot.address, slot.admission, std::move(step));
          timer_.fire_by(queue_.deadline(os::now()));
        };
        return net::accept_tls(key_, std::move(tcp), std::move(first_bytes), std::move(schedule));
      }};
}

void TlsServer::take_step() {
  try {
    if (const auto step = queue_.take(os::now())) (*step)();
  } catch (const std::exception& error) {
    spdlog::error("a handshake failed: {}", error.what());
  }
  timer_.fire_by(queue_.deadline(os::now()));
}

ConnectionKind refusal_of_plain_frames() {
  v1::ServerMessage message =
      Refused(v1::Refusal::CODE_UNSUPPORTED_VERSION, "this server takes only encrypted links")
          .message();
  v1::Refusal& refusal = *message.mutable_refusal();
  refusal.set_request(v1::ClientMessage::kHello);
  refusal.set_protocol_version(kProtocolVersion);
  refusal.set_encryption_required(true);
  return {{""},
          [frame = wire::frame(message)](std::unique_ptr<net::Connection> tcp, const std::string&,
                                         const ConnectionSlot&) {
            tcp->send(frame);
            tcp->finish();
            return tcp;
          }};
}

}  // namespace catfish::server
