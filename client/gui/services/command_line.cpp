#include "client/gui/services/command_line.hpp"

#include "client/io/replay_file.hpp"
#include "common/flags/command_line.hpp"
#include "common/flags/encoding_flag.hpp"
#include "common/flags/rule_flags.hpp"
#include "common/os/paths.hpp"

namespace catfish::gui {
namespace {

constexpr const char* kHelpNotes =
    R"(With no ADDRESS, --join and --watch go to this computer. Without those flags,
the window follows a join= or watch= in the URL. If you have an unfinished match
on that server, the window goes back to it, unless you name a newer one.

--password is sent without a question only to the ADDRESS that you give. For any
other server, it fills in the question.

The rule flags are for --replay with a typed deal.)";

fair::Record read_replay(const CLI::App& app, const std::string& file, const std::string& encoding,
                         const Rules& rules, bool has_rule_flags) {
  try {
    client::ReplayFile opened = client::open_replay(file, rules, encoding);
    if (!opened.typed && has_rule_flags) {
      throw CLI::ValidationError(
          "--replay", "a saved match has its own rules; the rule flags are for a typed deal");
    }
    flags::warn_of_rules_idle_in_judge(app, rules);
    for (const std::string& doubt : opened.doubts) flags::warn(app, doubt);
    return std::move(opened.record);
  } catch (const fair::RecordError& error) {
    throw CLI::ValidationError("--replay", error.what());
  } catch (const text::EncodingError& error) {
    throw CLI::ValidationError("--replay", error.what());
  } catch (const deal_text::DealError& error) {
    throw CLI::ValidationError("--replay", error.what());
  }
}

}  // namespace

Launch read_launch(int argc, char** argv) {
  Launch launch;
  std::string address;
  std::string language;
  std::string replay;
  std::string encoding;
  bool no_discovery = false;

  CLI::App app("Play Cat Fishing, a card game for two on a LAN", os::command_name());
  CLI::Option* server = app.add_option("ADDRESS", address,
                                       "The server: host, host:port, [IPv6]:port or its page's URL")
                            ->check(flags::address());
  app.add_option("--name", launch.name, "Your name, for this run only")
      ->check(flags::name(kMaxNameLength));
  app.add_option("--password", launch.password,
                 "For the server and the match, also when hosting (default: $CATFISH_PASSWORD)")
      ->check(flags::password());
  app.add_option("--lang", language, "The language, for this run only")
      ->check(CLI::IsMember({"en", "zh"}));
  CLI::Option* join =
      app.add_option("--join", launch.join, "Take a seat and be ready; 0 is any open match")
          ->type_name("ID")
          ->transform(flags::number(0));
  CLI::Option* watch =
      app.add_option("--watch", launch.watch, "Watch a match; 0 is the big screen, for a projector")
          ->type_name("ID")
          ->transform(flags::number(0))
          ->excludes(join);
  app.add_flag("--auto", launch.auto_play, "Start with auto-play on");
  CLI::Option* file = app.add_option("--replay", replay, "Open a saved match, or a typed deal")
                          ->type_name("FILE")
                          ->excludes(server, join, watch);
  flags::add_encoding_flag(app, encoding)->needs(file);
  app.add_flag("--no-discovery", no_discovery, "Send and answer no LAN search");
  Rules rules;
  const CLI::App& rule_flags = flags::add_rule_flags(app, rules);
  app.callback([&] {
    const bool has_rule_flags = rule_flags.count_all() > 0;
    if (file->count() > 0) {
      launch.replay = read_replay(app, replay, encoding, rules, has_rule_flags);
    } else if (has_rule_flags) {
      throw CLI::ValidationError("the rule flags need --replay with a typed deal");
    }
  });
  app.footer(kHelpNotes);
  flags::parse(app, argc, argv);

  if (address.empty() && (launch.join || launch.watch)) address = "127.0.0.1";
  if (!address.empty()) launch.address = net::parse_address(address);
  if (!launch.join && !launch.watch) {
    launch.watch = net::match_in_url(address, "watch");
    if (!launch.watch) launch.join = net::match_in_url(address, "join");
  }
  launch.language = language_from(language);
  launch.discovery = !no_discovery;
  return launch;
}

}  // namespace catfish::gui
