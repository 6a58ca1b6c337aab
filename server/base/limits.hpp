#pragma once

#include <cstddef>

#include "common/game/card.hpp"
#include "common/wire/limits.hpp"
#include "common/wire/rate_limiter.hpp"

/// Every limit of the server. Those that clients must also know are in common/wire/limits.hpp.
namespace catfish::server::limits {

using namespace std::chrono_literals;

// Connections.
/// Enough for 100 people behind one router. A browser opens up to 6 to load the page, and 1 to
/// play.
inline constexpr std::size_t kConnectionsPerAddress = 800;
/// A connection over a limit is refused at its first frame, so that the refusal can go out in its
/// own protocol. If it stays silent for this long it is refused anyway, to free its descriptor.
inline constexpr Duration kWaitBeforeTurningAway = 750ms;
inline constexpr RateLimiter kHandshakesOverALimit{10ms, 64};
inline constexpr std::size_t kHttpHeaderBytes = 8192;
inline constexpr Duration kDownloadTime = 2min;
inline constexpr RateLimiter kSearchAnswers{1ms, 500};
inline constexpr RateLimiter kSearchAnswersToAnAddress{50ms, 20};

// Requests.
inline constexpr RateLimiter kRequests{Duration(1000 / kMessagesPerSecond), kMessageBurst};
inline constexpr int kRateLimitCredits = 500;
inline constexpr RateLimiter kChat{2s, 5};
/// All the spectators of a match share this, or a crowd could drown out the players.
inline constexpr RateLimiter kSpectatorsChat{1s, 10};
inline constexpr RateLimiter kWrongPasswords{12s, 5};
inline constexpr Duration kPasswordDelay = 2s;
/// Less than the silence after which a client hangs up.
inline constexpr Duration kLongestPasswordDelay = 8s;
inline constexpr std::size_t kBytesBehindAPassword = 4 * kMaxClientFrame;
/// Anyone can cause a refusal, so they are logged at a rate that can't fill the log.
inline constexpr RateLimiter kLoggedRefusals{1s, 30};

// One turn of the loop.
inline constexpr int kJobsPerTurn = 32;
inline constexpr int kRequestsOfAConnectionPerTurn = 8;

// Reviews of finished matches, each under a kilobyte.
inline constexpr std::size_t kReviewsKept = 4000;

// Pages of lists.
inline constexpr int kMatchListPage = 100;
inline constexpr int kLobbyPage = 50;
inline constexpr int kGuestPage = 100;
inline constexpr std::size_t kResultsPage = 50;
inline constexpr std::size_t kArenaRowsShown = 50;
inline constexpr std::size_t kArenaRowsOnAScreen = 300;  ///< Also for the host.
inline constexpr std::size_t kPastArenasPage = 50;
inline constexpr int kArenaResultsPage = 200;

// Rooms. A deserted room is one that no player is connected to.
inline constexpr Duration kGrace = 120s;
inline constexpr Duration kLongestPause = 7 * 24h;
inline constexpr Duration kResultKeptFor = 24h;
inline constexpr std::size_t kDesertedPausedRooms = 10'000;
inline constexpr std::size_t kDesertedWaitingRooms = 1000;
inline constexpr std::size_t kDesertedRoomsOfAnAddress = 200;  ///< Of each kind.
inline constexpr std::size_t kComputerPlayers = 32;
inline constexpr Duration kTurnAfterANudge = 2s;
inline constexpr std::size_t kStoodUpInARoom = 8;
/// Long enough to read the rules.
inline constexpr Duration kWaitForReadyBeforeMoving = 30s;

// A room's queue and score. Both must fit in one frame with the largest result.
inline constexpr std::size_t kQueueLength = 30;
/// The rows of people who are neither seated nor in the queue.
inline constexpr std::size_t kScoresWithoutAPlace = 16;
/// Each is shown to everyone in the room, so a spectator can't have many.
inline constexpr RateLimiter kQueueJoins{1s, 10};
inline constexpr std::uint32_t kWinsInARow = 3;
inline constexpr Duration kWaitBeforeChangingSeats = 20s;
inline constexpr Duration kTimeToTakeUpASeat = 30s;
/// After the server was down, the queue waits this long for those who are not back.
inline constexpr Duration kTimeToReturnToTheQueue = 20s;
/// Longer than a game, for which a phone may stay locked.
inline constexpr Duration kQueuePlaceKeptFor = 1h;
/// The ids of a room's past matches that still lead to it. The first one always does.
inline constexpr std::size_t kEarlierIds = 32;

// The arena.
inline constexpr std::size_t kEntrants = 2000;
inline constexpr Duration kArenaGrace = 15s;
inline constexpr Duration kArenaTimeToGetReady = 10s;
inline constexpr Duration kArenaLongestPause = 20s;
inline constexpr Duration kArenaResultShownFor = 4s;
inline constexpr int kTimeoutsBeforeHurrying = 2;
inline constexpr Duration kTurnWhenOutOfTime = 1s;

// A class.
inline constexpr std::uint32_t kUsualClassSeconds = 600;
inline constexpr Duration kClassCountdown = 5s;
inline constexpr std::size_t kPupilsListed = 300;
/// A big screen looks like a pupil until it has asked for the board, just after its Welcome.
inline constexpr Duration kWaitBeforeEntering = 500ms;

// Which matches count. No game under rules that count can be played out in fewer moves.
inline constexpr std::uint32_t kFewestCountedMoves = 10;
inline constexpr std::uint32_t kLowestCountedMoveLimit = 20;
inline constexpr Rank kLowestCountedTopRank = 4;

// People. The lists of bans and mutes and a page of guests must fit in one frame.
inline constexpr int kSanctionsOfAKind = 100;
inline constexpr std::size_t kDepartedGuests = 200;
inline constexpr Duration kListedAfterLeaving = 10min;
inline constexpr Duration kTokenAdmitsFor = 24h;
inline constexpr int kRevokedTokens = 1000;
inline constexpr int kAddressesRemembered = 1000;
inline constexpr std::size_t kRecentChatLines = 30;

// Browsers as the host.
inline constexpr Duration kHostLinkWorksFor = 5min;
inline constexpr std::size_t kHostLinksRemembered = 32;
inline constexpr int kHostBrowsers = 32;

// Writing the store. The loop looks every 250 ms, so a move is on the disk within a second.
inline constexpr Duration kSyncMovesAfter = 500ms;
inline constexpr Duration kStoreRetryInterval = 1s;
inline constexpr Duration kStoreCheckInterval = 2s;
inline constexpr Duration kStorePruneInterval = 1s;

// Rows of the store.
inline constexpr std::size_t kResults = 100'000;
inline constexpr std::size_t kStandings = 200'000;
inline constexpr std::size_t kArchivedRooms = 100'000;
inline constexpr std::size_t kMembers = 500'000;
inline constexpr std::size_t kPastArenas = 10'000;

// What waits in memory while the store fails.
inline constexpr std::size_t kUnsavedResults = 10'000;
inline constexpr std::size_t kUnsavedArchivedRooms = 10'000;
inline constexpr std::size_t kUnsavedMembers = 40'000;
inline constexpr std::size_t kUnsavedArenas = 100;

}  // namespace catfish::server::limits
