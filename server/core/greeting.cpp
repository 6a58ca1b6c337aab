#include "server/core/greeting.hpp"

#include <spdlog/spdlog.h>

#include "common/net/address.hpp"
#include "common/text/utf8.hpp"
#include "server/core/absence.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

constexpr std::size_t kTokenSize = 32;
constexpr std::size_t kConnectionsPerAddress = 64;

void welcome(House& house, Visitor& visitor, const std::string& token, bool resumed) {
  v1::ServerMessage message;
  v1::Welcome& out = *message.mutable_welcome();
  out.set_protocol_version(kProtocolVersion);
  out.set_server_name(house.options.name);
  out.set_resume_token(token);
  out.set_resumed(resumed);
  out.set_server_id(house.server_id);
  out.set_chat(house.options.chat);
  out.set_grace_seconds(static_cast<std::uint32_t>(house.options.grace / std::chrono::seconds(1)));
  house.visitors.send(visitor, message);
}

}  // namespace

void admit(const House& house, const Visitor& visitor) {
  if (house.visitors.size() > house.options.max_connections) {
    throw Refused(v1::Refusal::CODE_SERVER_FULL, "the server has all the connections it can take");
  }
  if (!net::is_loopback(visitor.address) &&
      house.visitors.from(visitor.address) > kConnectionsPerAddress) {
    throw Refused(v1::Refusal::CODE_SERVER_FULL, "your address has 64 connections already");
  }
}

void hello(House& house, Visitor& visitor, const v1::Hello& request) {
  require_state(!visitor.is_greeted(), "you have said Hello already");
  if (request.protocol_version() != kProtocolVersion) {
    throw Refused(v1::Refusal::CODE_UNSUPPORTED_VERSION, "this server speaks protocol version 1");
  }
  if (!text::is_plain_line(request.name(), kMaxNameLength)) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT,
                  "a name is 1 to 24 characters, none of them a control");
  }
  Match* place = request.resume_token().size() == kTokenSize
                     ? find_place(house, fair::sha256(request.resume_token()))
                     : nullptr;
  if (place == nullptr) house.guesses.check(visitor, house.door, request.password(), house.now);

  const std::string token =
      place != nullptr ? request.resume_token() : house.world.entropy(kTokenSize);
  house.visitors.greet(visitor, fair::sha256(token), request.name());
  visitor.heard_at = house.now;
  welcome(house, visitor, token, place != nullptr);
  if (place != nullptr) come_back(house, *place, visitor);
  if (!house.ledger.is_saving()) {
    house.visitors.send(visitor, notice_frame(v1::Notice::KIND_NOT_SAVING));
  }
  spdlog::debug("{} {} from {}", visitor.name, place != nullptr ? "is back" : "arrives",
                visitor.address);
}

std::string notice_frame(v1::Notice::Kind kind) {
  v1::ServerMessage message;
  message.mutable_notice()->set_kind(kind);
  return wire::frame(message);
}

}  // namespace catfish::server
