#include "server/core/coats.hpp"

#include "common/wire/convert.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

constexpr BySeat<Coat> kUsualCoats{Coat::Ginger, Coat::Grey};

bool opponent_has(const Room& room, Seat seat, Coat coat) {
  return room.players[other(seat)] && room.players[other(seat)]->coat == coat;
}

}  // namespace

void pick_cat(ServerState& state, Client& client, const v1::PickCat& request) {
  const std::optional<Coat> coat = wire::read(request.coat());
  if (!coat) throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "there is no such cat");
  require_state(!client.seat || !opponent_has(*client.room, *client.seat, *coat),
                "your opponent has that cat");
  client.coat = coat;
  if (client.seat && std::exchange(client.room->players[*client.seat]->coat, *coat) != *coat) {
    state.save_and_show(*client.room);
  }
}

Coat coat_for(const Room& room, Seat seat, std::optional<Coat> wanted) {
  if (wanted && !opponent_has(room, seat, *wanted)) return *wanted;
  return kUsualCoats[opponent_has(room, seat, kUsualCoats[seat]) ? other(seat) : seat];
}

}  // namespace catfish::server
