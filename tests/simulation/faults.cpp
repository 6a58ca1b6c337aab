#include "tests/simulation/faults.hpp"

#include "common/wire/features.hpp"
#include "tests/simulation/demand.hpp"

namespace catfish::testing {

using namespace std::chrono_literals;

Faults::Faults(SimulatedServer& sim, MatchAuditor& matches) : sim_(&sim), matches_(&matches) {}

void Faults::carry_to(SimulatedClient& client) {
  client.carry_down(some_bytes());
  client.obey();
}

void Faults::run_the_server() {
  for (const std::shared_ptr<SimulatedConnection>& connection : sim_->connections()) {
    if (rng().one_in(2)) sim_->carry_up(*connection, some_bytes());
  }
  if (rng().one_in(2)) sim_->flush();
  if (rng().one_in(6)) {
    sim_->skip(Duration(rng()(700)));
    sim_->tick();
  }
  if (!sim_->is_up() && rng().one_in(15)) start_the_server();
}

void Faults::cut_link(SimulatedClient& client) {
  client.session->disconnected({}, sim_->now());
}

void Faults::stall_or_free_link(SimulatedClient& client) {
  if (client.connection) client.connection->stalled = !client.connection->stalled;
}

void Faults::pose_as_the_server(SimulatedClient& client) {
  // Nothing protects a first meeting, and a session that has failed waits for its user.
  const client::State& state = client.state();
  if (state.server.id.empty() || state.status == client::Status::Failed) return;
  client::Peer impostor{std::string(64, '2'), usual_peer().addresses};
  impostor.on_this_machine = rng().one_in(2);
  const std::string id = rng().one_in(3) ? "another" : state.server.id;
  v1::ServerMessage answer;
  if (rng().one_in(2)) {
    answer.mutable_welcome()->set_server_id(id);
    for (const std::string& name : Features::all().names())
      answer.mutable_welcome()->add_features(name);
  } else {
    answer.mutable_refusal()->set_code(v1::Refusal::CODE_WRONG_PASSWORD);
    answer.mutable_refusal()->set_server_id(id);
  }
  wire::FrameReader reader(kMaxClientFrame);
  reader.feed(client.reach(impostor, answer));
  while (const std::optional<std::string_view> frame = reader.next()) {
    v1::ClientMessage sent;
    demand(wire::parse(*frame, sent) && sent.has_hello() && sent.hello().password().empty() &&
               sent.hello().resume_token().empty() && sent.hello().host_key().empty(),
           "no secret and no request reaches another key");
  }
  demand(state.error && (is_key_question(state.error->code) ||
                         state.error->code == client::ErrorCode::OtherServer),
         "the user is told of another key");
  client.session->command(client::command::Retry{}, sim_->now());
}

void Faults::disturb_the_server() {
  if (!sim_->is_up()) return;
  // A crash while the disk is full may lose moves, as the manual says, so the two never meet here.
  if (sim_->store.is_full || rng().one_in(5)) {
    sim_->store.is_full = !sim_->store.is_full;
    sim_->store.kill_at_next_commit = false;
    if (sim_->store.is_full) return;
    sim_->skip(1s);
    sim_->tick();
    return sim_->flush();
  }
  switch (rng()(4)) {
    case 0: return sim_->kill();
    case 1: return sim_->stop();
    case 2: sim_->store.kill_at_next_commit = true; return;
    default: return sim_->skip(Duration(10'000 + rng()(60'000)));
  }
}

void Faults::guess_the_server_password() {
  const std::shared_ptr<SimulatedConnection> connection = sim_->connect();
  if (!connection) return;
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(kProtocolVersion);
  message.mutable_hello()->set_name("guesser");
  message.mutable_hello()->set_password("cod");
  connection->up = wire::frame(message);
}

void Faults::end_all() {
  sim_->store.is_full = sim_->store.kill_at_next_commit = false;
  if (!sim_->is_up()) start_the_server();
}

void Faults::start_the_server() {
  matches_->note_restart();
  sim_->start();
}

}  // namespace catfish::testing
