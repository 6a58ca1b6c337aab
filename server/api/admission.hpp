#pragma once

#include "server/api/services.hpp"

/// Who may come in. These throw Refused or PasswordDelayed.
namespace catfish::server {

/// Whether it has the host's key, a pass that is signed in, or an open link. It changes nothing.
bool is_from_host(const Services& services, const Connection& connection, const v1::Hello& hello);
/// Whether they are the host. A link signs their browser in. A wrong key, link or pass is refused.
bool check_host(Services& services, Connection& connection, const v1::Hello& hello);
/// Refuses someone who is banned, and once someone who was kicked while away.
void check_sanctions(Services& services, const Connection& connection, const v1::Hello& hello);
/// Refuses a pupil whose token is from before the last next_class.
void check_class(const Services& services, const Connection& connection, const v1::Hello& hello);
/// For someone whose token holds no place: the lock and the password.
void check_newcomer(Services& services, Connection& connection, const v1::Hello& hello);
/// Whether its token is that of someone who was kicked, and has not come back as a newcomer.
bool shows_revoked_token(const Services& services, const v1::Hello& hello);

}  // namespace catfish::server
