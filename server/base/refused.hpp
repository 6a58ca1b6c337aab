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

/// `what` is such as "a name".
inline void require_line(const std::string& line, std::size_t longest, const char* what) {
  if (text::is_plain_line(line, longest) && !text::is_blank(line)) return;
  throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT,
                what + (" is 1 to " + std::to_string(longest)) +
                    " characters, none of them a control, and not all blank");
}

inline void require_name(const std::string& name) {
  require_line(name, kMaxNameLength, "a name");
}

}  // namespace catfish::server
