#include "client/core/connect/refusals.hpp"

#include "catfish/v1/protocol.pb.h"

namespace catfish::client {

bool is_temporary(ErrorCode code) {
  using enum ErrorCode;
  return code <= ServerStopped || code == OtherServer || code == ServerFull || code == TooFast;
}

bool is_stale_refusal(std::uint32_t request, ErrorCode code) {
  using Kind = v1::ClientMessage;
  switch (request) {
    case Kind::kReady:
    case Kind::kRevealSecret:
    case Kind::kResign:
    case Kind::kLeave:
    case Kind::kNudge:
    case Kind::kFreeSeat: return true;
    case Kind::kPlay:
    case Kind::kPause:
    case Kind::kKeepWaiting:
    case Kind::kJoinQueue:
    case Kind::kPickCat: return code == ErrorCode::WrongState;
    default: return false;
  }
}

bool ends_the_link(ErrorCode code) {
  return code <= ErrorCode::BadName;
}

}  // namespace catfish::client
