#pragma once

#include <cstdint>
#include <optional>

#include "client/core/event.hpp"

namespace catfish::client {

/// Follows our place in a room's queue from view to view, to tell the user what became of it.
class QueuePlace {
 public:
  std::optional<event::QueueNews> on_view(const MatchState& match);
  /// Call it for each request that is sent, since a place that we gave up is no news.
  void on_sent(const Command& request);
  /// Whether we are in the queue, or in a seat from it and not ready yet.
  bool is_held() const { return place_ != Place::None; }

 private:
  enum class Place : std::uint8_t { None, Waiting, PassedOver, Seated };

  Place place_in(const MatchState& match) const;

  Place place_ = Place::None;
  bool gave_it_up_ = false;
};

}  // namespace catfish::client
