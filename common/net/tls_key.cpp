#include "common/net/tls_key.hpp"

#include <openssl/err.h>
#include <openssl/pem.h>

#include <array>
#include <stdexcept>

#include "common/net/openssl.hpp"
#include "common/os/files.hpp"

namespace catfish::net {
namespace {

constexpr std::size_t kLargestTlsKeyFile = std::size_t{64} * 1024;

openssl::Owned<X509> self_signed_certificate(EVP_PKEY& key) {
  constexpr std::array<unsigned char, 8> kName{"catfish"};
  openssl::Owned<X509> owned(X509_new());
  X509* certificate = owned.get();
  openssl::require(certificate != nullptr);
  X509_NAME* name = X509_get_subject_name(certificate);
  // The dates are fixed, so that a wrong clock can't matter. The last means "never" in RFC 5280.
  openssl::require(
      X509_set_version(certificate, X509_VERSION_3) == 1 &&
      ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
      ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "20000101000000Z") == 1 &&
      ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") == 1 &&
      X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, kName.data(), -1, -1, 0) == 1 &&
      X509_set_issuer_name(certificate, name) == 1 && X509_set_pubkey(certificate, &key) == 1 &&
      X509_sign(certificate, &key, EVP_sha256()) > 0);
  return owned;
}

template <typename Object>
openssl::Owned<Object> read_pem(const std::string& pem,
                                Object* (*read)(BIO*, Object**, pem_password_cb*, void*)) {
  const openssl::Owned<BIO> input(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
  openssl::require(input != nullptr);
  // Left alone, OpenSSL would ask the terminal for the password of a locked key.
  const auto no_password = [](char*, int, int, void*) { return -1; };
  return openssl::Owned<Object>(read(input.get(), nullptr, no_password, nullptr));
}

bool is_consistent(EVP_PKEY& key) {
  const openssl::Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new(&key, nullptr));
  return context && EVP_PKEY_check(context.get()) == 1;
}

void require_of_key(bool is_right, const char* what_is_wrong) {
  ERR_clear_error();
  if (!is_right) throw std::runtime_error(what_is_wrong);
}

}  // namespace

TlsKey TlsKey::generate() {
  const openssl::Owned<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
  const openssl::Owned<BIO> output(BIO_new(BIO_s_mem()));
  openssl::require(key && output);
  openssl::require(PEM_write_bio_PrivateKey(output.get(), key.get(), nullptr, nullptr, 0, nullptr,
                                            nullptr) == 1 &&
                   PEM_write_bio_X509(output.get(), self_signed_certificate(*key).get()) == 1);
  std::string pem(BIO_ctrl_pending(output.get()), '\0');
  openssl::require(BIO_read(output.get(), pem.data(), static_cast<int>(pem.size())) > 0);
  return from_pem(std::move(pem));
}

TlsKey TlsKey::from_pem(std::string pem) {
  require_of_key(!pem.empty(), "it is empty");
  const auto key = read_pem(pem, PEM_read_bio_PrivateKey);
  require_of_key(key && is_consistent(*key), "it has no private key that can be read");
  // Other kinds take too long to sign with.
  require_of_key(EVP_PKEY_is_a(key.get(), "EC") == 1 && EVP_PKEY_get_bits(key.get()) == 256,
                 "its key is not of the kind P-256");
  const auto certificate = read_pem(pem, PEM_read_bio_X509);
  require_of_key(certificate != nullptr, "it has no certificate that can be read");
  require_of_key(X509_verify(certificate.get(), key.get()) == 1 &&
                     X509_check_private_key(certificate.get(), key.get()) == 1,
                 "its certificate does not match its key");
  TlsKey result;
  result.pem_ = std::move(pem);
  result.fingerprint_ = openssl::fingerprint_of(*certificate);
  result.context_ = openssl::server_context(*key, *certificate);
  return result;
}

TlsKey TlsKey::from_file(const std::filesystem::path& path) {
  // Opening a FIFO would wait for ever.
  std::error_code ignored;
  require_of_key(!std::filesystem::is_other(path, ignored), "it is not a plain file");
  return from_pem(os::read_file(path, kLargestTlsKeyFile));
}

}  // namespace catfish::net
