#pragma once

#include <climits>

#include "server/moderation/address_history.hpp"
#include "server/moderation/host_browsers.hpp"
#include "server/moderation/host_settings.hpp"
#include "server/moderation/name_overrides.hpp"
#include "server/moderation/revoked_tokens.hpp"
#include "server/moderation/sanctions.hpp"

namespace catfish::server {

/// All that the host has decided. Each part saves its own changes.
struct Moderation {
  Moderation(StoredValues& values, const Options& flags, const fair::Entropy& entropy)
      : settings(values, flags, entropy),
        bans(values, "bans"),
        mutes(values, "mutes"),
        pending_kicks(values, "kicks"),
        stayed_on(values, "guests who stayed", INT_MAX),
        revoked_tokens(values),
        names(values),
        addresses(values),
        browsers(values) {}

  const Sanction* mute_of(const Guest& guest) const {
    // The host may share a device or an address with someone whom they have muted.
    return mutes.covering(guest.is_host ? BanKeys{guest.person.id} : ban_keys_of(guest));
  }

  /// Rises with every change that a client's ServerStatus may show.
  std::uint64_t revision() const {
    return settings.revision() + mutes.revision() + names.revision() + browsers.revision();
  }

  HostSettings settings;
  Sanctions bans;
  Sanctions mutes;
  Sanctions pending_kicks;  ///< Of those who were away. Their next Hello is refused.
  /// Those who stayed connected at the last next_class, so the limit on connections bounds it. No
  /// other token from before that is of any use.
  Sanctions stayed_on;
  RevokedTokens revoked_tokens;
  NameOverrides names;
  AddressHistory addresses;
  HostBrowsers browsers;
};

}  // namespace catfish::server
