#pragma once

#include <optional>
#include <string>

#include "client/core/error.hpp"
#include "client/core/known_keys.hpp"

namespace catfish::client {

struct TrustOptions {
  KeyStore* store = nullptr;  ///< Null: a key is held to for this session alone.
  std::string server_id;      ///< Who is said to be at the address, if anyone.
  std::string fingerprint;    ///< A short one that the user has stated, if any.
};

/// Decides, for one session, which peers may be told its secrets.
class Trust {
 public:
  /// `token_key` is that of the encrypted link on which a saved seat got its token.
  Trust(TrustOptions options, std::string token_key)
      : options_(std::move(options)), pinned_(std::move(token_key)) {}

  /// Whether this peer would get our secrets. It changes nothing.
  bool would_trust(const Peer& peer) const { return !objection_to(peer); }
  /// Before anything is sent. Returns why we must hang up, if we must.
  std::optional<Error> on_connected(Peer peer);
  /// Whether the peer may be asked who it is, but told no secret until on_named() has passed.
  bool is_in_doubt() const { return doubt_.has_value(); }
  /// The peer has said its id; empty if it would not. Returns why we must hang up, if we must.
  std::optional<Error> on_named(const std::string& server_id);
  /// From here on our token, and whatever we ask, belong to this peer's key.
  void on_welcomed(const std::string& server_id);

  /// The user says yes to the last question.
  void accept();
  /// Lets go of the server that this session had.
  void start_afresh();

  /// Empty until an encrypted link has welcomed us.
  const std::string& pinned_key() const { return pinned_; }

 private:
  /// A peer that shows one key where we know another.
  struct Objection {
    ErrorCode code = ErrorCode::KeyChanged;
    std::string known;
    std::string shown;
    std::string detail;
    bool may_be_another_server = false;
  };

  static Objection mismatch(const std::string& known, const Peer& peer);
  std::optional<Objection> objection_to(const Peer& peer, const std::string& named = "") const;
  std::optional<Objection> objection_by(const KnownKeys& known, const Peer& peer,
                                        const std::string& named) const;
  bool differs(const std::string& known, const Peer& peer) const;
  Error raise(const Objection& objection);
  void note(const std::string& server_id);

  TrustOptions options_;
  std::string pinned_;
  Peer peer_;
  std::optional<Objection> doubt_;
  std::optional<Objection> asked_;
  std::vector<Objection> accepted_;
  std::optional<Meeting> last_met_;  ///< The store may be missing, or unable to write.
};

}  // namespace catfish::client
