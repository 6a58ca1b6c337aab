#include "client/io/local_server.hpp"

#include <thread>
#include <utility>

#include "client/io/saved_seats.hpp"
#include "common/os/clock.hpp"
#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "common/os/paths.hpp"
#include "common/os/process.hpp"
#include "common/os/server_folder.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/start_failure.hpp"

namespace catfish::client {
namespace {

using os::FileLock;

constexpr Duration kStartLimit = std::chrono::seconds(20);
constexpr std::string_view kListening = "listening on ";
constexpr std::size_t kLongestStartLog = 65536;

/// The Debian package has the window in games/ and the server in bin/. Elsewhere they lie together.
std::filesystem::path server_program() {
  const std::filesystem::path folder = os::program_folder();
  const std::string name = os::program_file_name("catfish-server");
  const std::filesystem::path in_bin = folder.parent_path() / "bin" / name;
  return exists(folder / name) ? folder / name : in_bin;
}

/// The last line of what a server wrote, less the program's name.
std::string last_log_line(const std::string& output) {
  constexpr std::string_view kPrefix = "catfish-server: ";
  std::string line = text::trim(output);
  line.erase(0, line.rfind('\n') + 1);
  if (line.starts_with(kPrefix)) line.erase(0, kPrefix.size());
  return line.empty() ? "the server ended without saying why" : text::printable(line);
}

/// Asks the server to name the cause if it can't start.
os::ChildProcess::Plan with_failure_report(os::ChildProcess::Plan plan) {
  using std::filesystem::perms;
  std::error_code ignored;
  const std::filesystem::file_status file = std::filesystem::status(plan.program, ignored);
  if (!exists(file) || (file.permissions() & perms::owner_exec) == perms::none) {
    throw StartFailure(StartCause::MissingProgram, "cannot run " + plan.program.string());
  }
  plan.environment.push_back(std::string(kReportFailureVariable) + "=1");
  return plan;
}

std::uint16_t await_port(os::ChildProcess& server, const std::filesystem::path& log,
                         const std::stop_token& cancel) {
  std::string line = server.read_line(kStartLimit, cancel);
  // A server with no log file logs to the same pipe, for example that it has repaired its store.
  std::string last_logged;
  while (!line.empty() && !line.starts_with(kListening) && !read_failure_line(line)) {
    last_logged = std::exchange(line, server.read_line(kStartLimit, cancel));
  }
  if (line.starts_with(kListening)) return net::parse_address(line.substr(kListening.size())).port;
  const std::optional<StartFailure> failure = read_failure_line(line);
  if (failure) server.read_line(kStartLimit, cancel);  // Lets it finish its log.
  server.terminate();
  if (failure) throw StartFailure(*failure);
  throw std::runtime_error(
      last_log_line(log.empty() ? last_logged : os::read_file(log, kLongestStartLog)));
}

/// The port of the server that has this folder, if one has.
std::optional<std::uint16_t> running_port(const os::ServerFolder& folder) {
  const Time give_up_at = os::now() + std::chrono::seconds(3);
  while (!FileLock::try_take(folder.lock(), FileLock::Kind::Exclusive) && os::now() < give_up_at) {
    try {
      return net::parse_address(os::read_file(folder.address(), kLongestStartLog)).port;
    } catch (const std::exception&) {
      std::this_thread::sleep_for(Duration(20));  // The server has its lock, but no port yet.
    }
  }
  return std::nullopt;
}

/// SQLite reports a used-up quota as a plain I/O error, so we try the disk ourselves.
void throw_if_disk_is_full(const std::filesystem::path& folder) {
  constexpr std::size_t kRoomForAStore = std::size_t{256} * 1024;
  const std::filesystem::path trial = folder / "room";
  os::write_file_atomically(trial, std::string(kRoomForAStore, '.'));
  std::error_code ignored;
  std::filesystem::remove(trial, ignored);
}

/// The log says who did what, so a new start must not overwrite it. The last ten logs are kept.
void keep_earlier_logs(const std::filesystem::path& log) {
  constexpr int kEarlierLogs = 9;
  const auto numbered = [&](int age) {
    return age == 0 ? log : std::filesystem::path(log) += "." + std::to_string(age);
  };
  std::error_code is_missing;
  for (int age = kEarlierLogs; age > 0; --age) {
    std::filesystem::rename(numbered(age - 1), numbered(age), is_missing);
  }
}

/// A window that is killed can't end its private server. The server then sees that nobody holds
/// this file any more, and ends by itself.
std::filesystem::path private_lifeline() {
  try {
    std::filesystem::path file = os::state_folder() / "lifeline";
    FileLock::take(file, FileLock::Kind::Shared);
    return file;
  } catch (const os::FileError&) {
    // A game against the computer also works when the home folder is read-only.
    return os::make_runtime_folder() / "lifeline";
  }
}

}  // namespace

struct LocalServer::Child {
  explicit Child(const std::filesystem::path& lifeline_file)
      : lifeline(FileLock::take(lifeline_file, FileLock::Kind::Shared)) {}
  ~Child() {
    if (private_server) private_server->terminate();
  }

