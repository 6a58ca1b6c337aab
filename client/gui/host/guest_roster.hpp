#pragma once

#include <optional>
#include <vector>

#include "client/core/event.hpp"

namespace catfish::gui {

/// Whether their link is down while a match or the arena waits for them.
inline bool is_cut_off(const client::Guest& guest) {
  return !guest.connected && (guest.match_id != 0 || guest.in_arena);
}

/// Who is here, with the bans, the mutes and the latest chat. The server sends them only on
/// request, so this asks each second. It shows a list once all its pages have come.
class GuestRoster {
 public:
  /// Returns the request for the next page, if there is one.
  std::optional<v1::ListGuests> take(const client::event::GuestsListed& page);
  /// Whether to ask for the first page now.
  bool is_due(Time now);
  void ask_soon() { ask_at_ = {}; }
  Time next_change() const { return ask_at_; }

  /// Those who are idle or cut off come first, and those who have gone last. Each part is by name.
  const std::vector<client::Guest>& guests() const { return shown_.guests; }
  const std::vector<client::Sanction>& bans() const { return shown_.bans; }
  const std::vector<client::Sanction>& mutes() const { return shown_.mutes; }
  const std::vector<client::ChatLine>& chat() const { return shown_.chat; }
  /// Null if they have gone.
  const client::Guest* find(client::GuestId id) const;

 private:
  client::event::GuestsListed shown_;
  client::event::GuestsListed coming_;
  Time ask_at_{};
};

}  // namespace catfish::gui
