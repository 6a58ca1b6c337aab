#pragma once

#include <string>

#include "server/base/options.hpp"
#include "server/base/password_hash.hpp"
#include "server/base/stored_values.hpp"

namespace catfish::server {

/// What the host has set for everyone. Every change is saved.
class HostSettings {
 public:
  /// A new --password or --no-chat replaces what the host set. Leaving a flag out never does.
  HostSettings(StoredValues& values, const Options& flags, const fair::Entropy& entropy);

  v1::ChatMode chat() const;
  bool is_paused() const { return stored_.paused(); }
  bool is_door_locked() const { return stored_.door_locked(); }
  bool shows_text_on_screen() const { return stored_.text_on_screen(); }
  const PasswordHash& password() const { return password_; }
  bool has_changed_password() const { return stored_.password_is_set(); }
  const std::string& announcement() const { return stored_.announcement(); }
  std::uint32_t announcement_number() const { return stored_.announcement_number(); }

  void set_chat(v1::ChatMode mode);
  void set_paused(bool on);
  void lock_door(bool on);
  void show_text_on_screen(bool on);
  void set_password(PasswordHash password);
  /// If this is the flag's password and that is in force, it will outlast a start without the flag.
  /// It stays the flag's, so earlier visitors still need it. Returns whether it was that password.
  bool keep_flag_password(const std::string& password);
  void announce(const std::string& text);
  /// Rises with every change.
  std::uint64_t revision() const { return revision_; }

  /// In English, each setting that the flags alone would not give. Empty if there is none.
  std::string describe() const;

 private:
  void follow_password_flag(const std::string& flag);
  void save();

  StoredValues* values_;
  v1::StoredSettings stored_;
  bool flag_allows_chat_;
  PasswordHash flag_password_;
  PasswordHash password_;
  std::uint64_t revision_ = 0;
};

const char* describe(v1::ChatMode mode);

}  // namespace catfish::server
