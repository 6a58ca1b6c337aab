#include "server/io/standings_table.hpp"

#include <spdlog/spdlog.h>

#include <tuple>

#include "common/text/utf8.hpp"

namespace catfish::server {
namespace {

bool is_sound_standing(SQLite::Statement& row) {
  const auto is_count = [&](int index) {
    const SQLite::Column column = row.getColumn(index);
    return column.isInteger() && std::in_range<std::uint32_t>(column.getInt64());
  };
  return row.getColumn(0).isText() &&
         text::is_plain_line(row.getColumn(0).getString(), kMaxNameLength) && is_count(1) &&
         is_count(2) && is_count(3);
}

}  // namespace

void StandingsTable::load(std::size_t most_names) {
  scores_.clear();
  ranked_.clear();
  damaged_ = 0;
  for (SQLite::Statement row(*database_, "SELECT name, wins, losses, draws FROM standings");
       row.executeStep();) {
    if (!is_sound_standing(row)) {
      ++damaged_;
      continue;
    }
    scores_.emplace_hint(
        scores_.end(), row.getColumn(0).getString(),
        Score{row.getColumn(1).getUInt(), row.getColumn(2).getUInt(), row.getColumn(3).getUInt()});
  }
  if (damaged_ > 0) spdlog::error("{} damaged rows are left out of the standings", damaged_);
  for (const Scores::value_type& entry : scores_) ranked_.push_back(&entry);
  std::ranges::sort(ranked_, ranks_above);
  // Release 1.0 had no limit, and what it stored stays whole.
  most_names_ = std::max(most_names, ranked_.size());
}

StandingsPage StandingsTable::page(std::size_t offset, std::size_t count) const {
  StandingsPage page{.damaged = damaged_};
  std::size_t place = offset;
  for (; place < ranked_.size() && page.rows.size() < count; ++place) {
    const auto& [name, score] = *ranked_[place];
    v1::Standing& row = page.rows.emplace_back();
    row.set_name(name);
    row.set_wins(score.wins);
    row.set_losses(score.losses);
    row.set_draws(score.draws);
  }
  page.more = place < ranked_.size();
  return page;
}

void StandingsTable::write(const std::map<MatchId, FinishedMatch>& results) {
  changed_.clear();
  for (const auto& [id, finished] : results) {
    const fair::Record& record = finished.record;
    if (record.preset || record.outcome.reason == EndReason::CalledOff) continue;
    for (const Seat seat : kSeats) {
      Score& score = changed_score(record.names[seat]);
      const std::optional<Seat> winner = record.outcome.winner;
      ++(!winner ? score.draws : winner == seat ? score.wins : score.losses);
    }
  }
  // A name that has just played is written again below, so dropping it makes no room.
  auto names = ranked_.size();
  for (const auto& [name, score] : changed_) names += scores_.contains(name) ? 0U : 1U;
  for (dropped_ = 0; names > most_names_ && dropped_ < ranked_.size();) {
    const std::string& last = ranked_[ranked_.size() - ++dropped_]->first;
    sql::with(delete_, last).exec();
    if (!changed_.contains(last)) --names;
  }
  for (const auto& [name, score] : changed_) {
    sql::with(set_, name, score.wins, score.losses, score.draws).exec();
  }
}

void StandingsTable::confirm() {
  for (; dropped_ > 0; --dropped_) {
    scores_.erase(scores_.find(ranked_.back()->first));
    ranked_.pop_back();
  }
  const auto place_of = [this](Entry entry) {
    return std::ranges::lower_bound(ranked_, entry, ranks_above);
  };
  for (const auto& [name, score] : std::exchange(changed_, {})) {
    const auto [entry, is_new] = scores_.try_emplace(name);
    if (!is_new) ranked_.erase(place_of(&*entry));
    entry->second = score;
    ranked_.insert(place_of(&*entry), &*entry);
  }
}

bool StandingsTable::ranks_above(Entry one, Entry another) {
  return std::tie(another->second.wins, one->second.losses, one->first) <
         std::tie(one->second.wins, another->second.losses, another->first);
}

StandingsTable::Score& StandingsTable::changed_score(const std::string& name) {
  const auto stored = scores_.find(name);
  return changed_.try_emplace(name, stored != scores_.end() ? stored->second : Score())
      .first->second;
}

}  // namespace catfish::server
