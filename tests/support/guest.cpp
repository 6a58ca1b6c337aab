#include "tests/support/guest.hpp"

namespace catfish::testing {

std::vector<client::ErrorCode> errors_in(const std::vector<client::Event>& events) {
  std::vector<client::ErrorCode> errors;
  for (const auto& reported : only<client::event::ErrorReported>(events)) {
    errors.push_back(reported.error.code);
  }
  return errors;
}

Guest::Guest(Pond& pond, client::SessionOptions options, std::unique_ptr<client::Agent> its_agent)
    : agent(std::move(its_agent)), pond_(&pond), options_(std::move(options)) {
  session.emplace(options_, pond.dice.entropy(), pond.now());
  pond.attach(*this);
  pond.settle();
}

Guest::~Guest() {
  unplug();
  pond_->detach(*this);
}

void Guest::command(const client::Command& command) {
  session->command(command, pond_->now());
  pond_->settle();
}

void Guest::restart() {
  unplug();
  options_.resume = session->credentials();
  session.emplace(options_, pond_->dice.entropy(), pond_->now());
}

bool Guest::work() {
  const bool heard = carry_down();
  return obey() || heard;
}

bool Guest::carry_down(std::size_t most) {
  if (!cable || cable->stalled || (cable->down.empty() && !cable->server_hung_up)) return false;
  if (cable->down.empty()) {
    session->disconnected({client::ErrorCode::ConnectionLost}, pond_->now());
  } else {
    session->receive(std::string_view(cable->down).substr(0, most), pond_->now());
    cable->down.erase(0, most);
  }
  return true;
}

bool Guest::obey() {
  const Time now = pond_->now();
  if (now >= session->deadline()) session->tick(now);
  const std::vector<client::Event> fresh = session->take_events();
  events.insert(events.end(), fresh.begin(), fresh.end());
  for (const client::Command& command :
       agent ? agent->decide(state(), fresh, now) : std::vector<client::Command>()) {
    session->command(command, now);
  }
  const client::Output output = session->take_output();
  if (output.hang_up) unplug();
  if (cable) cable->up += output.bytes;
  if (output.dial) {
    cable = pond_->plug();
    cable ? session->connected(now)
          : session->disconnected({client::ErrorCode::NobodyListening}, now);
  }
  return output.hang_up || output.dial || !output.bytes.empty();
}

void Guest::unplug() {
  if (cable) cable->client_hung_up = true;
  cable.reset();
}

}  // namespace catfish::testing
