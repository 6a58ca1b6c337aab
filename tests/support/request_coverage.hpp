#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "catfish/v1/protocol.pb.h"

namespace catfish::testing {

/// The kinds of request that a server accepted, by their numbers in ClientMessage.
using AcceptedKinds = std::set<int>;

/// The names of the kinds in the descriptor that are not among `accepted`.
std::vector<std::string> kinds_missing_from(
    const AcceptedKinds& accepted,
    const google::protobuf::Descriptor& kinds = *v1::ClientMessage::descriptor());

/// Finds the accepted requests of one connection, without knowing what any kind means. The server
/// answers in order, so a Pong shows that all that came before its Ping and drew no refusal was
/// accepted.
class AcceptanceTracker {
 public:
  explicit AcceptanceTracker(AcceptedKinds& accepted) : accepted_(&accepted) {}

  void on_request(const v1::ClientMessage& request) { unproven_.push_back(request.kind_case()); }
  void on_message(const v1::ServerMessage& message);

 private:
  AcceptedKinds* accepted_;
  std::deque<int> unproven_;
};

}  // namespace catfish::testing
