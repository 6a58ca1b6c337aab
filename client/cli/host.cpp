#include "client/cli/commands.hpp"
#include "client/cli/host/host_connection.hpp"

namespace catfish::cli {

Run host_command(CLI::App& app) {
  auto actions = std::make_shared<HostActions>();
  add_people_commands(app, *actions);
  add_room_commands(app, *actions);
  add_arena_commands(app, *actions);
  add_browser_commands(app, *actions);
  require_one_command(app);

  // It may stand anywhere on the line, even before the word "host".
  auto folder = std::make_shared<std::optional<std::filesystem::path>>();
  const auto add_data_flag = [&](CLI::App& command) {
    const auto set = [folder, &app](const std::string& path) {
      if (app.count() == 0) throw CLI::ValidationError("--data", "it belongs to the command host");
      if (path.empty() || *folder) throw CLI::ValidationError("--data", "give one folder");
      *folder = path;
    };
    return command.add_option_function<std::string>("--data", set, "The server's data folder")
        ->type_name("DIR");
  };
  add_data_flag(*app.get_parent())->group("");
  for_each_command(app, add_data_flag);

  return [actions, folder, &app](bool as_json) {
    const CLI::App* chosen = &app;
    while (!actions->contains(chosen)) chosen = chosen->get_subcommands().front();
    const HostAction action = actions->at(chosen)();
    HostConnection connection(*folder);
    action(connection, as_json);
    return 0;
  };
}

}  // namespace catfish::cli
