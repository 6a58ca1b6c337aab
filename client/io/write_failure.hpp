#pragma once

#include <optional>
#include <stdexcept>
#include <system_error>

#include "client/core/error.hpp"

namespace catfish::client {

/// Runs `write`, and returns what it threw as CouldNotSave.
template <typename Write>
std::optional<Error> failure_of(const Write& write) {
  try {
    write();
    return std::nullopt;
  } catch (const std::system_error& error) {
    return Error{ErrorCode::CouldNotSave, error.what(), error.code()};
  } catch (const std::runtime_error& error) {
    return Error{ErrorCode::CouldNotSave, error.what()};
  }
}

}  // namespace catfish::client
