#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace catfish::net {

/// Encrypts the messages of one connection with libsodium's crypto_box. Each side has fresh keys,
/// and counts the messages in each direction. So a message opens only once, and only in its place.
/// It does not show who the peer is. docs/protocol.md has the format.
class MessageCipher {
 public:
  enum class Side : std::uint8_t { Client, Server };
  static constexpr std::size_t kOverhead = 16;

  explicit MessageCipher(Side side);

  /// Our first message, which is our public key. Call it before receive().
  std::string first_message() const;
  /// Whether the peer's first message has come.
  bool is_ready() const { return is_ready_; }
  /// Call it only when ready.
  void encrypt(std::string& message);
  /// Decrypts the peer's next message. Its first one becomes empty. Returns false for a message
  /// that was changed, repeated or is out of its place, and for all that follow.
  [[nodiscard]] bool receive(std::string& message);

 private:
  bool take_peer_key(std::string& message);
  bool decrypt(std::string& message);

  std::array<unsigned char, 32> key_{};  ///< Our secret key, and once ready, the shared one.
  std::uint64_t sent_ = 0;
  std::uint64_t received_ = 0;
  Side side_;
  bool is_ready_ = false;
  bool is_broken_ = false;
};

}  // namespace catfish::net
