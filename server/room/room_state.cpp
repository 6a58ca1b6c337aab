#include "server/room/room_state.hpp"

#include <algorithm>

namespace catfish::server {
namespace {

template <typename Condition>
std::optional<Seat> first_seat_where(const RoomState& room, Condition holds) {
  for (const Seat seat : kSeats) {
    if (room.players[seat] && holds(*room.players[seat])) return seat;
  }
  return std::nullopt;
}

template <typename Condition>
int count_players(const RoomState& room, Condition holds) {
  return static_cast<int>(std::ranges::count_if(
      kSeats, [&](Seat seat) { return room.players[seat] && holds(*room.players[seat]); }));
}

bool is_connected(const Member& member) {
  return member.connection.has_value();
}

}  // namespace

void Player::connect(const Visitor& visitor) {
  connection = visitor.connection;
  features = visitor.features;
  person.id = visitor.person.id;
  is_host = visitor.is_host;
}

std::optional<Seat> RoomState::free_seat() const {
  for (const Seat seat : kSeats) {
    if (!players[seat]) return seat;
  }
  return std::nullopt;
}

// The other player must be here, or they would never see the result.
std::optional<Seat> RoomState::seat_to_refill() const {
  if (!is_over() || terms.is_single_match || players_remaining() != 1 || has_someone_next())
    return std::nullopt;
  const std::optional<Seat> stays = first_seat_where(*this, [](const Player& one) {
    return one.connection && one.features.has(Feature::RefillSeat);
  });
  return stays ? std::optional(other(*stays)) : std::nullopt;
}

std::optional<Seat> RoomState::seat_to_claim(const std::string& name) const {
  if (!is_running() || terms.is_single_match) return std::nullopt;
  return first_seat_where(
      *this, [&](const Player& one) { return !one.is_present() && one.person.name == name; });
}

bool RoomState::has_current_claim() const {
  return claim && is_running() && spectators.contains(claim->claimant.connection) &&
         !players[claim->seat]->is_present();
}

std::optional<Seat> RoomState::seat_of(const TokenHash& token) const {
  return first_seat_where(
      *this, [&](const Player& one) { return one.holds_seat() && one.token == token; });
}

std::optional<Seat> RoomState::seat_of(ConnectionId connection) const {
  return first_seat_where(*this, [&](const Player& one) { return one.connection == connection; });
}

const Player* RoomState::queued(const TokenHash& token) const {
  const auto found = std::ranges::find(queue, token, &Player::token);
  return found == queue.end() ? nullptr : &*found;
}

Player* RoomState::queued(const TokenHash& token) {
  const auto found = std::ranges::find(queue, token, &Player::token);
  return found == queue.end() ? nullptr : &*found;
}

const Player* RoomState::place_holder(const TokenHash& token) const {
  const std::optional<Seat> seat = seat_of(token);
  return seat ? &*players[*seat] : queued(token);
}

std::size_t RoomState::people_waiting() const {
  return static_cast<std::size_t>(std::ranges::count_if(queue, is_connected));
}

int RoomState::players_remaining() const {
  return count_players(*this, [](const Player& one) { return !one.left; });
}

int RoomState::players_connected() const {
  return count_players(*this, is_connected);
}

bool RoomState::all_are_present() const {
  return !first_seat_where(*this, [](const Player& one) { return !one.is_present(); });
}

bool RoomState::has_computer_player() const {
  return first_seat_where(*this, [](const Player& one) { return one.is_computer(); }).has_value();
}

bool RoomState::is_ready(Seat seat) const {
  return players[seat] && (players[seat]->is_computer() ? awaits_deal() : players[seat]->ready);
}

bool RoomState::is_attended() const {
  return players_connected() > 0 || std::ranges::any_of(stood_up, is_connected) ||
         (!is_running() && people_waiting() > 0);
}

bool RoomState::is_owned_by(ConnectionId connection) const {
  const Member* earliest = nullptr;
  const auto consider = [&](const Member& member) {
    if (earliest == nullptr || member.arrival < earliest->arrival) earliest = &member;
  };
  std::ranges::for_each(stood_up, consider);
  for (const Seat seat : kSeats) {
    if (players[seat] && players[seat]->holds_seat()) consider(*players[seat]);
  }
  for (const Player& one : queue) {
    if (one.connection) consider(one);
  }
  return !terms.is_single_match && earliest != nullptr && earliest->connection == connection;
}

bool RoomState::all_have(Features needed) const {
  const auto has_them = [&](const auto& entry) { return entry.second.features.include(needed); };
  return !first_seat_where(*this, [&](const Player& one) {
    return !one.features.include(needed);
  }) && std::ranges::all_of(spectators, has_them);
}

bool RoomState::can_resume(const TokenHash& token, Features features) const {
  if (!features.allow(terms.game.rules) || !features.allow(coming_game().rules)) return false;
  const bool change_is_undealt = is_waiting() ? game_changes > 0 : next_game != nullptr;
  if (!change_is_undealt || features.has(Feature::ChangeGame)) return true;
  // The game can be changed only while everyone has the feature. So a player who sat down without
  // it did so after the last change, and already knows the new terms.
  const Player* player = place_holder(token);
  return player != nullptr && !player->features.has(Feature::ChangeGame);
}

Avatar RoomState::avatar_for(Seat seat, std::optional<Avatar> wanted) const {
  constexpr BySeat<Avatar> kUsual{Avatar::Ginger, Avatar::Grey};
  const std::optional<Player>& opponent = players[other(seat)];
  const auto is_taken = [&](Avatar avatar) { return opponent && opponent->avatar == avatar; };
  if (wanted && !is_taken(*wanted)) return *wanted;
  return kUsual[is_taken(kUsual[seat]) ? other(seat) : seat];
}

Time RoomState::turn_ends_at() const {
  if (terms.game.turn_seconds == 0 || !is_running() || pause.is_on()) return kNever;
  return match->turn_began_at + std::chrono::seconds(terms.game.turn_seconds);
}

Time RoomState::grace_ends_at(Seat seat) const {
  if (!players[seat] || players[seat]->is_present() || is_over() || pause.is_on()) return kNever;
  if (match && match->attendance[seat].auto_play == AutoPlay::Absent) return kNever;
  return players[seat]->away_since + terms.grace;
}

// A move that is held counts as made.
bool RoomState::accepts(ConnectionId connection, std::uint32_t move_number,
                        std::uint32_t choice) const {
  return is_running() && match->game.turn() == seat_of(connection) && !pause.held_choice &&
         move_number == match->game.moves() + 1 && choice < match->game.choice_count();
}

}  // namespace catfish::server
