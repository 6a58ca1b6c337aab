#include "server/api/admission.hpp"

#include <spdlog/spdlog.h>

#include "server/api/class_controls.hpp"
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
  if (!token || shows_revoked_token(services, hello)) return false;
  if (is_of_an_earlier_class(services, token->person)) return false;
  const std::chrono::seconds age(services.environment.date() - token->given_at);
  return age < limits::kTokenAdmitsFor || services.people.find(token->person) != nullptr;
}

bool has_host_key(const Services& services, const v1::Hello& hello) {
  return !hello.host_key().empty() && services.host_key.is_locked() &&
         services.host_key.opens_with(hello.host_key());
}

/// Empty if the link or the pass makes them the host.
std::string why_browser_is_refused(const Services& services, const Connection& connection,
                                   const v1::Hello& hello) {
  if (!connection.is_encrypted) return "a link or a pass is taken only on an encrypted connection";
  return services.moderation.browsers.why_refused(hello.host_link(), hello.host_pass(),
                                                  services.now());
}

void sign_browser_in(Services& services, Connection& connection, const v1::Hello& hello) {
  if (const std::string why = why_browser_is_refused(services, connection, hello); !why.empty()) {
    services.host_links.note_wrong({connection.address, services.now(), connection.is_delayed()});
    if (services.may_log_refusal()) {
      spdlog::warn("a browser at {} is refused as the host: {}", connection.address, why);
    }
    throw Refused(v1::Refusal::CODE_NOT_HOST, why);
  }
  HostBrowsers& browsers = services.moderation.browsers;
  const int before = browsers.count();
  browsers.sign_in(hello.host_link(), hello.host_pass());
  if (browsers.count() > before) {
    spdlog::info("a browser at {} is signed in as the host", connection.address);
  }
  connection.has_host_pass = true;
}

}  // namespace

bool is_from_host(const Services& services, const Connection& connection, const v1::Hello& hello) {
  return has_host_key(services, hello) ||
         why_browser_is_refused(services, connection, hello).empty();
}

// The right key is never delayed, or a guesser at the host's own address could keep the host out.
// The key is too long to guess, even for someone who times the answers.
bool check_host(Services& services, Connection& connection, const v1::Hello& hello) {
  if (hello.host_key().empty()) {
    if (hello.host_link().empty() && hello.host_pass().empty()) return false;
    sign_browser_in(services, connection, hello);
    return true;
  }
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
  if (const Sanction* kick = moderation.pending_kicks.covering(keys)) {
    moderation.pending_kicks.lift(kick->id());
    throw removal_refusal(v1::Refusal::CODE_KICKED);
  }
}

void check_class(const Services& services, const Connection& connection, const v1::Hello& hello) {
  if (hello.role() != v1::ROLE_UNSPECIFIED || !connection.features.has(Feature::Class)) return;
  if (is_of_an_earlier_class(services, person_in(services, hello))) throw class_over_refusal();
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
  const bool has_used_token = skips_password || settings.is_door_locked();
  connection.entry = has_used_token ? Entry::ByEarlierVisit : Entry::AsANewcomer;
  if (!has_used_token)
    services.moderation.revoked_tokens.restore({.id = person_in(services, hello)});
}

bool shows_revoked_token(const Services& services, const v1::Hello& hello) {
  return services.moderation.revoked_tokens.include({.id = person_in(services, hello)});
}

}  // namespace catfish::server
