#include "tests/support/raw_client.hpp"

#include <algorithm>

#include "common/wire/features.hpp"

namespace catfish::testing {

RawClient::RawClient(SimulatedServer& sim, const std::string& address)
    : connection(sim.connect(address)), sim_(&sim), pinged_at_(sim.now()) {
  sim.attach(*this);
  sim.settle();
}

RawClient::RawClient(SimulatedServer& sim, const char* name, const std::string& fields,
                     const std::string& address)
    : RawClient(sim, address) {
  send(std::string("hello { protocol_version: 1 name: '") + name + "' " + fields + " }");
}

RawClient::~RawClient() {
  connection->client_hung_up = true;
  sim_->detach(*this);
}

v1::Refusal::Code RawClient::send(const std::string& request) {
  return send_bytes(frame_of<v1::ClientMessage>(request));
}

v1::Refusal::Code RawClient::send_bytes(const std::string& bytes) {
  const std::size_t before = count(v1::ServerMessage::kRefusal);
  connection->up += bytes;
  sim_->settle();
  if (count(v1::ServerMessage::kRefusal) == before) return v1::Refusal::CODE_UNSPECIFIED;
  return last(v1::ServerMessage::kRefusal).refusal().code();
}

v1::Refusal::Code RawClient::play(std::uint32_t choice) {
  return send("play { move_number: " + std::to_string(moves + 1) +
              " choice: " + std::to_string(choice) + " }");
}

v1::Refusal::Code RawClient::get_ready() {
  return send("ready { game_changes: " + std::to_string(view().game_changes()) + " }");
}

v1::Refusal::Code RawClient::identify(char device) {
  return send("identify { secret: '" + std::string(kDeviceSecretSize, device) + "' }");
}

void RawClient::hang_up() {
  connection->client_hung_up = true;
  sim_->settle();
}

bool RawClient::come_back(const std::string& hello_fields) {
  return reconnect(hello_fields) == v1::Refusal::CODE_UNSPECIFIED && welcome().resumed();
}

v1::Refusal::Code RawClient::reconnect(const std::string& hello_fields,
                                       const std::string& address) {
  v1::ClientMessage message;
  if (!google::protobuf::TextFormat::ParseFromString(hello_fields, message.mutable_hello()))
    throw std::logic_error(hello_fields);
  message.mutable_hello()->set_protocol_version(kProtocolVersion);
  if (message.hello().name().empty()) message.mutable_hello()->set_name("someone");
  message.mutable_hello()->set_resume_token(welcome().resume_token());
  connection = sim_->connect(address);
  return send_bytes(wire::frame(message));
}

const v1::ServerMessage& RawClient::last(v1::ServerMessage::KindCase kind) const {
  const auto found =
      std::ranges::find_if(received.rbegin(), received.rend(),
                           [&](const auto& message) { return message.kind_case() == kind; });
  return found == received.rend() ? v1::ServerMessage::default_instance() : *found;
}

std::size_t RawClient::count(v1::ServerMessage::KindCase kind) const {
  return static_cast<std::size_t>(
      std::ranges::count(received, kind, &v1::ServerMessage::kind_case));
}

bool RawClient::work() {
  if (connection->client_hung_up || connection->stalled) return false;
  for (v1::ServerMessage& message : messages_in(std::exchange(connection->down, {}))) {
    if (message.has_pong() && message.pong().nonce() == 0) continue;
    if (message.has_match_view()) {
      moves = message.match_view().moves();
      turn = message.match_view().turn();
    } else if (message.has_card_played()) {
      moves = message.card_played().move_number();
      turn = message.card_played().turn();
    }
    received.push_back(std::move(message));
  }
  if (!pings || sim_->now() - pinged_at_ < kPingInterval || welcome().resume_token().empty()) {
    return false;
  }
  pinged_at_ = sim_->now();
  static const std::string kPing = frame_of<v1::ClientMessage>("ping {}");
  connection->up += kPing;
  return true;
}

std::string all_features() {
  std::string fields;
  for (const std::string& name : Features::all().names()) fields += "features: '" + name + "' ";
  return fields;
}

Pair::Pair(SimulatedServer& sim, const std::string& terms, Start start, const std::string& password,
           const std::string& hello_fields)
    : ann(sim, "Ann", hello_fields), bo(sim, "Bo", hello_fields) {
  const std::string lock = " password: '" + password + "' }";
  ann.send("create_match { " + terms + lock);
  bo.send("join_match { " + id() + lock);
  if (start == Start::Dealt) get_ready();
}

void Pair::get_ready() {
  ann.get_ready();
  bo.get_ready();
}

void Pair::play(std::uint32_t moves) {
  for (; moves > 0 && ann.turn != v1::SEAT_UNSPECIFIED; --moves) {
    RawClient& mover = ann.turn == ann.view().your_seat() ? ann : bo;
    const std::uint32_t before = mover.moves;
    mover.play();
    if (mover.moves == before) throw std::logic_error("the move was not made");
  }
}

std::string Pair::id() const {
  return "match_id: " + std::to_string(ann.view().summary().match_id());
}

}  // namespace catfish::testing
