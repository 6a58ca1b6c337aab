#pragma once

#include <exception>
#include <string>
#include <unordered_map>

#include "server/base/limits.hpp"
#include "server/base/password_hash.hpp"

namespace catfish::server {

/// Thrown for a request that must be handled again after limits::kPasswordDelay.
class PasswordDelayed : public std::exception {};

/// Checks passwords, and slows an address that keeps guessing.
class PasswordChecker {
 public:
  struct Attempt {
    std::string address;
    Time now;
    bool was_delayed = false;
  };

  /// `kind` is what the log calls them, such as "password".
  explicit PasswordChecker(const char* kind) : kind_(kind) {}

  /// Throws Refused or PasswordDelayed. A right password is delayed as long as a wrong one, or the
  /// speed of the answer would give it away.
  void check(const Attempt& attempt, const PasswordHash& lock, const std::string& password);
  /// For an attempt that is known to be wrong. Throws likewise if its address is being slowed.
  void note_wrong(const Attempt& attempt);
  void forget_old(Time now);

 private:
  struct Guesser {
    RateLimiter wrong = limits::kWrongPasswords;
    Time last_wrong;
    Time answer_at;  ///< Of the one attempt that may wait at a time.
    RateLimiter warnings{std::chrono::seconds(10), 1};
  };

  void slow_down(const Attempt& attempt);
  void count_wrong(const Attempt& attempt);

  const char* kind_;
  std::unordered_map<std::string, Guesser> by_address_;
};

}  // namespace catfish::server
