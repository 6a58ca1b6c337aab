#pragma once

#include <openssl/ssl.h>

#include <memory>
#include <string>

/// What the TLS files share. OpenSSL stays out of every other folder.
namespace catfish::net::openssl {

struct Free {
  void operator()(BIO* bio) const { BIO_free(bio); }
  void operator()(EVP_PKEY* key) const { EVP_PKEY_free(key); }
  void operator()(EVP_PKEY_CTX* context) const { EVP_PKEY_CTX_free(context); }
  void operator()(SSL* ssl) const { SSL_free(ssl); }
  void operator()(SSL_CTX* context) const { SSL_CTX_free(context); }
  void operator()(X509* certificate) const { X509_free(certificate); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Free>;

/// The reason for the last failure. Empties the thread's queue of errors.
std::string take_error();
/// For calls that no input can make fail. Throws std::runtime_error.
void require(bool has_worked);

Owned<SSL_CTX> server_context(EVP_PKEY& key, X509& certificate);
SSL_CTX& client_context();
/// Whether a finished handshake agreed on our protocol.
bool speaks_catfish(const SSL& ssl);

std::string fingerprint_of(const X509& certificate);

}  // namespace catfish::net::openssl
