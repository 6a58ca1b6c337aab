#pragma once

#include <exception>
#include <string>
#include <unordered_map>

#include "common/fair/hash.hpp"
#include "server/core/clients.hpp"

namespace catfish::server {

/// A password as a salt and a hash. The hash is a fast one: a slow one would stall every match.
class PasswordHash {
 public:
  PasswordHash() = default;
  explicit PasswordHash(std::string bytes) : bytes_(std::move(bytes)) {}
  /// An empty password locks nothing.
  static PasswordHash make(const std::string& password, const fair::Entropy& entropy);

  bool is_locked() const { return !bytes_.empty(); }
  bool opens_with(const std::string& password) const;
  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

/// Thrown for a request that must be handled again once Client::delayed_until has come.
class PasswordDelayed : public std::exception {};

/// Checks passwords, and slows an address that keeps guessing.
class PasswordChecker {
 public:
  /// `kind` is what the log calls them, such as "password".
  explicit PasswordChecker(const char* kind) : kind_(kind) {}

  /// Throws Refused or PasswordDelayed. A right password is delayed as long as a wrong one, or the
  /// speed of the answer would give it away.
  void check(Client& client, const PasswordHash& lock, const std::string& password, Time now);
  /// For a try that is known to be wrong. Throws likewise if its address is being slowed.
  void note_wrong(Client& client, Time now);
  void forget_old(Time now);

 private:
  struct Guesser {
    RateLimiter wrong{std::chrono::seconds(12), 5};
    Time last_wrong;
    Time answer_at;  ///< Of the one try that may wait at a time.
    RateLimiter warnings{std::chrono::seconds(10), 1};
  };

  void slow_down(Client& client, Time now);
  void count_wrong(const Client& client, Time now);

  const char* kind_;
  std::unordered_map<std::string, Guesser> by_address_;
};

}  // namespace catfish::server
