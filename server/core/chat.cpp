#include "server/core/chat.hpp"

#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

/// Field by field, so that nothing unknown is passed on.
void copy_words(const House& house, const v1::Say& request, v1::Say& out) {
  if (request.words_case() == v1::Say::kText) {
    if (!house.options.chat) throw Refused(v1::Refusal::CODE_CHAT_OFF, "the host turned chat off");
    if (!text::is_plain_line(request.text(), kMaxChatLength)) {
      throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT,
                    "a line of chat is 1 to 200 characters, none of them a control");
    }
    return out.set_text(request.text());
  }
  if (request.reaction() == v1::REACTION_UNSPECIFIED || !v1::Reaction_IsValid(request.reaction())) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "there is no such reaction");
  }
  out.set_reaction(request.reaction());
}

}  // namespace

void say(House& house, Visitor& visitor, const v1::Say& request) {
  require_state(visitor.match != nullptr, "you are in no match");
  v1::ServerMessage message;
  v1::Said& said = *message.mutable_said();
  copy_words(house, request, *said.mutable_say());
  // Spectators also share one allowance, or a crowd could drown the players.
  if (!visitor.chat.take(house.now) ||
      (!visitor.seat && !visitor.match->spectator_chat.take(house.now))) {
    throw Refused(v1::Refusal::CODE_CHAT_TOO_FAST, "wait a moment before you say more");
  }
  said.set_name(visitor.name);
  said.set_seat(wire::write(visitor.seat));
  house.broadcast(*visitor.match, wire::frame(message));
}

}  // namespace catfish::server
