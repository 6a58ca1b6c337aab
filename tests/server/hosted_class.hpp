#pragma once

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {

inline constexpr const char* kGatherClass =
    "gather_class { rules { move_limit: 20 } seconds: 300 turn_seconds: 1 }";

inline const v1::ClassView& class_for(const RawClient& client) {
  return client.last(Message::kClassView).class_view();
}

/// Of pupils, guests or rows.
template <typename List>
std::vector<std::string> names_in(const List& list) {
  std::vector<std::string> names;
  names.reserve(static_cast<std::size_t>(list.size()));
  for (const auto& one : list) names.push_back(one.name());
  return names;
}

/// A class that is gathering, with a big screen.
struct HostedClass : HostedServer {
  HostedClass() {
    screen.identify('s');
    screen.send("follow_board { on: true }");
    control(kGatherClass);
  }

  /// Their device's secret is the first letter of their name.
  RawClient& pupil(const std::string& name, const std::string& fields = "") {
    return arrive(name.c_str(), name[0], all_features() + fields);
  }

  /// More than the letters can give a secret to.
  void add_pupils(int count, const std::string& prefix) {
    for (int number = 0; number < count; ++number) {
      const std::string digits = std::to_string(1000 + number);
      people.emplace_back(sim, (prefix + digits).c_str(), all_features())
          .send("identify { secret: '" + digits +
                std::string(kDeviceSecretSize - digits.size(), '.') + "' }");
    }
  }

  /// Until the first pairs are seated.
  void start() {
    EXPECT_EQ(control("start_class: true"), kAccepted);
    sim.wait(5500ms);
  }

  /// For two who are seated together.
  static void beat(RawClient& winner, RawClient& loser) {
    for (RawClient* player : {&winner, &loser}) player->get_ready();
    EXPECT_EQ(loser.send("resign {}"), kAccepted);
  }

  std::vector<std::string> chips() {
    sim.wait(750ms);
    return names_in(class_for(screen).pupils());
  }

  /// The answer to anyone who asks, or their refusal.
  Message ask(const std::string& request) {
    RawClient reader(sim, "reader", "role: ROLE_COMMAND");
    reader.send(request);
    return reader.received.back();
  }

  v1::ArenaResults fetch(const std::string& fields = "") {
    return ask("fetch_arena { " + fields + " }").arena_results();
  }

  RawClient screen{sim, "screen", all_features()};
};

}  // namespace catfish::testing
