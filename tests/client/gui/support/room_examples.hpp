#pragma once

#include "tests/client/gui/support/examples.hpp"

/// What the examples with a class of thirty are made from.
namespace catfish::gui {

inline constexpr std::uint32_t kPupils = 30;

using ClassChange = std::function<void(client::State&, Time)>;

client::Player pupil(std::uint32_t index);
client::ArenaState class_arena(Time now, bool over);
/// Shows `id` on a server with a page. The caller changes the session from there.
client::State& enter_class(ScreenHarness& harness, const ScreenId& id);

ScreenExample in_class(const char* name, const ScreenId& id, const ClassChange& change);
/// A match of `rules` after 24 moves, or at its end. With no seat it is on the big screen.
ScreenExample class_match(const char* name, std::optional<Seat> seat, const Rules& rules,
                          bool ended, const ClassChange& change);
ScreenExample turned_away(const char* name, client::ErrorCode code);

}  // namespace catfish::gui
