#include "server/moderation/host_settings.hpp"

#include "server/base/log_text.hpp"

namespace catfish::server {
namespace {

constexpr const char* kSettingsValue = "settings";

bool is_hash_of(const PasswordHash& hash, const std::string& password) {
  return hash.is_locked() ? hash.opens_with(password) : password.empty();
}

}  // namespace

HostSettings::HostSettings(StoredValues& values, const Options& flags, const fair::Entropy& entropy)
    : values_(&values),
      stored_(values.take<v1::StoredSettings>(kSettingsValue)),
      flag_allows_chat_(flags.chat),
      flag_password_(PasswordHash::make(flags.password, entropy)) {
  if (stored_.chat() != v1::CHAT_MODE_UNSPECIFIED && stored_.flag_allowed_chat() != flags.chat) {
    set_chat(flags.chat ? stored_.chat() : v1::CHAT_MODE_UNSPECIFIED);
  }
  if (flag_password_.is_locked()) {
    follow_password_flag(flags.password);
  } else if (has_changed_password() && stored_.password().empty() &&
             !stored_.flag_password().empty()) {
    // The host removed the flag's password, and the flag is gone. If it comes back, it is new.
    set_password({});
  }
  const bool flag_holds = flag_password_.is_locked() && !has_changed_password();
  password_ = flag_holds ? flag_password_ : PasswordHash(stored_.password());
}

void HostSettings::follow_password_flag(const std::string& flag) {
  const PasswordHash stored(stored_.password());
  if (has_changed_password()) {
    if (is_hash_of(PasswordHash(stored_.flag_password()), flag)) return;
    // A hosting window starts its server again with the password that was set in its panel.
    if (is_hash_of(stored, flag)) return set_password(flag_password_);
  } else if (!stored.is_locked() || is_hash_of(stored, flag)) {
    return;
  }
  stored_.clear_password_is_set();
  stored_.clear_flag_password();
  // It takes the place of the host's password, so it too outlasts a start without the flag.
  stored_.set_password(stored.is_locked() ? flag_password_.bytes() : "");
  save();
}

v1::ChatMode HostSettings::chat() const {
  if (stored_.chat() != v1::CHAT_MODE_UNSPECIFIED) return stored_.chat();
  return flag_allows_chat_ ? v1::CHAT_MODE_TEXT : v1::CHAT_MODE_REACTIONS;
}

void HostSettings::set_chat(v1::ChatMode mode) {
  stored_.set_chat(mode);
  stored_.set_flag_allowed_chat(flag_allows_chat_);
  save();
}

void HostSettings::set_paused(bool on) {
  stored_.set_paused(on);
  save();
}

void HostSettings::lock_door(bool on) {
  stored_.set_door_locked(on);
  save();
}

void HostSettings::show_text_on_screen(bool on) {
  stored_.set_text_on_screen(on);
  save();
}

void HostSettings::set_password(PasswordHash password) {
  password_ = std::move(password);
  stored_.set_password_is_set(true);
  stored_.set_password(password_.bytes());
  stored_.set_flag_password(flag_password_.bytes());
  save();
}

bool HostSettings::keep_flag_password(const std::string& password) {
  if (has_changed_password() || password.empty() || !is_hash_of(flag_password_, password))
    return false;
  stored_.set_password(flag_password_.bytes());
  save();
  return true;
}

void HostSettings::announce(const std::string& text) {
  stored_.set_announcement(text);
  stored_.set_announcement_number(stored_.announcement_number() + 1);
  save();
}

std::string HostSettings::describe() const {
  std::string all;
  const auto note = [&](bool holds, const std::string& words) {
    if (holds) all += (all.empty() ? "" : "; ") + words;
  };
  note(is_paused(), "everyone is paused");
  note(is_door_locked(), "the door is locked");
  note(has_changed_password() && password_.is_locked(), "the password is the one that they set");
  note(!has_changed_password() && password_.is_locked() && !flag_password_.is_locked(),
       "the password is that of the last --password");
  note(has_changed_password() && !password_.is_locked(), "there is no password");
  note(stored_.chat() != v1::CHAT_MODE_UNSPECIFIED, server::describe(chat()));
  note(shows_text_on_screen(), "big screens show typed chat");
  note(!announcement().empty(), "the announcement is " + in_quotes(announcement()));
  return all;
}

void HostSettings::save() {
  values_->save(kSettingsValue, stored_);
  ++revision_;
}

const char* describe(v1::ChatMode mode) {
  return mode == v1::CHAT_MODE_TEXT        ? "chat is free text"
         : mode == v1::CHAT_MODE_REACTIONS ? "chat is reactions only"
                                           : "chat is off";
}

}  // namespace catfish::server
