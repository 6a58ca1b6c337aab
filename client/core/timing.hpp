#pragma once

#include "common/wire/time.hpp"

/// The durations that the window and the page share. client/web/export gives them to the page.
namespace catfish::timing {

inline constexpr Duration kDialLimit = std::chrono::seconds(5);
inline constexpr Duration kFirstBackOff{200};
inline constexpr Duration kLongestBackOff = std::chrono::seconds(3);
/// Long enough for the last catch to land, and for the result to be read.
inline constexpr Duration kResultShownFor = std::chrono::seconds(7);
/// The part of that time which is left for the result, even if the animation must be cut short.
inline constexpr Duration kResultReadFor = std::chrono::seconds(4);
/// The big screen waits this long after a refusal.
inline constexpr Duration kAskAgainAfter = std::chrono::seconds(1);
/// New buttons stay disabled until no key or click has played a card for this long. A steady player
/// presses about once a second.
inline constexpr Duration kRestInPresses{2000};
/// A press that comes before our turn still lays a card if the turn comes within this time.
inline constexpr Duration kPressKeptFor{1200};
/// A key counts as held after this long. With less, an ordinary press would play two cards.
inline constexpr Duration kHoldAfter{400};
/// In a fast game the turn comes every second, so it is announced only after this long a wait.
inline constexpr Duration kWaitWorthAChime{2500};
/// Between the last move and the result.
inline constexpr Duration kPauseBeforeResult{500};
inline constexpr Duration kYawnsAfter = std::chrono::seconds(10);
inline constexpr Duration kBubbleLasts = std::chrono::seconds(5);
inline constexpr Duration kToastLasts = std::chrono::seconds(5);
/// After this the podium on the big screen makes way for a match that is running.
inline constexpr Duration kPodiumStays = std::chrono::minutes(2);
/// Standings that do not fit on the big screen are shown in pages, each for this long.
inline constexpr Duration kStandingsTurnAfter = std::chrono::seconds(8);

}  // namespace catfish::timing
