#pragma once

#include <cstdint>
#include <istream>
#include <string>

/// SQLite's write-ahead log. SQLite drops whatever follows a damaged frame and doesn't say so.
namespace catfish::server::wal {

inline constexpr std::int64_t kHeaderSize = 32;
inline constexpr std::int64_t kFrameHeaderSize = 24;

/// What is wrong with this WAL and how much of it SQLite will keep. Empty if it is sound.
std::string describe_damage(std::istream& file);

}  // namespace catfish::server::wal
