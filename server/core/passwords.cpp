#include "server/core/passwords.hpp"

#include <algorithm>

#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kSaltSize = 16;
constexpr Duration kShortestHold = 2s;
// Any longer, and an honest client would take the wait for a dead link.
constexpr Duration kLongestHold = 6s;

}  // namespace

Lock Lock::make(const std::string& password, const fair::Entropy& entropy) {
  if (password.empty()) return {};
  const std::string salt = entropy(kSaltSize);
  return Lock(salt + fair::sha256(salt + password));
}

bool Lock::opens_with(const std::string& password) const {
  const std::string salt = bytes_.substr(0, kSaltSize);
  return !is_locked() || fair::equal_in_constant_time(bytes_, salt + fair::sha256(salt + password));
}

void Guesses::check(Visitor& visitor, const Lock& lock, const std::string& password, Time now) {
  if (!lock.is_locked()) return;
  // This is how a client learns that it must ask its user; it is no guess.
  if (password.empty()) throw Refused(v1::Refusal::CODE_WRONG_PASSWORD, "a password is needed");

  Guesser& guesser = by_address_[visitor.address];
  if (now < guesser.wrong.available_at() && !visitor.is_held()) {
    guesser.next_answer =
        std::clamp(guesser.next_answer + 500ms, now + kShortestHold, now + kLongestHold);
    visitor.held_until = guesser.next_answer;
    throw Held();
  }
  if (lock.opens_with(password)) return;
  guesser.wrong.take(now);
  guesser.last_wrong = now;
  throw Refused(v1::Refusal::CODE_WRONG_PASSWORD, "the password is wrong");
}

void Guesses::forget_old(Time now) {
  std::erase_if(by_address_,
                [&](const auto& entry) { return now - entry.second.last_wrong > 1min; });
}

}  // namespace catfish::server
