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

  slow_down(client, now);
  if (lock.opens_with(password)) return;
  count_wrong(client, now);
  throw Refused(v1::Refusal::CODE_WRONG_PASSWORD, "the password is wrong");
}

void PasswordChecker::note_wrong(Client& client, Time now) {
  slow_down(client, now);
  count_wrong(client, now);
}

void PasswordChecker::count_wrong(const Client& client, Time now) {
  Guesser& guesser = by_address_[client.address];
  guesser.last_wrong = now;
  // Once the address is slowed down, slow_down() logs for it at a rate that can't fill the log.
  if (guesser.wrong.take(now)) spdlog::warn("a wrong {} from {}", kind_, client.address);
}

void PasswordChecker::slow_down(Client& client, Time now) {
  const auto known = by_address_.find(client.address);
  if (known == by_address_.end() || client.is_delayed()) return;
  Guesser& guesser = known->second;
  const bool answer_waits = now < guesser.answer_at;
  if (!answer_waits && now >= guesser.wrong.available_at()) return;
  if (guesser.warnings.take(now)) {
    spdlog::warn("{} keeps guessing {}s; it gets one try every 2 s, on however many connections",
                 client.address, kind_);
  }
  if (answer_waits) {
    throw Refused(v1::Refusal::CODE_TOO_FAST,
                  fmt::format("another {} from your address is being checked", kind_));
  }
  client.delayed_until = guesser.answer_at = now + kDelay;
  throw PasswordDelayed();
}

void PasswordChecker::forget_old(Time now) {
  std::erase_if(by_address_,
                [&](const auto& entry) { return now - entry.second.last_wrong > 1min; });
}

}  // namespace catfish::server
