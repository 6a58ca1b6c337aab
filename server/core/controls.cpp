#include "server/core/controls.hpp"

#include <spdlog/spdlog.h>

#include "common/text/utf8.hpp"
#include "server/core/arena_entry.hpp"
#include "server/core/guest_controls.hpp"
#include "server/core/log_text.hpp"
#include "server/core/removals.hpp"
#include "server/core/status.hpp"

namespace catfish::server {
namespace {

void require_host(ServerState& state, const Client& client) {
  if (client.guest->is_host) return;
  if (state.may_log_refusal()) {
    spdlog::warn("{} tried a control without the host key", describe(*client.guest));
  }
  throw Refused(v1::Refusal::CODE_NOT_HOST, "that needs the host's key in Hello");
}

std::string close_listed_match(ServerState& state, MatchId id) {
  const Room* room = state.rooms.find_listed(id);
  if (room == nullptr) {
    throw Refused(v1::Refusal::CODE_NO_SUCH_MATCH,
                  fmt::format("no waiting or running match has the id {}", id));
  }
  close_match(state, *room);
  return fmt::format("closed match {} with no result", id);
}

std::string reset_standings(ServerState& state, bool is_meant) {
  require_argument(is_meant, "reset_standings must be true");
  state.writer.reset_standings();
  state.results_have_changed = true;
  return "started the standings afresh; the history stays";
}

std::string pause_all(ServerState& state, bool on) {
  state.settings.set_paused(on);
  state.rooms_need_sweep = true;
  state.arena.set_paused(on, state.wall_time());
  state.arena_news_is_urgent = true;
  return on ? "paused everyone" : "resumed everyone";
}

std::string announce(HostSettings& settings, const std::string& text) {
  require_argument(
      text.empty() || (text::is_plain_line(text, kMaxChatLength) && !text::is_blank(text)),
      "an announcement is up to 200 characters, none of them a control, and not all blank");
  settings.announce(text);
  return text.empty() ? "took the announcement down" : "announced " + in_quotes(text);
}

std::string set_chat(HostSettings& settings, v1::ChatMode mode) {
  require_argument(mode != v1::CHAT_MODE_UNSPECIFIED && v1::ChatMode_IsValid(mode),
                   "there is no such mode of chat");
  settings.set_chat(mode);
  return describe(mode);
}

std::string set_password(ServerState& state, const std::string& password) {
  require_argument(text::decode(password).size() <= kMaxPasswordLength,
                   "a password is at most 200 characters");
  state.settings.set_password(PasswordHash::make(password, state.environment.entropy));
  return password.empty() ? "removed the password" : "set the password; those who are here stay";
}

std::string change_setting(ServerState& state, const v1::HostCommand& request) {
  using Command = v1::HostCommand;
  HostSettings& settings = state.settings;
  switch (request.kind_case()) {
    case Command::kPauseAll: return pause_all(state, request.pause_all());
    case Command::kAnnounce: return announce(settings, request.announce());
    case Command::kChat: return set_chat(settings, request.chat());
    case Command::kPassword: return set_password(state, request.password());
    case Command::kLockDoor:
      settings.lock_door(request.lock_door());
      return request.lock_door() ? "locked the door to newcomers" : "unlocked the door";
    case Command::kTextOnScreen:
      settings.show_text_on_screen(request.text_on_screen());
      return request.text_on_screen() ? "big screens show typed chat"
                                      : "big screens show no typed chat";
    default:
      throw Refused(v1::Refusal::CODE_UNKNOWN_REQUEST, "this server does not know that control");
  }
}

std::string carry_out(ServerState& state, const v1::HostCommand& request) {
  using Command = v1::HostCommand;
  switch (request.kind_case()) {
    case Command::kKick: return kick(state, request.kick());
    case Command::kBan: return ban(state, request.ban());
    case Command::kLiftBan: return lift_ban(state, request.lift_ban());
    case Command::kMute: return mute(state, request.mute());
    case Command::kLiftMute: return lift_mute(state, request.lift_mute());
    case Command::kRename: return rename(state, request.rename());
    case Command::kCloseMatch: return close_listed_match(state, request.close_match());
    case Command::kResetStandings: return reset_standings(state, request.reset_standings());
    case Command::kStartArena: return start_arena(state, request.start_arena());
    case Command::kEndArena: return end_arena(state, request.end_arena());
    default: break;
  }
  std::string done = change_setting(state, request);
  note_status_change(state);
  return done;
}

}  // namespace

void host_command(ServerState& state, Client& client, const v1::HostCommand& request) {
  require_host(state, client);
  v1::ServerMessage message;
  message.mutable_host_done()->set_detail(carry_out(state, request));
  spdlog::info("the host, from {}: {}", client.address, message.host_done().detail());
  if (client.status_version != state.status_version) send_status(state, client);
  state.clients.send(client, message);
}

void list_guests(ServerState& state, Client& client, const v1::ListGuests& request) {
  require_host(state, client);
  v1::ServerMessage message;
  write_guest_list(state, request.after_id(), *message.mutable_guest_list());
  state.clients.send(client, message);
}

}  // namespace catfish::server
