#pragma once

#include <exception>
#include <string>
#include <unordered_map>

#include "common/fair/hash.hpp"
#include "server/core/visitors.hpp"

namespace catfish::server {

/// A password as a salt and a hash. The hash is a fast one: a slow one would stall every match.
class Lock {
 public:
  Lock() = default;
  explicit Lock(std::string bytes) : bytes_(std::move(bytes)) {}
  /// An empty password locks nothing.
  static Lock make(const std::string& password, const fair::Entropy& entropy);

  bool is_locked() const { return !bytes_.empty(); }
  bool opens_with(const std::string& password) const;
  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

/// Thrown for a request that must be handled again once Visitor::held_until has come.
class Held : public std::exception {};

/// Checks passwords, and slows an address that keeps guessing.
class Guesses {
 public:
  /// Throws Refused or Held. A right password is held as long as a wrong one, or the speed of the
  /// answer would give it away.
  void check(Visitor& visitor, const Lock& lock, const std::string& password, Time now);
  void forget_old(Time now);

 private:
  struct Guesser {
    RateLimiter wrong{std::chrono::seconds(12), 5};
    Time last_wrong;
    Time next_answer;
  };

  std::unordered_map<std::string, Guesser> by_address_;
};

}  // namespace catfish::server
