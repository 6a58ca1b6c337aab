#include "client/core/trust.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/wire/fingerprint.hpp"

namespace catfish::client {

std::optional<Error> Trust::on_connected(Peer peer) {
  peer_ = std::move(peer);
  doubt_ = objection_to(peer_);
  if (doubt_ && !doubt_->may_be_another_server) return raise(*doubt_);
  if (doubt_) return std::nullopt;
  // Only our own server gets here with a new key.
  if (pinned_ != peer_.key) pinned_.clear();
  // A refusal may follow, and the password that answers it must go to this key.
  note("");
  return std::nullopt;
}

std::optional<Error> Trust::on_named(const std::string& server_id) {
  if (server_id.empty() && doubt_) return raise(*doubt_);
  if (const auto objection = objection_to(peer_, server_id)) return raise(*objection);
  if (std::exchange(doubt_, std::nullopt)) note("");
  return std::nullopt;
}

void Trust::on_welcomed(const std::string& server_id) {
  pinned_ = peer_.key;
  options_.server_id = server_id;
  note(server_id);
}

void Trust::accept() {
  if (!asked_) return;
  if (asked_->code == ErrorCode::KeysUnreadable) options_.store->start_over();
  accepted_.push_back(*std::exchange(asked_, std::nullopt));
  pinned_.clear();
}

void Trust::start_afresh() {
  pinned_.clear();
  options_.server_id.clear();
}

Trust::Objection Trust::mismatch(const std::string& known, const Peer& peer) {
  return {peer.key.empty() ? ErrorCode::NoLongerEncrypted : ErrorCode::KeyChanged, known, peer.key};
}

std::optional<Trust::Objection> Trust::objection_to(const Peer& peer,
                                                    const std::string& named) const {
  if (!options_.fingerprint.empty() && short_fingerprint(peer.key) != options_.fingerprint) {
    return Objection{ErrorCode::WrongFingerprint, "", peer.key,
                     peer.key.empty() ? "it does not encrypt" : ""};
  }
  if (peer.is_our_own) {
    // A server of release 1.0 can run on a folder that has a key. It is not told the host's key.
    if (peer.key.empty() || peer.folder_key.empty() || peer.key == peer.folder_key)
      return std::nullopt;
    return Objection{ErrorCode::WrongFingerprint, peer.folder_key, peer.key};
  }
  KnownKeys known;
  try {
    if (options_.store != nullptr) known = options_.store->load();
  } catch (const std::runtime_error& error) {
    const bool needs_no_store = !pinned_.empty() || !options_.fingerprint.empty() ||
                                std::ranges::any_of(accepted_, [&](const Objection& yes) {
                                  return yes.known.empty() && yes.shown == peer.key;
                                });
    if (!needs_no_store) return Objection{ErrorCode::KeysUnreadable, "", peer.key, error.what()};
  }
  if (last_met_ && !last_met_->peer.key.empty()) known.note(*last_met_);
  return objection_by(known, peer, named);
}

std::optional<Trust::Objection> Trust::objection_by(const KnownKeys& known, const Peer& peer,
                                                    const std::string& named) const {
  const std::string owner = known.owner_of(peer.key);
  // Servers on this machine come and go, and get each other's ports.
  const bool may_be_new = peer.on_this_machine && !peer.key.empty();
  const auto unless_new = [&](const std::string& key) {
    Objection objection = mismatch(key, peer);
    objection.may_be_another_server = may_be_new;
    return objection;
  };

  if (!pinned_.empty() && peer.key != pinned_) {
    const std::string& id = named.empty() ? owner : named;
    if (!id.empty() && id != options_.server_id) return Objection{ErrorCode::OtherServer};
    return unless_new(pinned_);
  }
  const std::string key_of_id = known.key_of(named.empty() ? options_.server_id : named);
  if (differs(key_of_id, peer)) {
    const bool is_elsewhere = named.empty() && !owner.empty();
    return is_elsewhere ? Objection{ErrorCode::OtherServer} : mismatch(key_of_id, peer);
  }
  if (!owner.empty() || !pinned_.empty() || (may_be_new && !named.empty())) return std::nullopt;
  for (const std::string& address : peer.addresses) {
    if (const std::string key = known.key_at(address); differs(key, peer)) return unless_new(key);
  }
  return std::nullopt;
}

bool Trust::differs(const std::string& known, const Peer& peer) const {
  if (known.empty() || known == peer.key || !options_.fingerprint.empty()) return false;
  return std::ranges::none_of(
      accepted_, [&](const Objection& yes) { return yes.known == known && yes.shown == peer.key; });
}

Error Trust::raise(const Objection& objection) {
  asked_ = objection;
  const bool is_stated = objection.code == ErrorCode::WrongFingerprint && objection.known.empty();
  return {
      .code = objection.code,
      .detail = objection.detail,
      .known_fingerprint = is_stated ? options_.fingerprint : short_fingerprint(objection.known),
      .shown_fingerprint = short_fingerprint(objection.shown)};
}

void Trust::note(const std::string& server_id) {
  if (peer_.is_our_own) return;
  last_met_ = {peer_, server_id};
  // Only the user's yes clears a key, which another program may have seen a moment ago.
  if (peer_.key.empty() && accepted_.empty()) return;
  if (options_.store != nullptr) options_.store->save(*last_met_);
}

}  // namespace catfish::client
