#include "server/core/chat.hpp"

#include <spdlog/spdlog.h>

#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"
#include "server/core/log_text.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

/// Field by field, so that nothing unknown is passed on.
void copy_words(const ServerState& state, const v1::Say& request, v1::Say& out) {
  const bool is_typed = request.words_case() == v1::Say::kText;
  const v1::ChatMode mode = state.settings.chat();
  if (is_typed ? mode != v1::CHAT_MODE_TEXT : mode == v1::CHAT_MODE_OFF) {
    throw Refused(v1::Refusal::CODE_CHAT_OFF, "the host turned chat off");
  }
  if (is_typed) {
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
  if (state.mute_of(*client.guest) != nullptr) {
    throw Refused(v1::Refusal::CODE_MUTED, "the host has muted you");
  }
  v1::ServerMessage message;
  v1::Said& said = *message.mutable_said();
  copy_words(state, request, *said.mutable_say());
  // Spectators also share one allowance, or a crowd could drown the players.
  if (!client.chat.take(state.now) ||
      (!client.seat && !client.room->spectator_chat.take(state.now))) {
    throw Refused(v1::Refusal::CODE_CHAT_TOO_FAST, "wait a moment before you say more");
  }
  said.set_name(client.guest->name);
  said.set_seat(wire::write(client.seat));
  const bool is_typed = said.say().words_case() == v1::Say::kText;
  spdlog::info("match {}: {} says {}", client.room->match_id, describe(*client.guest),
               is_typed ? in_quotes(said.say().text()) : v1::Reaction_Name(said.say().reaction()));
  const std::string frame = wire::frame(message);
  const bool is_cheer = said.say().reaction() == v1::REACTION_CHEER;
  const bool is_kept_off_screens = is_typed && !state.settings.shows_text_on_screen();
  client.room->for_each_viewer([&](Client& viewer) {
    if (viewer.is_screen && is_kept_off_screens) return;
    if (!is_cheer || viewer.features.has(Feature::Cheer)) state.clients.send(viewer, frame);
  });
}

}  // namespace catfish::server
