#pragma once

#include <ostream>
#include <string>

#include "catfish/v1/protocol.pb.h"

namespace catfish::testing {

class TrafficPrinter {
 public:
  /// With no stream, it prints nothing.
  explicit TrafficPrinter(std::ostream* out) : out_(out) {}

  void on_request(const v1::ClientMessage& request) {
    if (request.has_hello()) name_ = request.hello().name();
    if (out_ != nullptr) *out_ << name_ << " > " << request.ShortDebugString() << '\n';
  }
  void on_message(const v1::ServerMessage& message) {
    if (out_ != nullptr) *out_ << name_ << " < " << message.ShortDebugString() << '\n';
  }

 private:
  std::ostream* out_;
  std::string name_;
};

}  // namespace catfish::testing
