#include "client/cli/commands.hpp"
#include "client/cli/match_printer.hpp"
#include "client/cli/remote_flags.hpp"
#include "client/cli/server_link.hpp"

namespace catfish::cli {
namespace {

struct WatchFlags {
  RemoteFlags remote;
  MatchId id = 0;
  bool follow = false;
};

bool is_not_about_saving(const client::Event& event) {
  const auto* reported = std::get_if<client::event::ErrorReported>(&event);
  return reported == nullptr || reported->error.code != client::ErrorCode::CouldNotSave;
}

int run_watch(const CLI::App& app, const WatchFlags& given, bool as_json) {
  client::ConnectOptions options = given.remote.connect_options(client::Role::Person);
  options.records_folder = usual_records_folder(app);
  client::SessionThread link(options,
                             {client::request::watch(given.id, given.remote.password_for_match())});
  MatchPrinter printer(as_json);
  const auto is_the_end = [&](const client::Event& event) {
    return std::holds_alternative<client::event::Left>(event) ||
           (!given.follow && std::holds_alternative<client::event::Ended>(event));
  };
  follow_updates(link, [&](client::Update update) {
    const auto end = std::ranges::find_if(update.events, is_the_end);
    const bool goes_on = end == update.events.end();
    if (!goes_on) {
      // The next deal may have begun. Of what follows the end, we report only a failed save.
      update.events.erase(std::remove_if(end + 1, update.events.end(), is_not_about_saving),
                          update.events.end());
    }
    printer.print_update(update);
    return goes_on && (update.state.match || !printer.error());
  });
  link.send(v1::Leave{});
  if (printer.error()) throw ServerError(*printer.error(), options.address);
  return 0;
}

}  // namespace

Run watch_command(CLI::App& app) {
  auto given = std::make_shared<WatchFlags>();
  given->remote.declare(app);
  app.add_option("ID", given->id, "The match; 0 is the newest that is running")
      ->required()
      ->transform(flags::number(0));
  given->remote.declare_match_password(app);
  app.add_flag("--follow", given->follow, "Stay for rematches, until the players leave");
  return [given, &app](bool as_json) { return run_watch(app, *given, as_json); };
}

}  // namespace catfish::cli
