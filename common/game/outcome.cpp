#include "common/game/outcome.hpp"

namespace catfish {

std::string_view to_string(Seat seat) {
  return seat == Seat::First ? "first" : "second";
}

std::string_view to_string(EndReason reason) {
  switch (reason) {
    case EndReason::OutOfCards: return "out-of-cards";
    case EndReason::Repetition: return "repetition";
    case EndReason::MoveLimit: return "move-limit";
    case EndReason::Resigned: return "resigned";
    case EndReason::Abandoned: return "abandoned";
    case EndReason::CalledOff: return "called-off";
    case EndReason::Unknown: break;
  }
  return "unknown";
}

}  // namespace catfish
