#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/cli/commands.hpp"
#include "client/cli/host/host_connection.hpp"
#include "client/cli/host/who.hpp"
#include "client/cli/output.hpp"
#include "common/os/clock.hpp"

namespace catfish::cli {
namespace {

using client::Guest;
using client::Sanction;
using client::request::with;
using v1::HostCommand;
using People = client::event::GuestsListed;

bool is_here(const Guest& guest) {
  return guest.connected || guest.match_id != 0;
}

const char* role_name(client::Role role) {
  static constexpr std::array<const char*, 4> kRoles = {"person", "cat", "bot", "command"};
  return kRoles.at(static_cast<std::size_t>(role));
}

Json json_of_guest(const Guest& guest) {
  return {{"id", guest.id},
          {"name", guest.name},
          {"address", guest.address},
          {"tag", guest.tag},
          {"connected", guest.connected},
          {"match", guest.match_id == 0 ? Json() : Json(guest.match_id)},
          {"seat", json_of(guest.seat)},
          {"role", role_name(guest.role)},
          {"host", guest.is_host},
          {"screen", guest.is_screen},
          {"in_arena", guest.in_arena},
          {"idle", guest.is_idle},
          {"muted", guest.mute_id != 0},
          {"has_secret", guest.has_secret}};
}

std::string place_of(const Guest& guest) {
  if (guest.match_id == 0) return guest.connected ? "lobby" : "gone";
  return fmt::format("{} {}", guest.seat ? "plays in" : "watches", guest.match_id);
}

std::string notes_on(const Guest& guest) {
  std::string notes;
  const auto note = [&](bool holds, const char* word) {
    if (holds) notes += (notes.empty() ? "" : ", ") + std::string(word);
  };
  note(guest.is_host, "host");
  note(guest.is_screen, "big screen");
  note(guest.role != client::Role::Person, role_name(guest.role));
  note(!guest.connected && is_here(guest), "away");
  note(guest.in_arena, "in the arena");
  note(guest.is_idle, "idle");
  note(guest.mute_id != 0, "muted");
  return notes;
}

void print_guests(const People& people, bool with_gone, bool as_json) {
  Json json = Json::array();
  std::vector<std::vector<std::string>> rows = {{"ID", "NAME", "ADDRESS", "WHERE", "NOTES"}};
  for (const Guest& guest : people.guests) {
    if (!with_gone && !is_here(guest)) continue;
    json.push_back(json_of_guest(guest));
    rows.push_back({std::to_string(guest.id), client::tagged(guest.name, guest.tag), guest.address,
                    place_of(guest), notes_on(guest)});
  }
  if (as_json) return print(json);
  json.empty() ? fmt::print("Nobody is here.\n") : print_table(rows);
}

void print_sanctions(const People& people, bool as_json) {
  Json json = {{"bans", Json::array()}, {"mutes", Json::array()}};
  std::vector<std::vector<std::string>> rows = {{"KIND", "ID", "NAME", "ADDRESS", "SINCE"}};
  const auto add = [&](const std::string& kind, const std::vector<Sanction>& sanctions) {
    for (const auto& [id, name, address, since] : sanctions) {
      json[kind + "s"].push_back(
          {{"id", id}, {"name", name}, {"address", address}, {"since", since}});
      rows.push_back({kind, std::to_string(id), name, address.empty() ? "-" : address,
                      os::local_date_and_time(since)});
    }
  };
  add("ban", people.bans);
  add("mute", people.mutes);
  if (as_json) return print(json);
  rows.size() == 1 ? fmt::print("Nobody is banned or muted.\n") : print_table(rows);
}

/// Whoever closed a program and came back is listed twice for a while, but is one person.
bool has_come_back(const Guest& guest, const People& people) {
  return !is_here(guest) && std::ranges::any_of(people.guests, [&](const Guest& again) {
    return again.name == guest.name && again.tag == guest.tag && again.address == guest.address &&
           (is_here(again) || again.id > guest.id);
  });
}

/// `with_gone` lets it be someone who left a short while ago.
client::GuestId find_guest(const Who& who, const People& people, bool with_gone) {
  std::vector<Candidate> candidates;
  for (const Guest& guest : people.guests) {
    if (!with_gone && !is_here(guest)) continue;
    const bool by_id_only = has_come_back(guest, people);
    if (by_id_only && who.typed != std::to_string(guest.id)) continue;
    candidates.push_back({guest.id, guest.name, guest.tag, guest.address});
  }
  return who.among(candidates, "nobody here has the name or id");
}

client::SanctionId find_sanction(const Who& who, const std::vector<Sanction>& sanctions,
                                 const std::string& kind) {
  std::vector<Candidate> candidates;
  candidates.reserve(sanctions.size());
  for (const Sanction& one : sanctions) candidates.push_back({one.id, one.name, "", one.address});
  return who.among(candidates, "no " + kind + " in `host bans` has the name or id");
}

/// Finds the mute by the guest's name or id in `who`, or else by its name in `bans`.
client::SanctionId find_mute(Who who, const People& people) {
  std::vector<Candidate> candidates;
  std::map<client::GuestId, client::SanctionId> mutes;
  for (const Guest& guest : people.guests) {
    const bool named =
        who.typed == guest.name || who.typed == client::tagged(guest.name, guest.tag);
    if (guest.mute_id == 0 || !is_here(guest) || (!named && who.typed != std::to_string(guest.id)))
      continue;
    candidates.push_back({guest.id, guest.name, guest.tag, guest.address});
    mutes[guest.id] = guest.mute_id;
  }
  const std::string none = "nobody who is muted has the name or id";
  if (!candidates.empty() || who.is_id) return mutes.at(who.among(candidates, none));
  const auto count = std::ranges::count(people.mutes, who.typed, &Sanction::name);
  if (count == 0) throw BadInput(none + " \"" + who.typed + '"');
  if (count > 1) {
    throw BadInput('"' + who.typed + "\" is ambiguous: give the id from `host bans`, with --mute");
  }
  who.is_name = true;
  return find_sanction(who, people.mutes, "mute");
}

using ControlOf = std::function<HostCommand(const Who&, const People&)>;

CLI::App& add_command_on(
    CLI::App& host, HostActions& actions, const char* name, const char* summary,
    const ControlOf& control_of,
    const char* help = "An id from `who`, or a name that only one person has") {
  CLI::App& app = *host.add_subcommand(name, summary);
  auto who = std::make_shared<Who>();
  who->declare(app, help);
  actions[&app] = [=] {
    return control_action(
        [=](const HostConnection& connection) { return control_of(*who, connection.people()); });
  };
  return app;
}

}  // namespace

void add_people_commands(CLI::App& host, HostActions& actions) {
  CLI::App* list = host.add_subcommand("who", "Show who is here, from where, and in which match");
  list->add_flag("--all")->description("Also those who left a short while ago");
  actions[list] = [list]() -> HostAction {
    return [list](HostConnection& connection, bool as_json) {
      print_guests(connection.people(), list->count("--all") > 0, as_json);
    };
  };
  add_command_on(host, actions, "kick", "Send someone away; they may come back by hand",
                 [](const Who& who, const People& people) {
                   return with(&HostCommand::set_kick, find_guest(who, people, false));
                 });
  add_command_on(host, actions, "ban", "Send someone away, and keep them out",
                 [](const Who& who, const People& people) {
                   return with(&HostCommand::set_ban, find_guest(who, people, true));
                 });
  add_command_on(
      host, actions, "unban", "Lift a ban",
      [](const Who& who, const People& people) {
        return with(&HostCommand::set_lift_ban, find_sanction(who, people.bans, "ban"));
      },
      "An id or a name from `bans`");
  actions[host.add_subcommand("bans", "Show the bans and the mutes")] = []() -> HostAction {
    return [](HostConnection& connection, bool as_json) {
      print_sanctions(connection.people(), as_json);
    };
  };
  add_command_on(host, actions, "mute", "Stop someone's chat and reactions",
                 [](const Who& who, const People& people) {
                   return with(&HostCommand::set_mute, find_guest(who, people, true));
                 });
  auto is_mute_id = std::make_shared<bool>();
  add_command_on(
      host, actions, "unmute", "Lift a mute",
      [is_mute_id](const Who& who, const People& people) {
        return client::request::with(
            &HostCommand::set_lift_mute,
            *is_mute_id ? find_sanction({.typed = who.typed, .is_id = true}, people.mutes, "mute")
                        : find_mute(who, people));
      })
      .add_flag("--mute", *is_mute_id, "WHO is the id of a mute, from `bans`");
  auto name = std::make_shared<std::string>();
  add_command_on(host, actions, "rename", "Give someone another name, from their next match on",
                 [name](const Who& who, const People& people) {
                   return client::request::rename(find_guest(who, people, true), *name);
                 })
      .add_option("NAME", *name, "The new name")
      ->required()
      ->check(flags::name(kMaxNameLength));
}

}  // namespace catfish::cli
