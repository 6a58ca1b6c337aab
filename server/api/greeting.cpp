#include "server/api/greeting.hpp"

#include <spdlog/spdlog.h>

#include "common/wire/convert.hpp"
#include "server/api/admission.hpp"
#include "server/api/arena_requests.hpp"
#include "server/api/class_controls.hpp"
#include "server/api/restoring.hpp"
#include "server/api/room_messages.hpp"
#include "server/api/room_runner.hpp"
#include "server/api/views.hpp"
#include "server/base/refused.hpp"

namespace catfish::server {
namespace {

const RoomState* room_to_resume(Services& services, const std::string& token, Features features) {
  if (token.size() != kTokenSize) return nullptr;
  const RoomState* room = find_or_load_room(services, hash_of_token(token));
  return room != nullptr && room->can_resume(hash_of_token(token), features) ? room : nullptr;
}

/// The client has usually abandoned its old connection, but while that stays open the host must
/// still see it. So it goes on under a new id.
void give_another_id(Services& services, Guest guest) {
  const PersonId earlier = std::exchange(guest.person.id, services.tokens.new_person_id());
  services.connections.at(*guest.connection).person = guest.person.id;
  spdlog::info("{} was guest {}, which has connected again", describe(guest), earlier);
  services.people.put(std::move(guest));
}

/// The id that the token carries, unless it is of an earlier class, or another token holds a place
/// under that id.
PersonId id_for(Services& services, const std::string& token, bool is_resuming) {
  const Guest* holder = is_resuming ? services.people.find(hash_of_token(token)) : nullptr;
  if (holder != nullptr) return holder->person.id;
  const PersonId id = services.tokens.read(token).value_or(TokenContents()).person;
  const Guest* known = services.people.find(id);
  if (id == 0 || is_of_an_earlier_class(services, id) ||
      (known != nullptr && services.lobby.room_of(known->token) != nullptr)) {
    return services.tokens.new_person_id();
  }
  if (known != nullptr && known->connection) give_another_id(services, *known);
  return id;
}

Guest guest_for(const Services& services, const Connection& connection, const v1::Hello& request,
                PersonId id, const RoomState* resumed) {
  Guest guest{.person = {.id = id, .name = request.name()},
              .token = hash_of_token(request.resume_token()),
              .address = connection.address,
              .connection = connection.id};
  if (v1::Role_IsValid(request.role()) &&
      (resumed == nullptr || request.role() != v1::ROLE_COMMAND)) {
    guest.person.role = request.role();
  }
  const Player* holder = resumed != nullptr ? resumed->place_holder(guest.token) : nullptr;
  if (holder != nullptr) guest.person.name = holder->person.name;
  // Someone who is back under their name is the same person until Identify says otherwise.
  const Guest* before = services.people.find(id);
  if (before != nullptr &&
      (before->person.name == guest.person.name || before->name_as_typed() == guest.person.name)) {
    guest.person.public_id = before->person.public_id;
    guest.person.device = before->person.device;
  }
  services.moderation.names.apply_to(guest, holder != nullptr);
  return guest;
}

void welcome(Services& services, Connection& connection, const std::string& token, bool resumed) {
  v1::ServerMessage message;
  v1::Welcome& out = *message.mutable_welcome();
  out.set_protocol_version(kProtocolVersion);
  out.set_server_name(services.options.name);
  out.set_resume_token(token);
  out.set_resumed(resumed);
  out.set_server_id(services.server_id);
  out.set_chat(services.moderation.settings.chat() == v1::CHAT_MODE_TEXT);
  out.set_page(services.options.serves_page);
  out.set_public_address(services.public_address);
  out.set_grace_seconds(
      static_cast<std::uint32_t>(services.options.grace / std::chrono::seconds(1)));
  for (const std::string& name : Features::all().names()) out.add_features(name);
  services.connections.send(connection, message);
}

void log_arrival(const Guest& guest, bool resumed) {
  spdlog::log(guest.person.role == v1::ROLE_COMMAND ? spdlog::level::debug : spdlog::level::info,
              "{} {}{}", describe(guest), resumed ? "is back" : "arrives",
              guest.is_host ? " as the host" : "");
}

}  // namespace

void hello(Services& services, Connection& connection, const v1::Hello& request) {
  require_state(!connection.is_greeted(), "you have said Hello already");
  if (request.protocol_version() != kProtocolVersion) {
    throw Refused(v1::Refusal::CODE_UNSUPPORTED_VERSION, "this server speaks protocol version 1");
  }
  // A store of format 1 can hold a seat with a blank name, so that is checked further down.
  if (!text::is_plain_line(request.name(), kMaxNameLength)) require_name(request.name());
  const bool is_host = check_host(services, connection, request);
  connection.features = Features::from_names(request.features());
  if (!is_host) {
    check_sanctions(services, connection, request);
    check_class(services, connection, request);
  }
  const RoomState* room = room_to_resume(services, request.resume_token(), connection.features);
  const bool is_resuming = room != nullptr;
  if (!is_resuming) require_name(request.name());
  // An archived match still has the seat of someone who was kicked after it.
  const bool is_newcomer =
      !is_resuming || (room->is_over() && shows_revoked_token(services, request));
  if (is_newcomer && !is_host) check_newcomer(services, connection, request);

  const PersonId id = id_for(services, request.resume_token(), is_resuming);
  const std::string token = is_resuming ? request.resume_token() : services.tokens.make(id);
  Guest guest = guest_for(services, connection, request, id, room);
  guest.token = hash_of_token(token);
  guest.is_host = is_host;
  guest.avatar = wire::read(request.coat());
  log_arrival(services.people.put(guest), is_resuming);
  connection.person = id;
  connection.heard_at = connection.greeted_at = services.now();
  welcome(services, connection, token, is_resuming);
  if (is_resuming) run_room(services, room->id, input::Resume{visitor_of(services, connection)});

  if (connection.features.has(Feature::Status)) services.feeds.status.follow(connection.id);
  if (connection.features.has(Feature::Arena)) services.feeds.arena.follow(connection.id);
  if (connection.features.has(Feature::Class)) services.feeds.school_class.follow(connection.id);
  services.feeds.status.send(connection);
  rejoin_arena_by_token(services, connection, hash_of_token(request.resume_token()));
  services.feeds.school_class.send(connection);
  if (!services.writer.is_saving()) {
    services.connections.send(connection, notice_frame(v1::Notice::KIND_NOT_SAVING));
  }
  if (!connection.features.has(Feature::Identify)) update_guest(services, guest);
}

void identify(Services& services, Connection& connection, const v1::Identify& request) {
  require_state(!connection.has_identified, "you have sent Identify already");
  require_argument(request.secret().size() == kDeviceSecretSize, "a device's secret is 32 bytes");
  connection.has_identified = true;
  Moderation& moderation = services.moderation;
  Guest guest = services.guest_of(connection);
  guest.person.device = device_id_of(request.secret());
  if (const Sanction* ban =
          guest.is_host ? nullptr : moderation.bans.covering(ban_keys_of(guest))) {
    if (services.may_log_refusal())
      spdlog::info("{} is refused: ban {}", describe(guest), ban->id());
    return services.removals.remove_guest(services.people.put(guest), v1::Refusal::CODE_BANNED);
  }
  moderation.names.apply_to(guest, false);
  // A renamed person keeps their public id, and so their points.
  guest.person.public_id = public_id_of(request.secret(), guest.name_as_typed());
  if (connection.entry == Entry::AsANewcomer) moderation.revoked_tokens.restore(guest.person);
  if (connection.entry == Entry::ByEarlierVisit &&
      moderation.revoked_tokens.include(guest.person)) {
    // The token is from a visit that the server had forgotten by the time of the kick.
    return services.removals.remove_guest(services.people.put(guest), v1::Refusal::CODE_KICKED);
  }
  update_guest(services, guest);
  if (guest.is_renamed() || moderation.mute_of(guest) != nullptr) {
    services.feeds.status.send(connection);
  }
  rejoin_arena_as_person(services, connection);
}

void list_as_guest(Services& services, const Connection& connection) {
  if (services.guest_of(connection).person.role != v1::ROLE_COMMAND) return;
  Guest guest = services.guest_of(connection);
  guest.person.role = v1::ROLE_UNSPECIFIED;
  log_arrival(guest, false);
  update_guest(services, guest);
}

void update_guest(Services& services, const Guest& guest) {
  People& people = services.people;
  people.put(guest);
  if (guest.person.role == v1::ROLE_COMMAND) return;
  services.moderation.addresses.note_visit(guest);
  people.forget_earlier_visits(guest.person);
  if (const RoomState* room = services.lobby.room_of(guest.token)) {
    run_room(services, room->id,
             input::Rename{guest.token, guest.person.name, guest.person.public_id});
  }
  for (const Guest* namesake : people.namesakes(guest.person)) {
    const RoomState* room = services.lobby.room_of(namesake->token);
    const bool needs_tag =
        !namesake->person.public_id.empty() && !namesake->person.is_same_as(guest.person);
    if (needs_tag && room != nullptr && room->place_holder(namesake->token) != nullptr) {
      show_room(services, *room);
    }
  }
}

void note_departure(Services& services, Connection& connection, bool by_server) {
  for (Feed* feed : services.feeds.all()) feed->unfollow(connection.id);
  if (connection.room) {
    run_room(services, *connection.room, input::Disconnect{connection.id, by_server});
  }
  const Guest* known = services.people.find(connection.person);
  if (known == nullptr || known->connection != connection.id) return;
  if (known->person.role == v1::ROLE_COMMAND) return services.people.forget(connection.person);
  Guest guest = *known;
  guest.connection.reset();
  guest.left_at = services.now();
  services.people.put(guest);
  services.people.forget_earlier_visits(guest.person);
  services.people.forget_old(services.now());
}

}  // namespace catfish::server
