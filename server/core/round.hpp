#pragma once

#include <optional>
#include <utility>

namespace catfish::server {

/// One pass over a map, a slice in each turn of the loop. Entries may come and go in between.
template <typename Key>
class Round {
 public:
  void start() { goes_on_at_ = Key{}; }
  bool is_under_way() const { return goes_on_at_.has_value(); }

  /// `visit` may erase the entry that it is given.
  template <typename Map, typename Visit>
  void go_on(Map& map, int most, Visit&& visit) {
    if (!goes_on_at_) return;
    auto next = map.lower_bound(*std::exchange(goes_on_at_, std::nullopt));
    for (; next != map.end() && most > 0; --most) visit(*next++);
    if (next != map.end()) goes_on_at_ = next->first;
  }

 private:
  std::optional<Key> goes_on_at_;
};

/// Each costs a system call, so this many are told a piece of news in one turn of the loop.
inline constexpr int kToldInATurn = 32;

}  // namespace catfish::server
