#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/address.hpp"

namespace catfish::server::web {

inline constexpr std::string_view kInvitationPath = "/invitation.json";

/// Those of this machine's addresses at which friends reach a server that is bound to `bound`.
std::vector<net::Address> reachable_at(const net::Address& bound);

/// The page's address for friends, or nothing if only this machine can reach the server. `host` is
/// an allowed Host header.
std::string url_for_friends(const std::string& host, const std::string& bound_host);

/// What the page shows to newcomers: that `url`, and its QR `code` as rows of 0 and 1. With a
/// match, the code leads to a seat in it.
std::string invitation_json(const std::string& url, std::optional<MatchId> match);

}  // namespace catfish::server::web
