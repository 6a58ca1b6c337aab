#pragma once

#include <string>

#include "server/api/services.hpp"

/// The host's controls over one person. Each returns what it did, in English, or throws Refused.
namespace catfish::server {

std::string kick(Services& services, PersonId id);
std::string ban(Services& services, PersonId id);
std::string mute(Services& services, PersonId id);
std::string lift(Sanctions& list, std::uint64_t id, const char* kind);
std::string rename(Services& services, const v1::HostCommand::Rename& request);

void write_guest_list(const Services& services, PersonId after_id, v1::GuestList& out);

}  // namespace catfish::server
