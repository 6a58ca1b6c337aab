#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "common/game/avatar.hpp"
#include "server/base/score.hpp"
#include "server/people/person.hpp"

namespace catfish::server {

/// Counts from 0 in each arena.
using EntrantId = std::uint32_t;

/// What outlasts a restart of someone who has entered the arena.
struct Entrant {
  Person person;
  TokenHash token;  ///< Of the connection that entered last.
  std::optional<Avatar> avatar;
  bool is_in = false;
  v1::TakenOut taken_out = v1::TAKEN_OUT_UNSPECIFIED;
  Score score;
  std::optional<Seat> last_seat;  ///< None until their first match has ended.
  EntrantId last_opponent = 0;    ///< Only with `last_seat`.
  std::int32_t seat_balance = 0;  ///< First seats less second seats.

  std::uint32_t points() const { return 2 * score.wins + score.draws; }
  /// Someone with no result is not listed once they have asked to go, or the host has removed them.
  bool has_row() const {
    return is_in || score != Score() ||
           (taken_out != v1::TAKEN_OUT_UNSPECIFIED && taken_out != v1::TAKEN_OUT_BY_HOST);
  }
};

/// The entrants of one arena, found by person and by token, and ranked.
class Entrants {
 public:
  const Entrant& operator[](EntrantId id) const { return all_.at(id); }
  /// Adds one, or replaces one.
  void set(EntrantId id, Entrant entrant);

  /// A person with an id is found under any name.
  std::optional<EntrantId> find(const Person& person) const;
  std::optional<EntrantId> find(const TokenHash& token) const;
  /// Every id is below this.
  std::size_t size() const { return all_.size(); }
  std::size_t count_in() const { return count_in_; }

  /// Those who have a row, best first.
  const std::vector<EntrantId>& ranking() const { return ranking_; }
  void write_row(EntrantId id, v1::ArenaRow& out) const;
  /// The best ones, in order.
  void write_rows(std::size_t most, google::protobuf::RepeatedPtrField<v1::ArenaRow>& out) const;

 private:
  std::vector<EntrantId>::iterator place_in_ranking(EntrantId id);
  void unlist(EntrantId id);
  void list(EntrantId id);

  std::vector<Entrant> all_;
  std::vector<EntrantId> ranking_;
  std::map<PersonKey, EntrantId> by_person_;  ///< Only those who have a row, for their tags.
  std::map<PersonKey, EntrantId> by_key_;
  std::map<TokenHash, EntrantId> by_token_;
  std::size_t count_in_ = 0;
};

}  // namespace catfish::server
