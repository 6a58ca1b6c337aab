#pragma once

#include <optional>

#include "common/net/address.hpp"
#include "common/net/tls_key.hpp"

namespace catfish::server {

/// Says on stdout where the server listens, where friends can join it, and its key's fingerprint.
/// On a terminal it also draws the page's address as a QR code. Throws std::system_error.
void print_addresses(const net::Address& bound, const std::optional<net::Address>& public_address,
                     const net::TlsKey& key, bool has_page);

}  // namespace catfish::server
