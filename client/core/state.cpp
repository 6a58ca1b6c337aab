#include "client/core/state.hpp"

namespace catfish::client {

BySeat<std::string> names_in(const Summary& summary) {
  BySeat<std::string> names;
  for (const Seat seat : kSeats) {
    if (summary.players[seat]) names[seat] = summary.players[seat]->name;
  }
  return names;
}

BySeat<std::string> distinct_names(BySeat<std::string> names) {
  if (names.first.empty() || names.first != names.second) return names;
  return {names.first + " (1)", names.second + " (2)"};
}

}  // namespace catfish::client
