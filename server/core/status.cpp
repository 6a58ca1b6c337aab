#include "server/core/status.hpp"

namespace catfish::server {

void note_status_change(ServerState& state) {
  ++state.status_version;
  state.status_round.start();
}

void send_more_status(ServerState& state) {
  state.status_round.go_on(state.guests.by_id(), kToldInATurn, [&](const auto& entry) {
    Client* client = entry.second.client;
    if (client != nullptr && client->status_version != state.status_version) {
      send_status(state, *client);
    }
  });
}

void send_status(ServerState& state, Client& client) {
  client.status_version = state.status_version;
  if (!client.features.has(Feature::Status)) return;
  const HostSettings& settings = state.settings;
  const Guest& guest = *client.guest;
  v1::ServerMessage message;
  v1::ServerStatus& out = *message.mutable_server_status();
  out.set_chat(settings.chat());
  out.set_paused(settings.is_paused());
  out.set_door_locked(settings.is_door_locked());
  out.set_has_password(settings.password().is_locked());
  out.set_text_on_screen(settings.shows_text_on_screen());
  out.set_announcement(settings.announcement());
  out.set_announcement_number(settings.announcement_number());
  out.set_you_are_muted(state.mute_of(guest) != nullptr);
  out.set_you_are_host(guest.is_host);
  if (guest.is_renamed) out.set_your_name(guest.name);
  state.clients.send(client, message);
}

}  // namespace catfish::server
