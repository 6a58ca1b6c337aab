#include "tests/simulation/random_host.hpp"

#include "common/fair/hash.hpp"
#include "tests/simulation/demand.hpp"

namespace catfish::testing {

using namespace client;

RandomHost::RandomHost(SimulatedServer& sim)
    : client(sim, {.name = "host", .host_key = kHostKey}), sim_(&sim) {}

void RandomHost::act() {
  if (client.state().status != Status::Online || !client.connection) return;
  client.session->command(random_control(), sim_->now());
  client.session->command(v1::ListGuests{}, sim_->now());
  Rng& rng = sim_->rng;
  switch (rng(8)) {
    case 0: return client.session->command(v1::ListArenas{}, sim_->now());
    case 1:
      return client.session->command(request::fetch_arena(static_cast<std::uint32_t>(rng(3))),
                                     sim_->now());
    case 2:
      return client.session->command(request::with(&v1::ListHistory::set_this_class, true),
                                     sim_->now());
    case 3:
    case 4: return send_a_browser();
    default: return;
  }
}

void RandomHost::send_a_browser() {
  Rng& rng = sim_->rng;
  std::vector<std::string> links = {"a guess"};
  for (const event::ControlDone& done : only<event::ControlDone>(client.events)) {
    if (!done.link_secret.empty()) links.push_back(done.link_secret);
  }
  const std::string& link = rng.one_in(3) ? links[rng(links.size())] : links.back();
  v1::ClientMessage message;
  v1::Hello& hello = *message.mutable_hello();
  hello.set_protocol_version(kProtocolVersion);
  hello.set_name("host in a browser");
  hello.set_role(v1::ROLE_COMMAND);
  hello.set_host_pass(fair::sha256(link + (rng.one_in(4) ? " on another phone" : "")));
  if (!rng.one_in(3)) hello.set_host_link(link);
  if (const std::shared_ptr<SimulatedConnection> connection = sim_->connect())
    connection->up = wire::frame(message);
}

void RandomHost::rename_anyone() {
  client.command(v1::ListGuests{});
  const std::vector<Guest> all = only<event::GuestsListed>(client.events).back().guests;
  const Guest& guest = all[sim_->rng(all.size())];
  client.command(request::rename(guest.id, device_of(guest.name) + " at last"));
}

void RandomHost::lift_restrictions() {
  demand(client.state().status == Status::Online, "the host always gets back in");
  client.command(request::with(&v1::HostCommand::set_pause_all, false));
  client.command(request::with(&v1::HostCommand::set_lock_door, false));
  client.command(v1::ListGuests{});
  const std::vector<event::GuestsListed> lists = only<event::GuestsListed>(client.events);
  for (const Sanction& ban : lists.at(lists.size() - 1).bans) {
    client.command(request::with(&v1::HostCommand::set_lift_ban, ban.id));
  }
}

event::GuestsListed RandomHost::guests() {
  if (std::exchange(listed_on_, client.connection->serial) != client.connection->serial) {
    events_before_ = client.events.size();
  }
  for (std::size_t index = client.events.size(); index > events_before_; --index) {
    if (const auto* list = std::get_if<event::GuestsListed>(&client.events[index - 1]))
      return *list;
  }
  return {};
}

v1::HostCommand RandomHost::random_control() {
  Rng& rng = sim_->rng;
  const event::GuestsListed seen = guests();
  const std::optional<ArenaState>& arena = client.state().arena;
  // Left to chance, most of a run would go by with nobody able to play.
  if (client.state().server.status.paused && rng.one_in(2))
    return request::with(&v1::HostCommand::set_pause_all, false);
  if (rng.one_in(5)) return random_control_of_the_class();
  if ((!arena || arena->over) && rng.one_in(3)) {
    return client.state().class_state ? request::with(&v1::HostCommand::set_start_class, true)
                                      : random_arena();
  }
  if (!seen.bans.empty() && rng.one_in(6))
    return request::with(&v1::HostCommand::set_lift_ban, seen.bans.front().id);
  if (!seen.mutes.empty() && rng.one_in(12))
    return request::with(&v1::HostCommand::set_lift_mute, seen.mutes.front().id);
  if (!seen.guests.empty() && rng.one_in(2)) {
    return random_control_of_a_guest(seen.guests[rng(seen.guests.size())]);
  }
  switch (rng(9)) {
    case 0:
    case 1: return request::with(&v1::HostCommand::set_pause_all, true);
    case 2: return request::announce(rng.one_in(4) ? "" : "notice " + std::to_string(rng(9)));
    case 3:
      return request::set_chat(rng.one_in(2) ? ChatMode::Text : static_cast<ChatMode>(rng(3)));
    case 4: return request::with(&v1::HostCommand::set_lock_door, rng.one_in(2));
    case 5: return request::set_password(rng.one_in(2) ? kRightPassword : "");
    case 6: return request::with(&v1::HostCommand::set_text_on_screen, rng.one_in(2));
    case 7:
      return rng.one_in(3) ? request::with(&v1::HostCommand::set_reset_standings, true)
                           : random_arena();
    default:
      return rng.one_in(3) ? request::with(&v1::HostCommand::set_end_arena, true)
                           : request::with(&v1::HostCommand::set_lock_door, false);
  }
}

v1::HostCommand RandomHost::random_control_of_a_guest(const Guest& guest) {
  switch (sim_->rng(5)) {
    case 0: return request::with(&v1::HostCommand::set_kick, guest.id);
    case 1: return request::with(&v1::HostCommand::set_ban, guest.id);
    case 2: return request::with(&v1::HostCommand::set_mute, guest.id);
    case 3: return request::with(&v1::HostCommand::set_close_match, guest.match_id);
    default:
      return request::rename(guest.id, device_of(guest.name) + " " + std::to_string(sim_->rng(9)));
  }
}

v1::HostCommand RandomHost::random_control_of_the_class() {
  v1::HostCommand command;
  switch (sim_->rng(10)) {
    case 0: command.set_close_class(true); break;
    case 1:
    case 2: command.set_next_class(true); break;
    case 3:
    case 4: command.set_make_link(true); break;
    case 5: command.set_sign_out_browsers(true); break;
    default: *command.mutable_gather_class() = random_arena().start_arena();
  }
  return command;
}

v1::HostCommand RandomHost::random_arena() {
  Rng& rng = sim_->rng;
  Rules rules = rng.rules(4);
  rules.top_rank = 4;
  rules.move_limit = 20;
  const auto seconds = static_cast<std::uint32_t>(10 + rng(80));
  return request::start_arena(rules, seconds, static_cast<std::uint32_t>(rng(3)));
}

}  // namespace catfish::testing
