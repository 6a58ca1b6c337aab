#pragma once

#include "client/core/command.hpp"
#include "client/core/state.hpp"
#include "client/gui/art/art.hpp"

/// Which picture stands for which value of the game.
namespace catfish::gui {

constexpr art::Coat coat_of(Seat seat) {
  return seat == Seat::First ? art::Coat::Ginger : art::Coat::Grey;
}

/// The player's avatar, or the seat's default if there is no player or we don't know theirs.
inline art::Coat coat_of(const client::Summary& summary, Seat seat) {
  const std::optional<client::Player>& player = summary.players[seat];
  return player && player->coat ? *player->coat : coat_of(seat);
}

/// The second player's avatar at one computer. It always differs from ours.
constexpr art::Coat coat_opposite(art::Coat ours) {
  return ours == art::Coat::Grey ? art::Coat::Ginger : art::Coat::Grey;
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
