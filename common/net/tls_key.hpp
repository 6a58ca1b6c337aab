#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct ssl_ctx_st;

namespace catfish::net {

/// A server's private key and its self-signed certificate. Copies share them.
class TlsKey {
 public:
  static TlsKey generate();
  /// Throws std::runtime_error, whose text says what is wrong, such as "it is empty".
  static TlsKey from_pem(std::string pem);
  /// The same, and throws FileError if the file can't be read.
  static TlsKey from_file(const std::filesystem::path& path);

  /// The key and then the certificate.
  const std::string& pem() const { return pem_; }
  /// The SHA-256 of the public key's SubjectPublicKeyInfo, as 64 lower-case hexadecimal digits.
  const std::string& fingerprint() const { return fingerprint_; }
  ssl_ctx_st& context() const { return *context_; }

 private:
  TlsKey() = default;

  std::string pem_;
  std::string fingerprint_;
  std::shared_ptr<ssl_ctx_st> context_;
};

}  // namespace catfish::net
