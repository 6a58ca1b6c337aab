#include "server/core/passwords.hpp"

#include <algorithm>

#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kSaltSize = 16;
constexpr Duration kShortestDelay = 2s;
// Any longer, and an honest client would take the wait for a dead link.
constexpr Duration kLongestDelay = 6s;

}  // namespace

PasswordHash PasswordHash::make(const std::string& password, const fair::Entropy& entropy) {
  if (password.empty()) return {};
  const std::string salt = entropy(kSaltSize);
  return PasswordHash(salt + fair::sha256(salt + password));
}

bool PasswordHash::opens_with(const std::string& password) const {
  const std::string salt = bytes_.substr(0, kSaltSize);
  return !is_locked() || fair::equal_in_constant_time(bytes_, salt + fair::sha256(salt + password));
}

void PasswordChecker::check(Client& client, const PasswordHash& lock, const std::string& password,
                            Time now) {
  if (!lock.is_locked()) return;
  // A client sends no password at first, to learn whether it must ask its user. That is no guess.
  if (password.empty()) throw Refused(v1::Refusal::CODE_WRONG_PASSWORD, "a password is needed");

  Guesser& guesser = by_address_[client.address];
  if (now < guesser.wrong.available_at() && !client.is_delayed()) {
    guesser.next_answer =
        std::clamp(guesser.next_answer + 500ms, now + kShortestDelay, now + kLongestDelay);
    client.delayed_until = guesser.next_answer;
    throw PasswordDelayed();
  }
  if (lock.opens_with(password)) return;
  guesser.wrong.take(now);
  guesser.last_wrong = now;
  throw Refused(v1::Refusal::CODE_WRONG_PASSWORD, "the password is wrong");
}

void PasswordChecker::forget_old(Time now) {
  std::erase_if(by_address_,
                [&](const auto& entry) { return now - entry.second.last_wrong > 1min; });
}

}  // namespace catfish::server
