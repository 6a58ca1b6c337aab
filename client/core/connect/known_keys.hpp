#pragma once

#include <string>
#include <vector>

namespace catfish::client {

/// What a connection has reached.
struct Peer {
  std::string key;                     ///< The key's full fingerprint.
  std::vector<std::string> addresses;  ///< As it was given, and as an IP address.
  bool on_this_machine = false;
  bool is_our_own = false;  ///< It is known to be a server that this user runs.
  std::string folder_key;   ///< Of our own server: the key in its data folder.
};

/// A peer that we have trusted.
struct TrustedPeer {
  Peer peer;
  std::string server_id;  ///< Empty until the server has given it.
};

/// The key that each server, and each address, was last trusted with.
struct KnownKeys {
  struct Entry {
    std::string name;  ///< A server's id, or an address.
    std::string key;
    bool on_this_machine = false;

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// The limits of each list. Temporary servers on this machine are counted separately, so that
  /// they don't push out the others.
  static constexpr std::ptrdiff_t kMostRemote = 1000;
  static constexpr std::ptrdiff_t kMostLocal = 64;

  std::vector<Entry> servers;  ///< Both lists have the most recently trusted last.
  std::vector<Entry> addresses;

  /// Both are empty where no key is known.
  std::string key_of(const std::string& server_id) const;
  std::string key_at(const std::string& address) const;
  /// The id of the server with this key, or empty.
  std::string owner_of(const std::string& key) const;
  void add(const TrustedPeer& trusted);

  friend bool operator==(const KnownKeys&, const KnownKeys&) = default;
};

/// Stores the known keys between sessions.
class KeyStore {
 public:
  virtual ~KeyStore() = default;

  /// Throws std::runtime_error if what is stored can't be read.
  virtual KnownKeys load() = 0;
  virtual void save(const TrustedPeer& trusted) = 0;
  /// Puts aside what can't be read, and starts with no keys.
  virtual void start_over() = 0;
};

}  // namespace catfish::client
