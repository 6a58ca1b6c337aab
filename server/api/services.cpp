#include "server/api/services.hpp"

#include <spdlog/spdlog.h>

namespace catfish::server {

Services::Services(Options chosen, Environment its_environment, Store& its_store,
                   const StoredState& stored, Time now)
    : options(std::move(chosen)),
      environment(std::move(its_environment)),
      server_id(stored.server_id),
      host_key(PasswordHash::make(options.host_key, environment.entropy)),
      invitations(environment.entropy(fair::kAuthKeySize)),
      store(its_store),
      writer(store, environment, stored.next_id),
      values(stored.values, std::bind_front(&StoreWriter::set_value, &writer)),
      tokens(values, environment),
      lobby(options),
      people([this](const Guest& guest) {
        const RoomState* room = lobby.room_of(guest.token);
        return room != nullptr && room->place_holder(guest.token) != nullptr;
      }),
      moderation(values, options, environment.entropy),
      arena(stored.values, std::bind_front(&StoreWriter::set_value, &writer), stored.last_arena),
      now_(now) {
  arena.set_paused(moderation.settings.is_paused(), environment.wall_time());
  if (const std::string kept = moderation.settings.describe(); !kept.empty()) {
    spdlog::info("as the host left it: {}", kept);
  }
  if (!moderation.bans.all().empty() || !moderation.mutes.all().empty()) {
    spdlog::info("bans in force: {}; mutes: {}", moderation.bans.all().size(),
                 moderation.mutes.all().size());
  }
}

Connection* Services::connection_of(const Guest& guest) {
  Connection* connection = guest.connection ? connections.find(*guest.connection) : nullptr;
  return connection != nullptr && !connection->is_closing ? connection : nullptr;
}

void Services::check_password(const Connection& connection, const PasswordHash& lock,
                              const std::string& password, const RoomState* room) {
  const std::optional<Invitation> invitation =
      lock.is_locked() ? invitations.read(password) : std::nullopt;
  const bool is_valid = invitation && !moderation.revoked_tokens.include({.id = invitation->from});
  const RoomState* invited_to = is_valid ? lobby.find_listed(invitation->match) : nullptr;
  if (invited_to != nullptr && invited_to->is_waiting() &&
      (room == nullptr || room == invited_to)) {
    return;
  }
  passwords.check({connection.address, now_, connection.is_delayed()}, lock, password);
}

}  // namespace catfish::server
