#include "common/os/paths.hpp"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "common/text/utf8.hpp"
#include "common/wire/limits.hpp"

namespace catfish::os {
namespace {

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  // The specification says to ignore a relative path.
  if (const std::filesystem::path base = environment(variable); base.is_absolute()) {
    return base / "catfish";
  }
  std::filesystem::path home = environment("HOME");
  const passwd* account = home.empty() ? getpwuid(getuid()) : nullptr;
  if (account != nullptr) home = account->pw_dir;
  return home / under_home / "catfish";
}

std::string name_or(const char* otherwise, std::string_view given, std::size_t longest) {
  const std::string name = text::printable(given, longest);
  return text::is_blank(name) ? otherwise : name;
}

}  // namespace

std::filesystem::path config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path state_folder() {
  return xdg_folder("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path runtime_folder() {
  if (const std::filesystem::path base = environment("XDG_RUNTIME_DIR"); base.is_absolute()) {
    return base / "catfish";
  }
  const std::filesystem::path base = environment("TMPDIR");
  return (base.is_absolute() ? base : "/tmp") / ("catfish-" + std::to_string(geteuid()));
}

std::string login_name() {
  std::string name = environment("USER");
  if (name.empty()) name = environment("LOGNAME");
  const passwd* account = name.empty() ? getpwuid(getuid()) : nullptr;
  if (account != nullptr) name = account->pw_name;
  return name_or("Player", name, kMaxNameLength);
}

std::string host_name() {
  std::array<char, 256> name{};
  if (gethostname(name.data(), name.size() - 1) != 0) name[0] = '\0';
  return name_or("Cat Fishing", name.data(), kMaxServerNameLength);
}

}  // namespace catfish::os
