#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/connect/known_keys.hpp"
#include "client/core/error.hpp"

namespace catfish::client {

struct KeyPinningOptions {
  KeyStore* store = nullptr;  ///< Null: a key is pinned for this session alone.
  std::string server_id;      ///< The server that is expected at the address, if any.
  std::string fingerprint;    ///< A short one that the user has stated, if any.
};

/// Trust on first use, for one session: a server's first key is pinned, and a peer that shows
/// another key gets none of the session's secrets unless the user accepts that key.
class KeyPinning {
 public:
  /// `seat_key` is the key of the server that gave a saved seat its token, if the seat names one.
  KeyPinning(KeyPinningOptions options, std::string seat_key)
      : options_(std::move(options)), pinned_(std::move(seat_key)) {}

  /// Whether this peer would get our secrets. It changes nothing.
  bool would_trust(const Peer& peer) const { return !find_mismatch(peer); }
  /// Call it before anything is sent. Returns why we must hang up, if we must.
  std::optional<Error> on_connected(Peer peer);
  /// While this is true, the peer may be asked for its id but must be sent no secret. It stays true
  /// until on_server_id() has accepted the peer.
  bool must_withhold_secrets() const { return deferred_mismatch_.has_value(); }
  /// The peer has given its id; empty if it would not. Returns why we must hang up, if we must.
  std::optional<Error> on_server_id(const std::string& server_id);
  /// Pins the peer's key. From here on our token and our requests go to no other.
  void on_welcomed(const std::string& server_id);

  /// The user accepts the key of the mismatch that was last reported.
  void accept();
  /// Unpins the key and the id, so that the session can go to another server.
  void start_afresh();

  /// Empty until a server has welcomed us, unless a saved seat named its key.
  const std::string& pinned_key() const { return pinned_; }

 private:
  /// A peer shows one key where we expect another, or where we can't look up what to expect.
  struct KeyMismatch {
    ErrorCode code = ErrorCode::KeyChanged;
    std::string expected;
    std::string shown;
    std::string detail;
    bool may_be_another_server = false;
  };

  /// `stated_id` is the id that the peer has given, if it has given one yet.
  std::optional<KeyMismatch> find_mismatch(const Peer& peer,
                                           const std::string& stated_id = "") const;
  std::optional<KeyMismatch> compare_with(const KnownKeys& known, const Peer& peer,
                                          const std::string& stated_id) const;
  bool is_unaccepted_change(const std::string& expected, const Peer& peer) const;
  Error report(const KeyMismatch& mismatch);
  void save_peer(const std::string& server_id);

  KeyPinningOptions options_;
  std::string pinned_;
  Peer peer_;
  std::optional<KeyMismatch> deferred_mismatch_;  ///< The peer's id will decide about it.
  std::optional<KeyMismatch> reported_mismatch_;
  std::vector<KeyMismatch> accepted_;
  std::optional<TrustedPeer> last_trusted_;  ///< The store may be missing, or unable to write.
};

}  // namespace catfish::client
