#include "server/room/terms.hpp"

#include "common/wire/convert.hpp"
#include "server/base/refused.hpp"

namespace catfish::server {

GameTerms read_game_terms(const v1::Rules& rules, const v1::Deal* preset,
                          std::uint32_t turn_seconds) try {
  if (turn_seconds > kMaxTurnSeconds) {
    throw wire::Invalid("turn_seconds must be at most " + std::to_string(kMaxTurnSeconds));
  }
  GameTerms terms{.rules = wire::read(rules), .turn_seconds = turn_seconds};
  if (preset != nullptr) terms.preset = wire::read(*preset);
  return terms;
} catch (const wire::Invalid& error) {
  throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, error.what());
}

}  // namespace catfish::server
