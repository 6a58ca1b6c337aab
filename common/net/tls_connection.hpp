#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "common/net/connection.hpp"
#include "common/net/tls_key.hpp"

/// Frames inside TLS 1.3.
namespace catfish::net {

class TlsSession;

/// Is given a costly step of a handshake, and runs it later. A connection has one at a time.
/// The step expires with its connection.
using ScheduleStep = std::function<void(std::weak_ptr<std::function<void()>> step)>;

/// The server's end. `first_bytes` were already read from `tcp`. It has no time limit, and what is
/// sent during the handshake is dropped, since the client speaks first.
std::unique_ptr<Connection> accept_tls(const TlsKey& key, std::unique_ptr<Connection> tcp,
                                       std::string first_bytes, ScheduleStep schedule);

/// A client's handshake. It has no time limit; destroy it to cancel. The server proves that it
/// holds a key, and the caller decides whether that is the right one. No name or date is checked.
class TlsHandshake final : private Connection::Owner {
 public:
  enum class Failure : std::uint8_t {
    NotTls,  ///< It answered in something else. See first_bytes().
    Broken,  ///< It hung up, or the handshake failed.
  };

  /// One of them is called, never from inside the constructor. It may destroy this object.
  struct Callbacks {
    /// Start the connection, or destroy it, before the loop runs again.
    std::function<void(std::unique_ptr<Connection>, const std::string& fingerprint)> secured;
    std::function<void(Failure, const std::string& why)> failed;
  };

  TlsHandshake(std::unique_ptr<Connection> tcp, Callbacks callbacks);
  virtual ~TlsHandshake();
  TlsHandshake(const TlsHandshake&) = delete;
  TlsHandshake& operator=(const TlsHandshake&) = delete;

  /// The first two bytes of the server's answer, as far as they have come.
  std::string_view first_bytes() const { return first_bytes_; }

 private:
  void on_bytes(std::string_view bytes) override;
  void on_closed() override;
  void fail(Failure failure, const std::string& why);

  std::unique_ptr<Connection> tcp_;
  std::unique_ptr<TlsSession> session_;
  Callbacks callbacks_;
  std::string first_bytes_;
  std::size_t received_ = 0;
};

}  // namespace catfish::net
