#include "server/core/chat.hpp"

#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

// The server doesn't know a reader's language.
constexpr const char* kCheerAsText = "Go for it! 加油！";

/// Field by field, so that nothing unknown is passed on.
void copy_words(const ServerState& state, const v1::Say& request, v1::Say& out) {
  if (request.words_case() == v1::Say::kText) {
    if (!state.options.chat) throw Refused(v1::Refusal::CODE_CHAT_OFF, "the host turned chat off");
    if (!text::is_plain_line(request.text(), kMaxChatLength) || text::is_blank(request.text())) {
      throw Refused(
          v1::Refusal::CODE_INVALID_ARGUMENT,
          "a line of chat is 1 to 200 characters, none of them a control, and not all blank");
    }
    return out.set_text(request.text());
  }
  if (request.reaction() == v1::REACTION_UNSPECIFIED || !v1::Reaction_IsValid(request.reaction())) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "there is no such reaction");
  }
  out.set_reaction(request.reaction());
}

}  // namespace

void say(ServerState& state, Client& client, const v1::Say& request) {
  require_state(client.room != nullptr, "you are in no match");
  v1::ServerMessage message;
  v1::Said& said = *message.mutable_said();
  copy_words(state, request, *said.mutable_say());
  // Spectators also share one allowance, or a crowd could drown the players.
  if (!client.chat.take(state.now) ||
      (!client.seat && !client.room->spectator_chat.take(state.now))) {
    throw Refused(v1::Refusal::CODE_CHAT_TOO_FAST, "wait a moment before you say more");
  }
  said.set_name(client.name);
  said.set_seat(wire::write(client.seat));
  const std::string frame = wire::frame(message);
  if (said.say().reaction() != v1::REACTION_CHEER) return state.broadcast(*client.room, frame);
  said.mutable_say()->set_text(kCheerAsText);
  const std::string as_text = wire::frame(message);
  client.room->for_each_viewer([&](Client& viewer) {
    state.clients.send(viewer, viewer.features.has(Feature::Cheer) ? frame : as_text);
  });
}

}  // namespace catfish::server
