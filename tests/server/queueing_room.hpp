#pragma once

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {

inline constexpr const char* kJoinQueue = "join_queue { on: true }";

/// Ann and Bo play match 1. What the room looks like is read from a spectator who never queues.
struct QueueingRoom : HostedServer {
  QueueingRoom() {
    ann.send(std::string("create_match { ") + kTextbookDeal + " }");
    bo.send("join_match { match_id: 1 }");
    get_ready(ann, bo);
  }

  RawClient& watch(const char* name, char device, const std::string& fields = all_features()) {
    RawClient& client = arrive(name, device, fields);
    EXPECT_EQ(client.send("watch_match { match_id: 1 }"), kAccepted);
    return client;
  }
  RawClient& queue_up(const char* name, char device = 'q') {
    RawClient& client = watch(name, device);
    EXPECT_EQ(client.send(kJoinQueue), kAccepted);
    return client;
  }
  static void get_ready(RawClient& one, RawClient& another) {
    EXPECT_EQ(one.get_ready(), kAccepted);
    EXPECT_EQ(another.get_ready(), kAccepted);
  }
  /// Ends the running match, and has both players go on from its result.
  static void beat(RawClient& winner, RawClient& loser) {
    EXPECT_EQ(loser.send("resign {}"), kAccepted);
    get_ready(winner, loser);
  }
  static void come_back(RawClient& client) { EXPECT_TRUE(client.come_back(all_features())); }

  /// The seats and then the queue, such as "Ann - | Cy* (Di)" if a seat is free, Cy has been passed
  /// over and Di is away.
  static std::string places_for(const RawClient& client) {
    std::string text;
    for (const v1::Player* player : {&summary_for(client).first(), &summary_for(client).second()}) {
      text += (player->name().empty() || player->left() ? "-" : player->name()) + " ";
    }
    text += "|";
    for (const v1::QueueEntry& one : client.view().queue()) {
      text += " " + (one.connected() ? one.name() : "(" + one.name() + ")");
      if (one.passed_over()) text += "*";
    }
    return text;
  }
  std::string places() { return places_for(onlooker()); }
  /// Such as "Ann 2-1-0, Bo 1-2-0": wins, losses and draws.
  std::string score() {
    std::string text;
    for (const v1::RoomScore& row : onlooker().view().scores()) {
      text += (text.empty() ? "" : ", ") + row.name() + " " + std::to_string(row.wins()) + "-" +
              std::to_string(row.losses()) + "-" + std::to_string(row.draws());
    }
    return text;
  }
  RawClient& onlooker() {
    if (watching == nullptr) watching = &watch("Onlooker", 'o');
    if (watching->is_closed()) come_back(*watching);
    return *watching;
  }

  RawClient& ann = arrive("Ann", 'a');
  RawClient& bo = arrive("Bo", 'b');
  RawClient* watching = nullptr;
};

}  // namespace catfish::testing
