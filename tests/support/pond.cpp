#include "tests/support/pond.hpp"

#include <spdlog/spdlog.h>

namespace catfish::testing {

Pond::Pond(server::Options options, std::uint64_t seed, const std::filesystem::path& file)
    : dice(seed), store(file), options_(std::move(options)) {
  spdlog::set_level(spdlog::level::off);
  start();
}

std::shared_ptr<Cable> Pond::plug(const std::string& address) {
  if (!hub_) return nullptr;
  const server::ConnectionId id = hub_->open(address, now_);
  return cables_[id] = std::make_shared<Cable>(Cable{id});
}

bool Pond::carry_up(Cable& cable, std::size_t most) {
  if (cable.server_hung_up || cable.stalled || (cable.up.empty() && !cable.client_hung_up))
    return false;
  if (cable.up.empty()) {
    cable.server_hung_up = true;
    hub_->closed(cable.id, now_);
  } else {
    hub_->receive(cable.id, std::string_view(cable.up).substr(0, most), now_);
    cable.up.erase(0, most);
  }
  return true;
}

void Pond::flush() {
  try {
    if (hub_) hub_->flush(*this);
  } catch (const Killed&) {
    kill();
  }
}

void Pond::settle() {
  for (bool busy = true; busy;) {
    busy = false;
    for (const std::shared_ptr<Cable>& cable : cables()) busy = carry_up(*cable) || busy;
    flush();
    for (Endpoint* endpoint : endpoints_) busy = endpoint->work() || busy;
  }
}

void Pond::wait(Duration length) {
  settle();
  for (const Time end = now_ + length; now_ < end;) {
    now_ = std::min(end, now_ + Duration(250));
    tick();
    settle();
  }
}

void Pond::tick() {
  if (hub_) hub_->tick(now_);
}

void Pond::kill() {
  hub_.reset();
  store.kill_at_next_commit = false;
  for (const auto& [id, cable] : std::exchange(cables_, {})) cable->server_hung_up = true;
}

void Pond::stop() {
  store.kill_at_next_commit = false;
  hub_->stop(*this, now_);
  kill();
}

void Pond::start() {
  const auto since_1970 = [this] {
    return std::chrono::microseconds(std::chrono::years(56) + now_.time_since_epoch());
  };
  hub_.emplace(options_, server::Environment{dice.entropy(), since_1970}, store, now_);
}

std::vector<std::shared_ptr<Cable>> Pond::cables() const {
  std::vector<std::shared_ptr<Cable>> all;
  all.reserve(cables_.size());
  for (const auto& [id, cable] : cables_) all.push_back(cable);
  return all;
}

void Pond::send(server::ConnectionId id, std::string_view bytes) {
  Cable& cable = *cables_.at(id);
  if (tap) tap(cable, bytes);
  cable.down += bytes;
}

void Pond::finish(server::ConnectionId id) {
  cables_.at(id)->server_hung_up = true;
  cables_.erase(id);
}

std::vector<v1::ServerMessage> messages_in(std::string_view frames) {
  wire::FrameReader reader(kMaxServerFrame);
  reader.feed(frames);
  std::vector<v1::ServerMessage> messages;
  while (const std::optional<std::string_view> frame = reader.next()) {
    if (!wire::parse(*frame, messages.emplace_back()))
      throw std::logic_error("an unparsable frame");
  }
  if (reader.broken() || reader.unread() != 0) throw std::logic_error("a broken frame");
  return messages;
}

}  // namespace catfish::testing
