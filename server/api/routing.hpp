#pragma once

#include "server/api/services.hpp"

namespace catfish::server {

/// A query builds a page or reads the store, and changes nothing that outlasts the connection.
bool is_query(const v1::ClientMessage& request);

/// Calls the request's handler. Throws Refused, PasswordDelayed or StoreError.
void route(Services& services, Connection& connection, const v1::ClientMessage& request);

}  // namespace catfish::server
