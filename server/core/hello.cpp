#include "server/core/hello.hpp"

#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"
#include "server/core/absence.hpp"
#include "server/core/arena_entry.hpp"
#include "server/core/arrivals.hpp"
#include "server/core/door.hpp"
#include "server/core/names.hpp"
#include "server/core/refused.hpp"
#include "server/core/status.hpp"
#include "server/core/terms.hpp"

namespace catfish::server {
namespace {

Room* place_to_resume(ServerState& state, const std::string& token, Features features) {
  if (token.size() != kTokenSize) return nullptr;
  const std::string token_hash = fair::sha256(token);
  Room* place = find_place(state, token_hash);
  return place != nullptr && may_resume(*place, token_hash, features) ? place : nullptr;
}

/// Makes the client a guest, and returns their token.
std::string greet(ServerState& state, Client& client, const v1::Hello& request, Room* place) {
  std::string token = request.resume_token();
  const std::string resumed_hash = place != nullptr ? fair::sha256(token) : "";
  const std::optional<Seat> seat = place != nullptr ? place->seat_of(resumed_hash) : std::nullopt;
  Player* player = seat ? &*place->players[*seat] : nullptr;
  GuestId claimed = state.tokens.read(token).value_or(TokenClaim()).guest;
  if (player != nullptr && state.tokens.has_given(player->guest)) claimed = player->guest;

  Guest& guest = guest_for(state, client, claimed, resumed_hash);
  if (place == nullptr) token = state.tokens.make(guest.id);
  state.clients.greet(client, fair::sha256(token));
  const bool has_role =
      v1::Role_IsValid(request.role()) && (place == nullptr || request.role() != v1::ROLE_COMMAND);
  guest.role = has_role ? request.role() : v1::ROLE_UNSPECIFIED;
  if (player != nullptr) player->guest = guest.id;
  name_guest(state, guest, player != nullptr ? player->name : request.name());
  return token;
}

void welcome(ServerState& state, Client& client, const std::string& token, bool resumed) {
  v1::ServerMessage message;
  v1::Welcome& out = *message.mutable_welcome();
  out.set_protocol_version(kProtocolVersion);
  out.set_server_name(state.options.name);
  out.set_resume_token(token);
  out.set_resumed(resumed);
  out.set_server_id(state.server_id);
  out.set_chat(state.settings.chat() == v1::CHAT_MODE_TEXT);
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
  const bool is_host = check_host_key(state, client, request);
  if (!is_host) check_sanctions(state, client, request);
  client.features = Features::from_names(request.features());
  client.coat = wire::read(request.coat());
  Room* place = place_to_resume(state, request.resume_token(), client.features);
  // A store of format 1 can hold a seat with such a name.
  if (place == nullptr && text::is_blank(request.name())) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "a name needs a character that can be seen");
  }
  if (place == nullptr && !is_host) check_newcomer(state, client, request);

  const std::string token = greet(state, client, request, place);
  Guest& guest = *client.guest;
  guest.is_host = is_host;
  client.heard_at = state.now;
  welcome(state, client, token, place != nullptr);
  if (place != nullptr) resume_place(state, *place, client);
  send_status(state, client);
  rejoin_arena_by_token(state, client, request.resume_token());
  if (!state.writer.is_saving()) {
    state.clients.send(client, notice_frame(v1::Notice::KIND_NOT_SAVING));
  }
  log_arrival(guest, place != nullptr);
  if (!client.features.has(Feature::Identify)) meet_namesakes(state, guest);
}

std::string notice_frame(v1::Notice::Kind kind) {
  v1::ServerMessage message;
  message.mutable_notice()->set_kind(kind);
  return wire::frame(message);
}

}  // namespace catfish::server
