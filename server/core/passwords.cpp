#include "server/core/passwords.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kSaltSize = 16;
constexpr Duration kDelay = 2s;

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

  const auto known = by_address_.find(client.address);
  if (known != by_address_.end() && !client.is_delayed()) slow_down(client, known->second, now);
  if (lock.opens_with(password)) return;
  Guesser& guesser = by_address_[client.address];
  guesser.last_wrong = now;
  // Once the address is slowed down, slow_down() logs for it at a rate that can't fill the log.
  if (guesser.wrong.take(now)) spdlog::warn("a wrong password from {}", client.address);
  throw Refused(v1::Refusal::CODE_WRONG_PASSWORD, "the password is wrong");
}

void PasswordChecker::slow_down(Client& client, Guesser& guesser, Time now) {
  const bool answer_waits = now < guesser.answer_at;
  if (!answer_waits && now >= guesser.wrong.available_at()) return;
  if (guesser.warnings.take(now)) {
    spdlog::warn(
        "{} keeps guessing passwords; it gets one try every 2 s, on however many connections",
        client.address);
  }
  if (answer_waits) {
    throw Refused(v1::Refusal::CODE_TOO_FAST,
                  "another password from your address is being checked");
  }
  client.delayed_until = guesser.answer_at = now + kDelay;
  throw PasswordDelayed();
}

void PasswordChecker::forget_old(Time now) {
  std::erase_if(by_address_,
                [&](const auto& entry) { return now - entry.second.last_wrong > 1min; });
}

}  // namespace catfish::server
