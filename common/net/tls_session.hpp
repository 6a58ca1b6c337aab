#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/net/connection.hpp"
#include "common/net/openssl.hpp"

namespace catfish::net {

/// One end of a TLS link. It reads from the caller's bytes and writes straight to `output`, so it
/// holds no buffer between whole records.
class TlsSession {
 public:
  enum class State : std::uint8_t { Handshaking, Open, Ended };

  /// The context decides which end it is.
  TlsSession(SSL_CTX& context, Connection& output);
  TlsSession(const TlsSession&) = delete;
  TlsSession& operator=(const TlsSession&) = delete;
  ~TlsSession() = default;

  State state() const { return state_; }
  /// Returns what came behind the handshake's end. After a failure, openssl::take_error() says why.
  std::string_view shake_hands(std::string_view input);
  /// Whether a server is past the costly part of its handshake.
  bool has_signed() const;
  SSL& ssl() { return *ssl_; }

  /// What came before a broken record or the peer's goodbye is still returned.
  std::string decrypt(std::string_view input);
  void send(std::string_view plain);
  void say_goodbye();

 private:
  static const BIO_METHOD* bio_method();
  static int read_input(BIO* bio, char* into, std::size_t room, std::size_t* size);
  static int write_output(BIO* bio, const char* bytes, std::size_t size, std::size_t* written);
  void end();

  openssl::Owned<SSL> ssl_;
  Connection* output_;
  std::string_view input_;
  State state_ = State::Handshaking;
};

}  // namespace catfish::net
