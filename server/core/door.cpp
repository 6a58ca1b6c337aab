#include "server/core/door.hpp"

#include <spdlog/spdlog.h>

#include "server/core/log_text.hpp"
#include "server/core/removals.hpp"

namespace catfish::server {
namespace {

constexpr UnixTime kTokenPassesFor = UnixTime{24} * 60 * 60;

void log_refusal(ServerState& state, const Client& client, const v1::Hello& hello,
                 const std::string& why) {
  if (!state.may_log_refusal()) return;
  spdlog::info("{} from {} is refused: {}", in_quotes(hello.name()), client.address, why);
}

bool has_been_here(ServerState& state, const v1::Hello& hello) {
  const std::optional<TokenClaim> claim = state.tokens.read(hello.resume_token());
  return claim && (state.environment.date() - claim->given_at < kTokenPassesFor ||
                   state.guests.find(claim->guest) != nullptr);
}

}  // namespace

bool has_host_key(const ServerState& state, const v1::Hello& hello) {
  return !hello.host_key().empty() && state.host_key.is_locked() &&
         state.host_key.opens_with(hello.host_key());
}

// The right key is never delayed, or a guesser at the host's own address could keep the host out.
// The key is too long to guess, even for someone who times the answers.
bool check_host_key(ServerState& state, Client& client, const v1::Hello& hello) {
  if (hello.host_key().empty()) return false;
  if (has_host_key(state, hello)) return true;
  state.keys.note_wrong(client, state.now);
  throw Refused(v1::Refusal::CODE_NOT_HOST, "that is not this server's host key");
}

void check_sanctions(ServerState& state, const Client& client, const v1::Hello& hello) {
  const Marks marks{.guest = state.tokens.read(hello.resume_token()).value_or(TokenClaim()).guest,
                    .token_hash = fair::sha256(hello.resume_token()),
                    .address = client.address};
  if (const Sanction* ban = state.bans.covering(marks)) {
    log_refusal(state, client, hello, "ban " + std::to_string(ban->id()));
    throw removal_refusal(v1::Refusal::CODE_BANNED);
  }
  if (const Sanction* kick = state.kicks.covering(marks)) {
    state.kicks.lift(kick->id());
    throw removal_refusal(v1::Refusal::CODE_KICKED);
  }
}

void check_newcomer(ServerState& state, Client& client, const v1::Hello& hello) {
  const bool is_known = has_been_here(state, hello);
  if (state.settings.is_door_locked() && !is_known) {
    log_refusal(state, client, hello, "the door is locked");
    throw Refused(v1::Refusal::CODE_DOOR_LOCKED, "the host has locked the door to newcomers");
  }
  if (is_known && state.settings.has_changed_password()) return;
  if (state.invited_to(hello.password()) != nullptr) return;
  state.passwords.check(client, state.settings.password(), hello.password(), state.now);
}

}  // namespace catfish::server
