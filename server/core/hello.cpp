#include "server/core/hello.hpp"

#include <spdlog/spdlog.h>

#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"
#include "server/core/absence.hpp"
#include "server/core/refused.hpp"
#include "server/core/terms.hpp"

namespace catfish::server {
namespace {

constexpr std::size_t kTokenSize = 32;

void welcome(ServerState& state, Client& client, const std::string& token, bool resumed) {
  v1::ServerMessage message;
  v1::Welcome& out = *message.mutable_welcome();
  out.set_protocol_version(kProtocolVersion);
  out.set_server_name(state.options.name);
  out.set_resume_token(token);
  out.set_resumed(resumed);
  out.set_server_id(state.server_id);
  out.set_chat(state.options.chat);
  out.set_page(state.options.serves_page);
  out.set_grace_seconds(static_cast<std::uint32_t>(state.options.grace / std::chrono::seconds(1)));
  for (const std::string& name : Features::all().names()) out.add_features(name);
  state.clients.send(client, message);
}

}  // namespace

void hello(ServerState& state, Client& client, const v1::Hello& request) {
  require_state(!client.is_greeted(), "you have said Hello already");
  if (request.protocol_version() != kProtocolVersion) {
    throw Refused(v1::Refusal::CODE_UNSUPPORTED_VERSION, "this server speaks protocol version 1");
  }
  if (!text::is_plain_line(request.name(), kMaxNameLength)) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT,
                  "a name is 1 to 24 characters, none of them a control");
  }
  Room* place = request.resume_token().size() == kTokenSize
                    ? find_place(state, fair::sha256(request.resume_token()))
                    : nullptr;
  client.features = Features::from_names(request.features());
  client.coat = wire::read(request.coat());
  if (place != nullptr &&
      !may_resume(*place, fair::sha256(request.resume_token()), client.features)) {
    place = nullptr;
  }
  // Release 1.0 gave seats to such names, and their tokens still hold them.
  if (place == nullptr && text::is_blank(request.name())) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "a name needs a character that can be seen");
  }
  if (place == nullptr && state.invited_to(request.password()) == nullptr)
    state.passwords.check(client, state.server_password, request.password(), state.now);

  const std::string token =
      place != nullptr ? request.resume_token() : state.environment.entropy(kTokenSize);
  state.clients.greet(client, fair::sha256(token), request.name());
  client.heard_at = state.now;
  welcome(state, client, token, place != nullptr);
  if (place != nullptr) resume_place(state, *place, client);
  if (!state.writer.is_saving()) {
    state.clients.send(client, notice_frame(v1::Notice::KIND_NOT_SAVING));
  }
  spdlog::debug("{} {} from {}", client.name, place != nullptr ? "is back" : "arrives",
                client.address);
}

std::string notice_frame(v1::Notice::Kind kind) {
  v1::ServerMessage message;
  message.mutable_notice()->set_kind(kind);
  return wire::frame(message);
}

}  // namespace catfish::server
