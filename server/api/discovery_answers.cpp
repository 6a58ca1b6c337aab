#include "server/api/discovery_answers.hpp"

#include "common/wire/datagram.hpp"

namespace catfish::server {

std::optional<std::string> DiscoveryAnswers::answer(std::string_view datagram,
                                                    const std::string& sender, Time now) {
  const std::optional<v1::Search> search = wire::read_search(datagram);
  if (!search) return std::nullopt;
  v1::Announcement announcement = hub_->search_answer();
  announcement.set_nonce(search->nonce());
  announcement.set_port(tcp_port_);
  std::string reply = wire::announcement_datagram(announcement);
  if (reply.size() > datagram.size() || !may_answer(sender, now)) return std::nullopt;
  return reply;
}

bool DiscoveryAnswers::may_answer(const std::string& sender, Time now) {
  if (now >= forget_at_) {
    by_sender_.clear();
    forget_at_ = now + std::chrono::seconds(10);
  }
  // In this order one noisy sender can't use up the others' share, nor many of them fill the map.
  if (now < overall_.available_at()) return false;
  RateLimiter& own =
      by_sender_.try_emplace(sender, limits::kSearchAnswersToAnAddress).first->second;
  return own.take(now) && overall_.take(now);
}

}  // namespace catfish::server
