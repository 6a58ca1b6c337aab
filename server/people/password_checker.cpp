#include "server/people/password_checker.hpp"

#include <spdlog/spdlog.h>

#include "server/base/refused.hpp"

namespace catfish::server {

void PasswordChecker::check(const Attempt& attempt, const PasswordHash& lock,
                            const std::string& password) {
  if (!lock.is_locked()) return;
  // A client sends no password at first, to learn whether it must ask its user. That is no guess.
  if (password.empty()) throw Refused(v1::Refusal::CODE_WRONG_PASSWORD, "a password is needed");

  const bool is_right = lock.opens_with(password);
  slow_down(attempt, is_right);
  if (is_right) return;
  count_wrong(attempt);
  throw Refused(v1::Refusal::CODE_WRONG_PASSWORD, "the password is wrong");
}

void PasswordChecker::note_wrong(const Attempt& attempt) {
  slow_down(attempt, false);
  count_wrong(attempt);
}

void PasswordChecker::count_wrong(const Attempt& attempt) {
  Guesser& guesser = by_address_[attempt.address];
  guesser.last_wrong = attempt.now;
  // Once the address is slowed down, slow_down() logs for it at a rate that can't fill the log.
  if (guesser.wrong.take(attempt.now)) spdlog::warn("a wrong {} from {}", kind_, attempt.address);
}

void PasswordChecker::slow_down(const Attempt& attempt, bool is_right) {
  const auto known = by_address_.find(attempt.address);
  if (known == by_address_.end() || attempt.was_delayed) return;
  Guesser& guesser = known->second;
  const bool answer_waits = attempt.now < guesser.answer_at;
  if (!answer_waits && attempt.now >= guesser.wrong.available_at()) return;
  if (guesser.warnings.take(attempt.now)) {
    spdlog::warn(
        "{} keeps guessing {}s; it gets one wrong try every {} s, on however many connections",
        attempt.address, kind_, limits::kPasswordDelay / std::chrono::seconds(1));
  }
  const Time answer_at = std::max(attempt.now, guesser.answer_at) + limits::kPasswordDelay;
  if (answer_at - attempt.now > limits::kLongestPasswordDelay) {
    throw Refused(v1::Refusal::CODE_TOO_FAST,
                  fmt::format("other {}s from your address are being checked", kind_));
  }
  // A right one holds up nobody, so a class behind one router gets in although some mistype.
  if (!is_right) guesser.answer_at = answer_at;
  throw PasswordDelayed(answer_at);
}

void PasswordChecker::forget_old(Time now) {
  std::erase_if(by_address_, [&](const auto& entry) {
    return now - entry.second.last_wrong > std::chrono::minutes(1);
  });
}

}  // namespace catfish::server
