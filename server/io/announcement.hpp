#pragma once

#include "common/net/address.hpp"

namespace catfish::server {

/// Says on stdout where the server listens and where friends can join it. On a terminal it also
/// draws the page's address as a QR code. Throws std::system_error.
void announce(const net::Address& bound, bool has_page);

}  // namespace catfish::server
