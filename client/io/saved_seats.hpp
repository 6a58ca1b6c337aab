#pragma once

#include <filesystem>
#include <vector>

#include "client/core/connect/saved_seat.hpp"

namespace catfish::client {

std::filesystem::path default_seats_folder();

/// The seats in `folder` that no running client holds, newest first.
std::vector<SavedSeat> saved_seats(const std::filesystem::path& folder);

/// Does nothing if a running client holds it.
void forget_seat(const SavedSeat& seat);

}  // namespace catfish::client
