#pragma once

#include <cstddef>
#include <cstdint>

#include "common/wire/time.hpp"

namespace catfish {

using MatchId = std::uint64_t;

inline constexpr std::uint32_t kProtocolVersion = 1;
inline constexpr std::uint16_t kDefaultPort = 24125;

inline constexpr std::size_t kMaxClientFrame = 4096;
inline constexpr std::size_t kMaxServerFrame = std::size_t{64} * 1024;
inline constexpr std::size_t kMaxUnsentBytes = std::size_t{256} * 1024;
inline constexpr std::size_t kMaxWebSocketMessage = std::size_t{16} * 1024;  ///< From a client.

/// In code points.
inline constexpr std::size_t kMaxNameLength = 24;
inline constexpr std::size_t kMaxServerNameLength = 64;
inline constexpr std::size_t kMaxChatLength = 200;
inline constexpr std::size_t kMaxPasswordLength = 200;

inline constexpr std::uint32_t kMaxTurnSeconds = 3600;

inline constexpr std::uint32_t kMinArenaSeconds = 10;
inline constexpr std::uint32_t kMaxArenaSeconds = 14'400;
inline constexpr std::size_t kDeviceSecretSize = 32;

inline constexpr Duration kPingInterval = std::chrono::seconds(3);
inline constexpr Duration kSilenceLimit = std::chrono::seconds(10);
inline constexpr Duration kNudgeAllowedAfter = std::chrono::seconds(30);
inline constexpr std::size_t kMostPassedOver = 16;
inline constexpr Duration kExchangeLimit = std::chrono::seconds(10);

inline constexpr int kMessagesPerSecond = 50;
inline constexpr int kMessageBurst = 100;
/// Holds the largest burst that the rate limit allows.
inline constexpr std::size_t kMaxBurstBytes = (kMessageBurst + 8) * kMaxClientFrame;

}  // namespace catfish
