#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "catfish/v1/discovery.pb.h"

namespace catfish::wire {

inline constexpr std::size_t kSearchSize = 512;

std::string search_datagram(std::uint64_t nonce);
std::string announcement_datagram(const v1::Announcement& announcement);

std::optional<v1::Search> read_search(std::string_view datagram);
std::optional<v1::Announcement> read_announcement(std::string_view datagram);

}  // namespace catfish::wire
