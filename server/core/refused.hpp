#pragma once

#include <stdexcept>
#include <string>

#include "catfish/v1/protocol.pb.h"
#include "common/text/utf8.hpp"
#include "common/wire/features.hpp"
#include "common/wire/limits.hpp"

namespace catfish::server {

/// Thrown by a request's handler before it has changed anything.
class Refused : public std::runtime_error {
 public:
  Refused(v1::Refusal::Code code, const std::string& detail)
      : std::runtime_error(detail), code_(code) {}
  v1::Refusal::Code code() const { return code_; }

  v1::ServerMessage message() const {
    v1::ServerMessage out;
    out.mutable_refusal()->set_code(code_);
    out.mutable_refusal()->set_detail(what());
    return out;
  }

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

inline void require_argument(bool holds, const char* otherwise) {
  if (!holds) throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, otherwise);
}

inline void require_name(const std::string& name) {
  require_argument(text::is_plain_line(name, kMaxNameLength) && !text::is_blank(name),
                   "a name is 1 to 24 characters, none of them a control, and not all blank");
}

}  // namespace catfish::server
