#pragma once

#include <stdexcept>
#include <string>

#include "catfish/v1/protocol.pb.h"
#include "common/wire/features.hpp"

namespace catfish::server {

/// Thrown by a request's handler before it has changed anything.
class Refused : public std::runtime_error {
 public:
  Refused(v1::Refusal::Code code, const std::string& detail)
      : std::runtime_error(detail), code_(code) {}
  v1::Refusal::Code code() const { return code_; }

 private:
  v1::Refusal::Code code_;
};

inline void require_features(Features features, const Rules& rules) {
  if (features.allow(rules)) return;
  throw Refused(v1::Refusal::CODE_NEEDS_FEATURE,
                "the match has a rule that your Hello didn't name; update the game");
}

inline void require_state(bool holds, const char* otherwise) {
  if (!holds) throw Refused(v1::Refusal::CODE_WRONG_STATE, otherwise);
}

}  // namespace catfish::server
