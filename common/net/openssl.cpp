#include "common/net/openssl.hpp"

#include <openssl/err.h>

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

#include "common/fair/hash.hpp"

namespace catfish::net::openssl {
namespace {

// ALPN's form: a length, then the name.
constexpr std::array<unsigned char, 10> kProtocols{9, 'c', 'a', 't', 'f', 'i', 's', 'h', '/', '1'};

Owned<SSL_CTX> common_context(const SSL_METHOD* method) {
  Owned<SSL_CTX> context(SSL_CTX_new(method));
  require(context != nullptr);
  require(SSL_CTX_set_min_proto_version(context.get(), TLS1_3_VERSION) == 1);
  require(SSL_CTX_set_ciphersuites(context.get(),
                                   "TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256:"
                                   "TLS_AES_256_GCM_SHA384") == 1);
  // With the larger groups, a client could make one handshake take many milliseconds.
  require(SSL_CTX_set1_groups_list(context.get(), "X25519:P-256") == 1);
  SSL_CTX_set_options(context.get(), SSL_OP_NO_TICKET | SSL_OP_CIPHER_SERVER_PREFERENCE);
  SSL_CTX_set_session_cache_mode(context.get(), SSL_SESS_CACHE_OFF);
  SSL_CTX_set_mode(context.get(), SSL_MODE_RELEASE_BUFFERS | SSL_MODE_NO_AUTO_CHAIN);
  // A read then returns after each key update, so that they can be counted.
  SSL_CTX_clear_mode(context.get(), SSL_MODE_AUTO_RETRY);
  return context;
}

int choose_protocol(SSL* /*ssl*/, const unsigned char** chosen, unsigned char* chosen_size,
                    const unsigned char* offered, unsigned offered_size, void* /*argument*/) {
  unsigned char* found = nullptr;
  if (SSL_select_next_proto(&found, chosen_size, kProtocols.data(), kProtocols.size(), offered,
                            offered_size) != OPENSSL_NPN_NEGOTIATED) {
    return SSL_TLSEXT_ERR_ALERT_FATAL;
  }
  *chosen = found;
  return SSL_TLSEXT_ERR_OK;
}

Owned<SSL_CTX> make_client_context() {
  Owned<SSL_CTX> context = common_context(TLS_client_method());
  require(SSL_CTX_set_alpn_protos(context.get(), kProtocols.data(), kProtocols.size()) == 0);
  // Only the key matters. OpenSSL still checks the server's signature of the handshake.
  SSL_CTX_set_cert_verify_callback(
      context.get(), [](X509_STORE_CTX*, void*) { return 1; }, nullptr);
  return context;
}

}  // namespace

std::string take_error() {
  const char* reason = ERR_reason_error_string(ERR_peek_last_error());
  ERR_clear_error();
  return reason != nullptr ? reason : "no reason is known";
}

void require(bool has_worked) {
  if (!has_worked) throw std::runtime_error("OpenSSL failed: " + take_error());
}

Owned<SSL_CTX> server_context(EVP_PKEY& key, X509& certificate) {
  Owned<SSL_CTX> context = common_context(TLS_server_method());
  require(SSL_CTX_use_cert_and_key(context.get(), &certificate, &key, nullptr, 1) == 1);
  require(SSL_CTX_set_num_tickets(context.get(), 0) == 1);
  SSL_CTX_set_alpn_select_cb(context.get(), choose_protocol, nullptr);
  return context;
}

SSL_CTX& client_context() {
  static const Owned<SSL_CTX> kContext = make_client_context();
  return *kContext;
}

bool speaks_catfish(const SSL& ssl) {
  const unsigned char* name = nullptr;
  unsigned size = 0;
  SSL_get0_alpn_selected(&ssl, &name, &size);
  return std::ranges::equal(std::span(name, size), std::span(kProtocols).subspan(1));
}

std::string fingerprint_of(const X509& certificate) {
  unsigned char* bytes = nullptr;
  const int size = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(&certificate), &bytes);
  require(size > 0);
  const std::string encoded(bytes, bytes + size);
  OPENSSL_free(bytes);
  return fair::to_hex(fair::sha256(encoded));
}

}  // namespace catfish::net::openssl
