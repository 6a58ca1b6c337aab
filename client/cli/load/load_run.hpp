#pragma once

#include <functional>

#include "client/cli/load/load_client.hpp"

namespace catfish::cli {

struct LoadPlan {
  net::Address address;
  std::string password;
  std::size_t matches = 0;
  std::size_t spectators = 0;  ///< All on the first match.
  Duration length{};
  Duration delay{};
  bool churn = false;  ///< After each match its players leave, and connect afresh.
  Transport transport = Transport::Tcp;
  Rules rules;
};

struct LoadReport {
  LoadCounts counts;
  std::chrono::duration<double> measured{};
  std::chrono::duration<double> spectators_joined_in{};
  std::uint64_t errors = 0;
  std::string first_error;
};

/// Seats everyone, then plays for the plan's length. An error while seating ends it early.
/// `announce` hears each stage as it begins.
LoadReport run_load(const LoadPlan& plan, const std::function<void(const char*)>& announce);

}  // namespace catfish::cli
