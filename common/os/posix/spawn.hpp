#pragma once

#include <spawn.h>

#include <string>
#include <vector>

namespace catfish::os {

/// Leaves the child only its standard streams. POSIX has no call for this.
void close_other_descriptors(posix_spawn_file_actions_t& files);

/// What posix_spawn() takes, for a child in a session of its own.
struct SpawnSettings {
  explicit SpawnSettings(int more_flags = 0) {
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, static_cast<short>(POSIX_SPAWN_SETSID | more_flags));
  }
  SpawnSettings(const SpawnSettings&) = delete;
  SpawnSettings& operator=(const SpawnSettings&) = delete;
  ~SpawnSettings() {
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
  }

  posix_spawn_file_actions_t files{};
  posix_spawnattr_t attributes{};
};

/// As posix_spawn() takes the arguments and the environment.
inline std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace catfish::os
