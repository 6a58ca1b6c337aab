#pragma once

#include <gtest/gtest.h>

#include "tests/server/shorthands.hpp"

namespace catfish::testing {

inline constexpr const char* kHostKey = "the right key";

inline std::string host_fields() {
  return all_features() + "host_key: '" + kHostKey + "' ";
}

/// A server whose host gives each command on a new connection, as the command line does.
struct HostedServer : ::testing::Test {
  /// They stay until the test ends.
  RawClient& arrive(const char* name, char device, const std::string& fields = all_features()) {
    RawClient& client = people.emplace_back(sim, name, fields);
    client.identify(device);
    return client;
  }

  v1::Refusal::Code control(const std::string& command) {
    RawClient host(sim, "host", host_fields() + "role: ROLE_COMMAND");
    const v1::Refusal::Code code = host.send("host_command { " + command + " }");
    EXPECT_EQ(host.count(Message::kHostDone), code == kAccepted ? 1 : 0);
    return code;
  }

  v1::GuestList who(std::uint64_t after_id = 0) {
    RawClient host(sim, "host", host_fields() + "role: ROLE_COMMAND");
    EXPECT_EQ(host.send("list_guests { after_id: " + std::to_string(after_id) + " }"), kAccepted);
    return host.last(Message::kGuestList).guest_list();
  }

  /// The first of that name, or an empty one.
  v1::Guest guest(const std::string& name) {
    const v1::GuestList list = who();
    for (const v1::Guest& one : list.guests()) {
      if (one.name() == name) return one;
    }
    return {};
  }

  std::string id_of(const std::string& name) { return std::to_string(guest(name).id()); }

  v1::Refusal::Code rename(const std::string& name, const std::string& new_name) {
    return control("rename { guest_id: " + id_of(name) + " name: '" + new_name + "' }");
  }

  v1::History history() {
    RawClient reader(sim, "reader", all_features() + "role: ROLE_COMMAND");
    reader.send("list_history { by_finish: true }");
    return reader.last(Message::kHistory).history();
  }

  SimulatedServer sim{{.host_key = kHostKey, .grace = 30s}};
  std::list<RawClient> people;
};

inline v1::Refusal::Code refusal_for(const RawClient& client) {
  return client.last(Message::kRefusal).refusal().code();
}

}  // namespace catfish::testing
