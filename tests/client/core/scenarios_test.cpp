// Runs the stories of tests/scenarios, whose README has their format, against the session.

#include <google/protobuf/util/json_util.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "common/wire/features.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {
namespace {

using namespace client;
using Json = nlohmann::json;

std::filesystem::path scenario_folder() {
  return std::filesystem::path(CATFISH_SOURCE_DIR) / "tests/scenarios";
}

template <typename Message>
Message message_from(const Json& json) {
  Message message;
  if (!google::protobuf::util::JsonStringToMessage(json.dump(), &message).ok()) {
    throw std::invalid_argument("not a valid message: " + json.dump());
  }
  return message;
}

Json json_from(const v1::ClientMessage& message) {
  std::string text;
  EXPECT_TRUE(google::protobuf::util::MessageToJsonString(message, &text).ok());
  return Json::parse(text);
}

Command command_for(const Json& step) {
  const MatchId id = step.value("id", MatchId{0});
  const bool on = step.value("on", false);
  v1::AnswerClaim answer;
  answer.set_code(static_cast<std::uint32_t>(id));
  answer.set_agree(on);
  const std::map<std::string, Command> commands = {
      {"play_anyone", command::JoinAndReady{}},
      {"join", request::join(id)},
      {"ready", command::Ready{}},
      {"play", command::Play{}},
      {"resign", v1::Resign{}},
      {"leave", v1::Leave{}},
      {"pause", request::pause(on)},
      {"enter_arena", request::with(&v1::EnterArena::set_on, on)},
      {"sit_down", v1::SitDown{}},
      {"watch", request::watch(id)},
      {"claim", request::with(&v1::ClaimSeat::set_on, on)},
      {"queue", request::with(&v1::JoinQueue::set_on, on)},
      {"answer_claim", answer},
      {"pick_cat", command::PickCat{Avatar::Ginger}},
      {"retry", command::Retry{}}};
  return commands.at(step.at("user").get<std::string>());
}

std::string word_for(const Error& error) {
  using enum ErrorCode;
  const std::map<ErrorCode, std::string> words = {{ConnectionLost, "connection lost"},
                                                  {ServerStopped, "server stopped"},
                                                  {OtherServer, "other server"},
                                                  {ServerPassword, "server password"},
                                                  {Replaced, "replaced"},
                                                  {Kicked, "kicked"},
                                                  {Banned, "banned"},
                                                  {ClassOver, "class over"},
                                                  {DoorLocked, "door locked"},
                                                  {MatchGone, "match gone"},
                                                  {MatchFull, "match full"},
                                                  {NoArena, "no arena"}};
  return words.contains(error.code) ? words.at(error.code) : describe(error);
}

/// The name in the schema of one of the state's enums, or null.
template <typename WireEnum, typename Value>
Json wire_name(std::optional<Value> value) {
  if (!value) return {};
  const auto* values = google::protobuf::GetEnumDescriptor<WireEnum>();
  return std::string(values->FindValueByNumber(static_cast<int>(*value))->name());
}

void add_queue_facts(const MatchState& match, Json& facts) {
  facts["queue"] = facts["score"] = facts["leaving"] = Json::array();
  for (const QueueEntry& entry : match.queue) facts["queue"].push_back(entry.name);
  for (const RoomScore& score : match.scores) {
    facts["score"].push_back(score.name + " " + std::to_string(score.wins));
  }
  for (const Seat seat : kSeats) {
    if (!match.seat_change || !match.seat_change->leaving[seat]) continue;
    facts["leaving"].push_back(wire_name<v1::Seat>(std::optional(wire::write(seat))));
  }
}

Json facts_of(const State& state) {
  static constexpr std::array kStatuses = {"connecting", "online", "reconnecting", "failed"};
  static constexpr std::array kPhases = {"waiting", "playing", "over"};
  Json facts = {
      {"status", kStatuses.at(static_cast<std::size_t>(state.status))},
      {"error", state.error ? Json(word_for(*state.error)) : Json()},
      {"match", nullptr},
      {"in_arena", state.arena && state.arena->has_us_in()},
      {"taken_out", state.arena ? wire_name<v1::TakenOut>(state.arena->taken_out) : Json()},
      {"class", state.class_state
                    ? wire_name<v1::ClassPhase>(std::optional(state.class_state->phase))
                    : Json()},
      {"muted", state.server.status.we_are_muted},
      {"announcement", state.server.status.announcement},
      {"saving", state.server.saving}};
  if (!state.match) return facts;
  const MatchState& match = *state.match;
  facts["match"] = match.summary.id;
  facts["phase"] = kPhases.at(static_cast<std::size_t>(match.summary.phase));
  facts["moves"] = match.view.moves;
  facts["seated"] = match.view.seat.has_value();
  facts["claim"] = match.claim ? Json(match.claim->code) : Json();
  facts["paused"] = match.summary.paused;
  facts["not_counted"] = wire_name<v1::NotCounted>(match.not_counted);
  facts["too_late_for_arena"] = match.too_late_for_arena;
  facts["actions"] = Json::array();
  for (const Action action : match.actions) {
    facts["actions"].push_back(wire_name<v1::Action>(std::optional(action)));
  }
  add_queue_facts(match, facts);
  return facts;
}

class ScenarioRunner {
 public:
  void run(const std::filesystem::path& file) {
    const Json scenario = Json::parse(std::ifstream(file));
    int number = 0;
    for (const Json& step : scenario.at("steps")) {
      SCOPED_TRACE(file.filename().string() + ", step " + std::to_string(++number));
      take_output();
      perform(step);
      if (::testing::Test::HasFailure()) return;
    }
  }

