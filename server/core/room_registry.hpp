#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>

#include "server/core/views.hpp"

namespace catfish::server {

/// Owns the matches in memory, and finds them by id, by token and by what a newcomer wants.
class RoomRegistry {
 public:
  Match& add(std::unique_ptr<Match> match);
  void remove(Match& match);
  /// After any change to the match other than a move.
  void update(Match& match);
  /// Before the match takes another id.
  void unlist(const Match& match);

  Match* find(RoomId room) const;
  /// Waiting and running matches only.
  Match* find_listed(MatchId id) const;
  Match* oldest_for_anyone() const;
  Match* newest_to_watch() const;

  /// The match in which a token has a seat, or a connection that watches.
  Match* find_member(const std::string& token_hash) const;
  void add_member(const std::string& token_hash, Match& match) { members_[token_hash] = &match; }
  void remove_member(const std::string& token_hash) { members_.erase(token_hash); }

  void write_page(MatchId after_id, int count, Clocks clocks, v1::MatchList& out) const;
  std::size_t listed() const { return listed_.size(); }
  std::size_t running() const { return running_.size(); }
  const std::set<MatchId>& open() const { return open_; }

  /// `visit` may remove the match that it is given.
  template <typename Visit>
  void for_each(Visit&& visit) {
    for (auto next = rooms_.begin(); next != rooms_.end();) visit(*(next++)->second);
  }

 private:
  std::map<RoomId, std::unique_ptr<Match>> rooms_;
  std::map<MatchId, Match*> listed_;
  std::set<MatchId> open_;
  std::set<MatchId> for_anyone_;
  std::set<MatchId> running_;  ///< And not paused.
  std::unordered_map<std::string, Match*> members_;
};

}  // namespace catfish::server
