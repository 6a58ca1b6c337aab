#pragma once

#include "client/core/command.hpp"
#include "client/core/state.hpp"
#include "client/gui/art/art.hpp"

/// Which picture stands for which value of the game.
namespace catfish::gui {

constexpr art::Avatar avatar_of(Seat seat) {
  return seat == Seat::First ? art::Avatar::Ginger : art::Avatar::Grey;
}

/// The player's avatar, or the seat's default if there is no player or we don't know theirs.
inline art::Avatar avatar_of(const client::Summary& summary, Seat seat) {
  const std::optional<client::Player>& player = summary.players[seat];
  return player && player->avatar ? *player->avatar : avatar_of(seat);
}

/// The second player's avatar at one computer. It always differs from ours.
constexpr art::Avatar avatar_opposite(art::Avatar ours) {
  return ours == art::Avatar::Grey ? art::Avatar::Ginger : art::Avatar::Grey;
}

constexpr art::Sticker sticker_for(client::Reaction reaction) {
  using enum client::Reaction;
  switch (reaction) {
    case Hello: return art::Sticker::WavingCat;
    case NiceCatch: return art::Sticker::Goldfish;
    case OhNo: return art::Sticker::DismayedCat;
    case SoClose: return art::Sticker::SweatingCat;
    case GoodGame: return art::Sticker::Trophy;
    case Cheer: return art::Sticker::Cheer;
    case Thanks: break;
  }
  return art::Sticker::Heart;
}

}  // namespace catfish::gui