 private:
  void perform(const Json& step) {
    if (step.contains("include")) {
      return run(scenario_folder() / "parts" / (step["include"].get<std::string>() + ".json"));
    }
    if (step == Json{{"link", "up"}}) return connect();
    if (step == Json{{"link", "down"}}) return session_.disconnected({}, now_);
    if (step.contains("receive")) return receive(step["receive"]);
    if (step.contains("user")) return session_.command(command_for(step), now_);
    if (step.contains("wait_ms")) return wait(Duration(step["wait_ms"].get<int>()));
    if (step.contains("expect_sent")) return expect_sent(step["expect_sent"]);
    if (step.contains("expect")) return expect_facts(step["expect"]);
    FAIL() << "unknown step: " << step;
  }

  void connect() {
    const Time limit = now_ + std::chrono::seconds(5);
    while (!is_dialling_ && session_.deadline() <= limit) tick();
    ASSERT_TRUE(std::exchange(is_dialling_, false)) << "the session does not dial";
    session_.connected(now_, usual_peer());
  }

  void receive(const Json& json) {
    auto message = message_from<v1::ServerMessage>(json);
    if (message.has_welcome()) {
      for (const std::string& name : Features::all().names()) {
        message.mutable_welcome()->add_features(name);
      }
    }
    session_.receive(wire::frame(message), now_);
  }

  void wait(Duration time) {
    const Time end = now_ + time;
    while (session_.deadline() <= end) tick();
    now_ = end;
  }

  void tick() {
    now_ = std::max(now_, session_.deadline());
    session_.tick(now_);
    take_output();
  }

  void take_output() {
    const Output output = session_.take_output();
    is_dialling_ = output.dial || (is_dialling_ && !output.hang_up);
    wire::FrameReader reader(kMaxClientFrame);
    reader.feed(output.bytes);
    while (const auto frame = reader.next()) {
      v1::ClientMessage message;
      ASSERT_TRUE(wire::parse(*frame, message));
      if (message.has_ping()) {
        receive({{"pong", Json::object()}});
      } else if (!message.has_identify() && !message.has_follow_lobby()) {
        sent_.push_back(json_from(message));
      }
    }
  }

  void expect_sent(const Json& expected) {
    const Json sent = std::exchange(sent_, Json::array());
    ASSERT_EQ(sent.size(), expected.size()) << sent;
    for (std::size_t index = 0; index < sent.size(); ++index) {
      // The named fields have their values if writing them into the message changes nothing.
      Json patched = sent[index];
      patched.merge_patch(expected[index]);
      ASSERT_EQ(patched.size(), 1) << sent[index] << " is another kind of request";
      EXPECT_EQ(sent[index].dump(), json_from(message_from<v1::ClientMessage>(patched)).dump());
    }
  }

  void expect_facts(const Json& expected) {
    Json facts = facts_of(session_.state());
    if (expected.contains("told")) facts["told"] = take_notices();
    for (const auto& fact : expected.items()) {
      EXPECT_EQ(facts.at(fact.key()).dump(), fact.value().dump()) << fact.key();
    }
  }

  std::vector<std::string> take_notices() {
    using enum event::Left::Cause;
    std::vector<std::string> notices;
    for (const Event& event : session_.take_events()) {
      if (const auto* reported = std::get_if<event::ErrorReported>(&event)) {
        notices.push_back(word_for(reported->error));
      }
      if (const auto* news = std::get_if<event::QueueNews>(&event)) {
        static constexpr std::array kNews = {"your turn", "passed over", "place lost"};
        notices.emplace_back(kNews.at(static_cast<std::size_t>(news->kind)));
      }
      if (const auto* left = std::get_if<event::Left>(&event)) {
        if (left->cause == SeatFreed) notices.emplace_back("seat freed");
        if (left->cause == ClosedByHost) notices.emplace_back("match closed");
      }
    }
    return notices;
  }

  Rng rng_{1};
  Time now_{std::chrono::hours(1)};
  Session session_{{"Ann"}, rng_.entropy(), now_};
  bool is_dialling_ = false;
  Json sent_ = Json::array();
};

std::vector<std::string> scenario_names() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(scenario_folder())) {
    if (entry.path().extension() == ".json") names.push_back(entry.path().stem().string());
  }
  return names;
}

class Scenario : public ::testing::TestWithParam<std::string> {};

TEST_P(Scenario, IsFollowed) {
  ScenarioRunner().run(scenario_folder() / (GetParam() + ".json"));
}

INSTANTIATE_TEST_SUITE_P(Shared, Scenario, ::testing::ValuesIn(scenario_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace catfish::testing
