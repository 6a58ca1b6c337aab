#include "common/net/message_cipher.hpp"

#include <sodium.h>

#include <algorithm>

#include "common/os/entropy.hpp"

namespace catfish::net {
namespace {

static_assert(MessageCipher::kOverhead == crypto_box_MACBYTES);
static_assert(crypto_box_SECRETKEYBYTES == 32 && crypto_box_BEFORENMBYTES == 32);

using Nonce = std::array<unsigned char, crypto_box_NONCEBYTES>;

/// Both directions share a key, so the last byte tells them apart.
Nonce nonce_of(std::uint64_t count, bool is_from_server) {
  Nonce nonce{};
  for (std::size_t index = 0; index < sizeof count; ++index) {
    nonce.at(index) = static_cast<unsigned char>(count >> (8 * index));
  }
  nonce.back() = is_from_server ? 1 : 0;
  return nonce;
}

unsigned char* bytes_in(std::string& message) {
  return reinterpret_cast<unsigned char*>(message.data());
}

}  // namespace

MessageCipher::MessageCipher(Side side) : side_(side) {
  std::ranges::copy(os::random_bytes(key_.size()), key_.begin());
}

std::string MessageCipher::first_message() const {
  std::string public_key(crypto_box_PUBLICKEYBYTES, '\0');
  crypto_scalarmult_base(bytes_in(public_key), key_.data());
  return public_key;
}

void MessageCipher::encrypt(std::string& message) {
  const std::size_t size = message.size();
  message.resize(size + kOverhead);
  crypto_box_easy_afternm(bytes_in(message), bytes_in(message), size,
                          nonce_of(sent_++, side_ == Side::Server).data(), key_.data());
}

bool MessageCipher::receive(std::string& message) {
  is_broken_ = is_broken_ || !(is_ready_ ? decrypt(message) : take_peer_key(message));
  return !is_broken_;
}

bool MessageCipher::take_peer_key(std::string& message) {
  std::array<unsigned char, crypto_box_BEFORENMBYTES> shared{};
  is_ready_ = message.size() == crypto_box_PUBLICKEYBYTES &&
              crypto_box_beforenm(shared.data(), bytes_in(message), key_.data()) == 0;
  key_ = shared;
  message.clear();
  return is_ready_;
}

bool MessageCipher::decrypt(std::string& message) {
  const Nonce nonce = nonce_of(received_++, side_ == Side::Client);
  if (crypto_box_open_easy_afternm(bytes_in(message), bytes_in(message), message.size(),
                                   nonce.data(), key_.data()) != 0) {
    return false;
  }
  message.resize(message.size() - kOverhead);
  return true;
}

}  // namespace catfish::net
