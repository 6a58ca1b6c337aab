#include "server/io/wal_format.hpp"

#include <string_view>

namespace catfish::server::wal {
namespace {

/// The lowest bit of the file's first word says whether its checksums read words big-endian.
constexpr std::uint32_t kMagic = 0x377f0682;

std::uint32_t word_at(std::string_view bytes, std::size_t offset, bool big_endian = true) {
  std::uint32_t word = 0;
  for (std::size_t index = 0; index < 4; ++index) {
    word = word << 8U | static_cast<std::uint8_t>(bytes[offset + (big_endian ? index : 3 - index)]);
  }
  return word;
}

/// One running sum covers the WAL's header and then each frame in turn.
struct Checksum {
  bool big_endian = false;
  std::uint32_t first = 0;
  std::uint32_t second = 0;

  void add(std::string_view bytes) {
    for (std::size_t offset = 0; offset + 8 <= bytes.size(); offset += 8) {
      first += word_at(bytes, offset, big_endian) + second;
      second += word_at(bytes, offset + 4, big_endian) + first;
    }
  }
  bool equals(std::string_view stored) const {
    return first == word_at(stored, 0) && second == word_at(stored, 4);
  }
};

std::string read_up_to(std::istream& file, std::int64_t size) {
  std::string bytes(static_cast<std::size_t>(size), '\0');
  bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), size).gcount()));
  return bytes;
}

std::string describe_frames(std::istream& file, std::string_view header, Checksum sum) {
  const std::int64_t frame_size = kFrameHeaderSize + word_at(header, 8);
  std::size_t kept = 0;
  std::size_t lost = 0;
  bool is_chained = true;
  std::string bytes;
  while (std::ssize(bytes = read_up_to(file, frame_size)) == frame_size) {
    const std::string_view frame = bytes;
    // Frames with another salt are left over from before the last checkpoint.
    const bool is_current = frame.substr(8, 8) == header.substr(16, 8);
    sum.add(frame.substr(0, 8));
    sum.add(frame.substr(kFrameHeaderSize));
    is_chained = is_chained && is_current && sum.equals(frame.substr(16));
    if (is_current && word_at(frame, 4) != 0) ++(is_chained ? kept : lost);
  }
  const std::string commits_kept = "its first " + std::to_string(kept) + " commits are kept, and ";
  if (lost > 0) return "is damaged: " + commits_kept + std::to_string(lost) + " or more are lost";
  if (is_chained && !bytes.empty()) return "is cut short: " + commits_kept + "any others are lost";
  return "";
}

}  // namespace

std::string describe_damage(std::istream& file) {
  const std::string bytes = read_up_to(file, kHeaderSize);
  const std::string_view header = bytes;
  if (header.empty()) return "";
  if (std::ssize(header) == kHeaderSize && (word_at(header, 0) & ~1U) == kMagic &&
      word_at(header, 8) <= 65536) {
    Checksum sum{.big_endian = word_at(header, 0) != kMagic};
    sum.add(header.substr(0, 24));
    if (sum.equals(header.substr(24))) return describe_frames(file, header, sum);
  }
  return "is damaged from its start: every commit in it is lost";
}

}  // namespace catfish::server::wal