  FileLock lifeline;
  std::uint16_t port = 0;
  std::filesystem::path folder;
  std::optional<os::FileError> not_saving;
  std::optional<ComputerGameFolder> game_folder;
  std::optional<os::ChildProcess> private_server;
};

std::filesystem::path LocalServer::hosted_folder() {
  return os::data_folder() / "hosted";
}

LocalServer LocalServer::start_hosted(const HostOptions& options, const std::stop_token& cancel) {
  const std::optional<os::FileError> read_only = os::why_read_only(hosted_folder());
  const os::ServerFolder folder{read_only ? os::make_runtime_folder() / "hosted" : hosted_folder()};
  os::make_private_folder(folder.path);
  const FileLock one_at_a_time =
      FileLock::take(folder.path / "host.lock", FileLock::Kind::Exclusive);
  const std::filesystem::path lifeline = folder.path / "lifeline";
  auto child = std::make_unique<Child>(lifeline);
  child->folder = folder.path;
  child->not_saving = read_only;
  if (const std::optional<std::uint16_t> port = running_port(folder)) {
    child->port = *port;
    return LocalServer(std::move(child));
  }
  // The password goes in the environment, where other users can't read it.
  os::ChildProcess::Plan plan{
      .program = server_program(),
      .arguments = {"--data=" + folder.path.string(), "--lifeline=" + lifeline.string(),
                    "--name=" + options.name, "--next-port"},
      .environment = {"CATFISH_PASSWORD=" + options.password},
      .log = folder.path / "server.log"};
  if (!options.discovery) plan.arguments.emplace_back("--no-discovery");
  if (!options.chat) plan.arguments.emplace_back("--no-chat");
  keep_earlier_logs(plan.log);
  try {
    os::ChildProcess server(with_failure_report(plan));
    child->port = await_port(server, plan.log, cancel);
  } catch (const std::runtime_error& error) {
    if (!cancel.stop_requested() && cause_of(error) == StartCause::Other)
      throw_if_disk_is_full(folder.path);
    throw;
  }
  return LocalServer(std::move(child));
}

LocalServer LocalServer::start_private(const std::optional<SavedSeat>& saved,
                                       const std::stop_token& cancel) {
  try {
    if (std::optional<ComputerGameFolder> folder =
            saved ? ComputerGameFolder::claim(*saved) : std::nullopt) {
      return start_private_in(std::move(folder), cancel);
    }
  } catch (const std::runtime_error& error) {
    if (cancel.stop_requested()) throw;
    // Other faults may pass, and then the game can still be continued.
    if (cause_of(error) == StartCause::DamagedStore) forget_seat(*saved);
  }
  try {
    return start_private_in(ComputerGameFolder::make(), cancel);
  } catch (const std::runtime_error&) {
    if (cancel.stop_requested()) throw;
    return start_private_in(std::nullopt, cancel);
  }
}

LocalServer LocalServer::start_private_in(std::optional<ComputerGameFolder> folder,
                                          const std::stop_token& cancel) {
  const std::filesystem::path lifeline = folder ? folder->path() / "lifeline" : private_lifeline();
  const std::string store = folder ? "--data=" + folder->path().string() : "--no-store";
  auto child = std::make_unique<Child>(lifeline);
  child->game_folder = std::move(folder);
  // The server of a window that was killed may still run.
  if (const auto port =
          child->game_folder ? running_port({child->game_folder->path()}) : std::nullopt) {
    child->port = *port;
    return LocalServer(std::move(child));
  }
  child->private_server.emplace(with_failure_report(
      {.program = server_program(),
       .arguments = {"--bind=127.0.0.1", "--port=0", store, "--no-discovery", "--grace=5",
                     "--log-level=error", "--lifeline=" + lifeline.string()},
       .environment = {"CATFISH_PASSWORD="}}));
  child->port = await_port(*child->private_server, {}, cancel);
  return LocalServer(std::move(child));
}

LocalServer::LocalServer(std::unique_ptr<Child> child) : child_(std::move(child)) {}
LocalServer::LocalServer(LocalServer&&) noexcept = default;
LocalServer& LocalServer::operator=(LocalServer&&) noexcept = default;
LocalServer::~LocalServer() = default;

net::Address LocalServer::address() const {
  return {"127.0.0.1", child_->port};
}

const std::filesystem::path& LocalServer::folder() const {
  return child_->folder;
}

const std::optional<os::FileError>& LocalServer::not_saving() const {
  return child_->not_saving;
}

std::filesystem::path LocalServer::seats_folder() const {
  return child_->game_folder ? child_->game_folder->seats() : "";
}

}  // namespace catfish::client
