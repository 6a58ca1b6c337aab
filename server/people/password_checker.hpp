#pragma once

#include <exception>
#include <string>
#include <unordered_map>

#include "server/base/limits.hpp"
#include "server/base/password_hash.hpp"

namespace catfish::server {

/// Thrown for a request that must be handled again at a later time.
class PasswordDelayed : public std::exception {
 public:
  explicit PasswordDelayed(Time until) : until_(until) {}
  Time until() const { return until_; }

 private:
  Time until_;
};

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
    Time answer_at;  ///< Of the last wrong attempt that waits.
    RateLimiter warnings{std::chrono::seconds(10), 1};
  };

  void slow_down(const Attempt& attempt, bool is_right);
  void count_wrong(const Attempt& attempt);

  const char* kind_;
  std::unordered_map<std::string, Guesser> by_address_;
};

}  // namespace catfish::server
