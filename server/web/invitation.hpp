#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/net/address.hpp"

namespace catfish::server::web {

inline constexpr std::string_view kInvitationPath = "/invitation.json";

/// Those of this machine's addresses at which friends reach a server that is bound to `bound`.
std::vector<net::Address> reachable_at(const net::Address& bound);

/// What the page's big screen shows to newcomers: the page's `url`, and its QR `code` as rows of 0
/// and 1. Both are empty if only this machine can reach the server. `host` is an allowed Host
/// header.
std::string invitation_json(const std::string& host, const std::string& bound_host);

}  // namespace catfish::server::web
