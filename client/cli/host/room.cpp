#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "client/cli/arena_output.hpp"
#include "client/cli/commands.hpp"
#include "client/cli/host/host_connection.hpp"
#include "common/os/environment.hpp"
#include "common/os/files.hpp"
#include "common/os/standard_streams.hpp"
#include "common/text/utf8.hpp"

namespace catfish::cli {
namespace {

using client::request::with;
using v1::HostCommand;

/// In the order of ChatMode.
const std::vector<std::string>& chat_modes() {
  static const std::vector<std::string> kModes = {"text", "reactions", "off"};
  return kModes;
}

const char* phase_name(client::ClassPhase phase) {
  static constexpr std::array<const char*, 4> kPhases = {"gathering", "countdown", "playing",
                                                         "finished"};
  return kPhases.at(static_cast<std::size_t>(phase) - 1);
}

void print_status(const HostConnection& connection, bool as_json) {
  const client::State& state = connection.state();
  const client::ServerStatus& status = state.server.status;
  const std::string& chat = chat_modes().at(static_cast<std::size_t>(status.chat));
  const auto people =
      std::ranges::count(connection.people().guests, true, &client::Guest::connected);
  if (as_json) {
    return print(
        {{"server", state.server.name},
         {"people", people},
         {"paused", status.paused},
         {"chat", chat},
         {"locked", status.door_locked},
         {"password", status.has_password},
         {"screen_text", status.text_on_screen},
         {"announcement", status.announcement},
         {"bans", connection.people().bans.size()},
         {"mutes", connection.people().mutes.size()},
         {"saving", state.server.saving},
         {"arena", state.arena ? json_of(*state.arena) : Json()},
         {"class", state.class_state ? Json(phase_name(state.class_state->phase)) : Json()},
         {"browsers", status.host_browsers}});
  }
  print_table({{"Server", state.server.name},
               {"People", std::to_string(people)},
               {"Paused", yes_or_no(status.paused)},
               {"Chat", chat},
               {"Door", status.door_locked ? "locked" : "open"},
               {"Password", yes_or_no(status.has_password)},
               {"Chat on the big screen", yes_or_no(status.text_on_screen)},
               {"Announcement", status.announcement.empty() ? "-" : status.announcement},
               {"Bans and mutes", fmt::format("{} and {}", connection.people().bans.size(),
                                              connection.people().mutes.size())},
               {"Saving to disk", yes_or_no(state.server.saving)},
               {"Arena", state.arena ? arena_in_words(*state.arena) : "-"},
               {"Class", state.class_state ? phase_name(state.class_state->phase) : "-"},
               {"Browsers signed in as the host", std::to_string(status.host_browsers)}});
}

std::string first_line_of_input() {
  if (os::is_terminal(os::Stream::Input)) fmt::print(stderr, "The new password: ");
  os::InputFile input = os::InputFile::standard_input();
  std::string text;
  while (text.find('\n') == std::string::npos && text.size() <= kMaxClientFrame) {
    const std::string more = input.read_some();
    if (more.empty()) break;
    text += more;
  }
  return text.substr(0, text.find_first_of("\r\n"));
}

/// An empty argument, pipe or variable is a mistake, and must not remove the password.
std::string new_password(const std::optional<std::string>& typed) {
  if (typed && typed->empty()) throw BadInput("the password is empty; --none removes it");
  if (typed && *typed != "-") return *typed;
  std::string password =
      typed ? first_line_of_input() : os::environment("CATFISH_PASSWORD").value_or("");
  if (password.empty()) {
    throw BadInput(typed ? "standard input holds no password; --none removes it"
                         : "give the password, or - to read it from standard input, or set "
                           "CATFISH_PASSWORD; --none removes it");
  }
  const std::string fault = flags::password()(password);
  if (!fault.empty()) throw BadInput(fault);
  return password;
}

void add_password_command(CLI::App& host, HostActions& actions) {
  CLI::App* app = host.add_subcommand("password", "Set, change or remove the server's password");
  auto typed = std::make_shared<std::string>();
  CLI::Option* text =
      app->add_option("TEXT", *typed,
                      "The password, or - to read it from stdin (default: $CATFISH_PASSWORD)")
          ->check(flags::password());
  const CLI::Option* none =
      app->add_flag("--none")->description("Remove the password")->excludes(text);
  actions[app] = [=] {
    if (none->count() > 0) return control_action(client::request::set_password(""));
    const bool given = text->count() > 0;
    return control_action(
        client::request::set_password(new_password(given ? std::optional(*typed) : std::nullopt)));
  };
}

void add_announce_command(CLI::App& host, HostActions& actions) {
  CLI::App* app = host.add_subcommand("announce", "Show everyone a line of text");
  auto words = std::make_shared<std::string>();
  CLI::Option* given = app->add_option("TEXT", *words, "In quotes if it has spaces");
  const CLI::Option* none =
      app->add_flag("--none")->description("Take the announcement down")->excludes(given);
  actions[app] = [=] {
    if (given->count() + none->count() == 0) throw BadInput("announce needs a TEXT, or --none");
    if (!words->empty() && !text::is_plain_line(*words, kMaxChatLength)) {
      throw BadInput(fmt::format("an announcement is one line of at most {} characters of UTF-8",
                                 kMaxChatLength));
    }
    return control_action(client::request::announce(*words));
  };
}

/// A command with one word out of `words`, whose place there picks the control.
void add_choice_command(CLI::App& app, HostActions& actions, const std::vector<std::string>& words,
                        const std::function<HostCommand(std::ptrdiff_t)>& control_of) {
  auto word = std::make_shared<std::string>();
  app.add_option("MODE", *word)->required()->check(CLI::IsMember(words));
  actions[&app] = [=] {
    return control_action(control_of(std::ranges::find(words, *word) - words.begin()));
  };
}

}  // namespace

void add_room_commands(CLI::App& host, HostActions& actions) {
  const auto add = [&](const char* name, const char* summary, const HostCommand& control) {
    actions[host.add_subcommand(name, summary)] = [=] { return control_action(control); };
  };
  CLI::App* close = host.add_subcommand("close", "End a match with no result");
  auto match = std::make_shared<MatchId>();
  close->add_option("ID", *match, "The match")->required()->transform(flags::number(1));
  actions[close] = [match] { return control_action(with(&HostCommand::set_close_match, *match)); };
  add("pause", "Pause every match", with(&HostCommand::set_pause_all, true));
  add("resume", "Let the matches go on", with(&HostCommand::set_pause_all, false));
  add_announce_command(host, actions);
  add_choice_command(*host.add_subcommand("chat", "Allow free text, reactions only, or nothing"),
                     actions, chat_modes(), [](std::ptrdiff_t mode) {
                       return client::request::set_chat(static_cast<client::ChatMode>(mode));
                     });
  add("lock", "Lock the door to newcomers", with(&HostCommand::set_lock_door, true));
  add("unlock", "Let newcomers in again", with(&HostCommand::set_lock_door, false));
  add_password_command(host, actions);
  add_choice_command(
      *host.add_subcommand("screen-text", "Allow typed chat on the big screen, or not"), actions,
      {"on", "off"},
      [](std::ptrdiff_t word) { return with(&HostCommand::set_text_on_screen, word == 0); });
  add("reset-standings", "Start the standings afresh; the history stays",
      with(&HostCommand::set_reset_standings, true));
  add("next-class", "End the arena and all matches, and prepare for new pupils",
      with(&HostCommand::set_next_class, true));
  actions[host.add_subcommand("status", "Show what has been set")] = [] {
    return HostAction(print_status);
  };
}

}  // namespace catfish::cli
