#include "server/api/admission.hpp"

#include <spdlog/spdlog.h>

#include "server/base/log_text.hpp"
#include "server/base/refused.hpp"

namespace catfish::server {
namespace {

void log_refusal(Services& services, const Connection& connection, const v1::Hello& hello,
                 const std::string& why) {
  if (!services.may_log_refusal()) return;
  spdlog::info("{} from {} is refused: {}", in_quotes(hello.name()), connection.address, why);
}

/// 0 unless its token is one of ours.
PersonId person_in(const Services& services, const v1::Hello& hello) {
  return services.tokens.read(hello.resume_token()).value_or(TokenContents()).person;
}

bool has_been_here(const Services& services, const v1::Hello& hello) {
  const std::optional<TokenContents> token = services.tokens.read(hello.resume_token());
  if (!token || shows_lost_pass(services, hello)) return false;
  const std::chrono::seconds age(services.environment.date() - token->given_at);
  return age < limits::kTokenPassesFor || services.people.find(token->person) != nullptr;
}

}  // namespace

bool has_host_key(const Services& services, const v1::Hello& hello) {
  return !hello.host_key().empty() && services.host_key.is_locked() &&
         services.host_key.opens_with(hello.host_key());
}

// The right key is never delayed, or a guesser at the host's own address could keep the host out.
// The key is too long to guess, even for someone who times the answers.
bool check_host_key(Services& services, const Connection& connection, const v1::Hello& hello) {
  if (hello.host_key().empty()) return false;
  if (has_host_key(services, hello)) return true;
  services.host_keys.note_wrong({connection.address, services.now(), connection.is_delayed()});
  throw Refused(v1::Refusal::CODE_NOT_HOST, "that is not this server's host key");
}

void check_sanctions(Services& services, const Connection& connection, const v1::Hello& hello) {
  Moderation& moderation = services.moderation;
  const BanKeys keys{.person = person_in(services, hello),
                     .token = hash_of_token(hello.resume_token()),
                     .address = connection.address};
  if (const Sanction* ban = moderation.bans.covering(keys)) {
    log_refusal(services, connection, hello, "ban " + std::to_string(ban->id()));
    throw removal_refusal(v1::Refusal::CODE_BANNED);
  }
  if (const Sanction* kick = moderation.untold_kicks.covering(keys)) {
    moderation.untold_kicks.lift(kick->id());
    throw removal_refusal(v1::Refusal::CODE_KICKED);
  }
}

void check_newcomer(Services& services, Connection& connection, const v1::Hello& hello) {
  const HostSettings& settings = services.moderation.settings;
  const bool is_known = has_been_here(services, hello);
  if (settings.is_door_locked() && !is_known) {
    log_refusal(services, connection, hello, "the door is locked");
    throw Refused(v1::Refusal::CODE_DOOR_LOCKED, "the host has locked the door to newcomers");
  }
  const PasswordHash& password = settings.password();
  const bool skips_password = is_known && settings.has_changed_password() && password.is_locked();
  if (!skips_password) services.check_password(connection, password, hello.password());
  const bool has_used_pass = skips_password || settings.is_door_locked();
  connection.entry = has_used_pass ? Entry::ByEarlierVisit : Entry::AsANewcomer;
  if (!has_used_pass) services.moderation.lost_passes.restore({.id = person_in(services, hello)});
}

bool shows_lost_pass(const Services& services, const v1::Hello& hello) {
  return services.moderation.lost_passes.include({.id = person_in(services, hello)});
}

}  // namespace catfish::server
