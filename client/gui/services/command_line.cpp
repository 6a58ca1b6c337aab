#include "client/gui/services/command_line.hpp"

#include "client/io/record_files.hpp"
#include "common/flags/command_line.hpp"
#include "common/os/paths.hpp"

namespace catfish::gui {

Launch read_launch(int argc, char** argv) {
  Launch launch;
  std::string address;
  std::string language;
  std::string replay;
  bool no_discovery = false;

  CLI::App app("Cat Fishing, a card game for two on a LAN.", os::command_name());
  CLI::Option* server = app.add_option("ADDRESS", address,
                                       "The server: host, host:port, [IPv6]:port or its page's URL")
                            ->check(flags::address());
  app.add_option("--name", launch.name, "Your name, this time")->check(flags::name(kMaxNameLength));
  app.add_option("--password", launch.password,
                 "For the server and the match, also when hosting (default: $CATFISH_PASSWORD)")
      ->check(flags::password());
  app.add_option("--lang", language, "The language, this time")->check(CLI::IsMember({"en", "zh"}));
  CLI::Option* join =
      app.add_option("--join", launch.join, "Take a seat and be ready; 0: any open match")
          ->type_name("ID")
          ->transform(flags::number(0));
  CLI::Option* watch =
      app.add_option("--watch", launch.watch, "Spectate; 0: one running match after another")
          ->type_name("ID")
          ->transform(flags::number(0))
          ->excludes(join);
  app.add_flag("--auto", launch.auto_play, "Start with auto-play on");
  const CLI::Option* file = app.add_option("--replay", replay, "Open a saved match")
                                ->type_name("FILE")
                                ->excludes(server, join, watch);
  app.add_flag("--no-discovery", no_discovery, "Send and answer no LAN search");
  app.callback([&] {
    try {
      if (file->count() > 0) launch.replay = client::load_record(replay);
    } catch (const fair::RecordError& error) {
      throw CLI::ValidationError("--replay", error.what());
    }
  });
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
