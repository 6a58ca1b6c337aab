#include "client/core/connect/key_pinning.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/wire/fingerprint.hpp"

namespace catfish::client {

std::optional<Error> KeyPinning::on_connected(Peer peer) {
  peer_ = std::move(peer);
  deferred_mismatch_ = find_mismatch(peer_);
  if (deferred_mismatch_) {
    if (deferred_mismatch_->may_be_another_server) return std::nullopt;
    return report(*deferred_mismatch_);
  }
  // Only our own server gets here with a new key.
  if (pinned_ != peer_.key) pinned_.clear();
  // A refusal may follow, and the password that answers it must go to this key.
  save_peer("");
  return std::nullopt;
}

std::optional<Error> KeyPinning::on_server_id(const std::string& server_id) {
  if (server_id.empty() && deferred_mismatch_) return report(*deferred_mismatch_);
  if (const auto mismatch = find_mismatch(peer_, server_id)) return report(*mismatch);
  if (std::exchange(deferred_mismatch_, std::nullopt)) save_peer("");
  return std::nullopt;
}

void KeyPinning::on_welcomed(const std::string& server_id) {
  pinned_ = peer_.key;
  options_.server_id = server_id;
  save_peer(server_id);
}

void KeyPinning::accept() {
  if (!reported_mismatch_) return;
  if (reported_mismatch_->code == ErrorCode::KeysUnreadable) options_.store->start_over();
  accepted_.push_back(*std::exchange(reported_mismatch_, std::nullopt));
  pinned_.clear();
}

void KeyPinning::start_afresh() {
  pinned_.clear();
  options_.server_id.clear();
}

std::optional<KeyPinning::KeyMismatch> KeyPinning::find_mismatch(
    const Peer& peer, const std::string& stated_id) const {
  if (!options_.fingerprint.empty() && short_fingerprint(peer.key) != options_.fingerprint) {
    return KeyMismatch{ErrorCode::WrongFingerprint, "", peer.key};
  }
  if (peer.is_our_own) {
    if (peer.folder_key.empty() || peer.key == peer.folder_key) return std::nullopt;
    return KeyMismatch{ErrorCode::WrongFingerprint, peer.folder_key, peer.key};
  }
  KnownKeys known;
  try {
    if (options_.store != nullptr) known = options_.store->load();
  } catch (const std::runtime_error& error) {
    const bool needs_no_store = !pinned_.empty() || !options_.fingerprint.empty() ||
                                std::ranges::any_of(accepted_, [&](const KeyMismatch& accepted) {
                                  return accepted.expected.empty() && accepted.shown == peer.key;
                                });
    if (!needs_no_store) return KeyMismatch{ErrorCode::KeysUnreadable, "", peer.key, error.what()};
  }
  if (last_trusted_) known.add(*last_trusted_);
  return compare_with(known, peer, stated_id);
}

std::optional<KeyPinning::KeyMismatch> KeyPinning::compare_with(
    const KnownKeys& known, const Peer& peer, const std::string& stated_id) const {
  const std::string owner = known.owner_of(peer.key);
  // Servers on this machine come and go, and get each other's ports.
  const auto changed_unless_new_server = [&](const std::string& expected) {
    return KeyMismatch{
        .expected = expected, .shown = peer.key, .may_be_another_server = peer.on_this_machine};
  };

  if (!pinned_.empty() && peer.key != pinned_) {
    const std::string& id = stated_id.empty() ? owner : stated_id;
    if (!id.empty() && id != options_.server_id) return KeyMismatch{ErrorCode::OtherServer};
    return changed_unless_new_server(pinned_);
  }
  const std::string key_of_id = known.key_of(stated_id.empty() ? options_.server_id : stated_id);
  if (is_unaccepted_change(key_of_id, peer)) {
    if (stated_id.empty() && !owner.empty()) return KeyMismatch{ErrorCode::OtherServer};
    return KeyMismatch{ErrorCode::KeyChanged, key_of_id, peer.key};
  }
  const bool is_new_local_server = peer.on_this_machine && !stated_id.empty();
  if (!owner.empty() || !pinned_.empty() || is_new_local_server) return std::nullopt;
  for (const std::string& address : peer.addresses) {
    const std::string key = known.key_at(address);
    if (is_unaccepted_change(key, peer)) return changed_unless_new_server(key);
  }
  return std::nullopt;
}

bool KeyPinning::is_unaccepted_change(const std::string& expected, const Peer& peer) const {
  if (expected.empty() || expected == peer.key || !options_.fingerprint.empty()) return false;
  return std::ranges::none_of(accepted_, [&](const KeyMismatch& accepted) {
    return accepted.expected == expected && accepted.shown == peer.key;
  });
}

Error KeyPinning::report(const KeyMismatch& mismatch) {
  reported_mismatch_ = mismatch;
  const bool is_stated = mismatch.code == ErrorCode::WrongFingerprint && mismatch.expected.empty();
  return {
      .code = mismatch.code,
      .detail = mismatch.detail,
      .known_fingerprint = is_stated ? options_.fingerprint : short_fingerprint(mismatch.expected),
      .shown_fingerprint = short_fingerprint(mismatch.shown)};
}

void KeyPinning::save_peer(const std::string& server_id) {
  if (peer_.is_our_own) return;
  last_trusted_ = {peer_, server_id};
  if (options_.store != nullptr) options_.store->save(*last_trusted_);
}

}  // namespace catfish::client
