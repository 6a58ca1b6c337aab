#include "server/io/standings_table.hpp"

#include <spdlog/spdlog.h>

#include <span>
#include <tuple>

#include "common/text/utf8.hpp"

namespace catfish::server {
namespace {

constexpr std::size_t kOldRowsAtOnce = 32;

bool is_sound_standing(SQLite::Statement& row) {
  const auto is_count = [&](int index) {
    const SQLite::Column column = row.getColumn(index);
    return column.isInteger() && std::in_range<std::uint32_t>(column.getInt64());
  };
  return row.getColumn(0).isText() &&
         text::is_plain_line(row.getColumn(0).getString(), kMaxNameLength) &&
         row.getColumn(1).isBlob() && is_person_id(row.getColumn(1).getString()) && is_count(2) &&
         is_count(3) && is_count(4);
}

}  // namespace

void StandingsTable::load(std::size_t most_rows) {
  scores_.clear();
  names_.clear();
  ranked_.clear();
  damaged_ = 0;
  season_ = database_->execAndGet("SELECT max(season) FROM server").getInt64();
  has_old_rows_ = season_ > 0;
  SQLite::Statement row(*database_,
                        "SELECT name, person, wins, losses, draws FROM standings WHERE season = ?");
  for (sql::with(row, season_); row.executeStep();) {
    if (!is_sound_standing(row)) {
      ++damaged_;
      continue;
    }
    scores_.emplace_hint(
        scores_.end(), Person{row.getColumn(0).getString(), row.getColumn(1).getString()},
        Score{row.getColumn(2).getUInt(), row.getColumn(3).getUInt(), row.getColumn(4).getUInt()});
  }
  if (damaged_ > 0) spdlog::error("{} damaged rows are left out of the standings", damaged_);
  for (const Scores::value_type& entry : scores_) {
    ranked_.push_back(&entry);
    if (!entry.first.id.empty()) names_[entry.first.id] = entry.first.name;
  }
  std::ranges::sort(ranked_, ranks_above);
  // A store of format 1 had no limit, and stays whole.
  most_rows_ = std::max(most_rows, ranked_.size());
}

StandingsPage StandingsTable::page(std::size_t offset, std::size_t count) const {
  StandingsPage page{.damaged = damaged_};
  std::size_t place = offset;
  for (; place < ranked_.size() && page.rows.size() < count; ++place) {
    const auto& [person, score] = *ranked_[place];
    v1::Standing& row = page.rows.emplace_back();
    row.set_name(person.name);
    row.set_person(person_hex(person.id));
    row.set_tag(tag_of(person));
    score.write(row);
  }
  page.more = place < ranked_.size();
  return page;
}

void StandingsTable::write(const Changes& changes) {
  const bool is_reset = changes.reset_standings_after.has_value();
  unconfirmed_ = {.is_reset = is_reset, .has_old_rows = has_old_rows_ || is_reset};
  const std::int64_t season = season_ + (is_reset ? 1 : 0);
  if (is_reset) sql::with(set_season_, season).exec();
  for (const FinishedMatch& finished :
       std::span(changes.finished).subspan(changes.reset_standings_after.value_or(0))) {
    if (!finished.counts) continue;
    for (const Seat seat : kSeats) {
      follow_name(finished.person(seat));
      changed_score(finished.person(seat)).add(finished.record.outcome, seat);
    }
  }
  if (!is_reset) make_room();
  for (const Person& former : unconfirmed_.renamed) {
    sql::with(delete_, season, former.name, sql::Blob{former.id}).exec();
  }
  for (const auto& [person, score] : unconfirmed_.changed) {
    sql::with(set_, season, person.name, sql::Blob{person.id}, score.wins, score.losses,
              score.draws)
        .exec();
  }
  for (std::size_t left = kOldRowsAtOnce + unconfirmed_.changed.size();
       left > 0 && unconfirmed_.has_old_rows; --left) {
    unconfirmed_.has_old_rows = sql::with(delete_old_, season).exec() > 0;
  }
}

void StandingsTable::follow_name(const Person& person) {
  if (person.id.empty()) return;
  const auto stored = unconfirmed_.is_reset ? names_.end() : names_.find(person.id);
  std::string& name =
      unconfirmed_.names
          .try_emplace(person.id, stored != names_.end() ? stored->second : person.name)
          .first->second;
  if (name == person.name) return;
  const Person former{std::exchange(name, person.name), person.id};
  unconfirmed_.changed[person] = changed_score(former);
  unconfirmed_.changed.erase(former);
  unconfirmed_.renamed.insert(former);
}

void StandingsTable::make_room() {
  const Scores& changed = unconfirmed_.changed;
  std::size_t rows = ranked_.size();
  for (const auto& [person, score] : changed) {
    rows += scores_.contains(person) || names_.contains(person.id) ? 0U : 1U;
  }
  while (rows > most_rows_ && unconfirmed_.dropped < ranked_.size()) {
    const Person& last = ranked_[ranked_.size() - ++unconfirmed_.dropped]->first;
    sql::with(delete_, season_, last.name, sql::Blob{last.id}).exec();
    // Someone who has just played is written again, so dropping them makes no room.
    if (!changed.contains(last) && !unconfirmed_.renamed.contains(last)) --rows;
  }
}

void StandingsTable::confirm() {
  has_old_rows_ = unconfirmed_.has_old_rows;
  if (unconfirmed_.is_reset) {
    ++season_;
    ranked_.clear();
    damaged_ = 0;
    old_scores_.emplace_back(std::exchange(scores_, {}), std::exchange(names_, {}));
  }
  for (; unconfirmed_.dropped > 0; --unconfirmed_.dropped) forget(ranked_.back()->first);
  for (const Person& former : unconfirmed_.renamed) forget(former);
  for (const auto& [id, name] : unconfirmed_.names) names_[id] = name;
  for (const auto& [person, score] : unconfirmed_.changed) {
    const auto [entry, is_new] = scores_.try_emplace(person);
    if (!is_new) ranked_.erase(place_of(&*entry));
    entry->second = score;
    ranked_.insert(place_of(&*entry), &*entry);
  }
  free_some_old_scores();
}

void StandingsTable::forget(const Person& person) {
  const auto entry = scores_.find(person);
  if (entry == scores_.end()) return;
  ranked_.erase(place_of(&*entry));
  names_.erase(person.id);
  scores_.erase(entry);
}

std::vector<StandingsTable::Entry>::iterator StandingsTable::place_of(Entry entry) {
  return std::ranges::lower_bound(ranked_, entry, ranks_above);
}

void StandingsTable::free_some_old_scores() {
  for (std::size_t left = 4 * kOldRowsAtOnce + unconfirmed_.changed.size();
       left > 0 && !old_scores_.empty(); --left) {
    auto& [scores, names] = old_scores_.front();
    if (!scores.empty()) scores.erase(scores.begin());
    if (!names.empty()) names.erase(names.begin());
    if (scores.empty()) old_scores_.pop_front();
  }
}

bool StandingsTable::ranks_above(Entry one, Entry another) {
  return std::tie(another->second.wins, one->second.losses, one->first) <
         std::tie(one->second.wins, another->second.losses, another->first);
}

Score& StandingsTable::changed_score(const Person& person) {
  const auto stored = unconfirmed_.is_reset ? scores_.end() : scores_.find(person);
  return unconfirmed_.changed
      .try_emplace(person, stored != scores_.end() ? stored->second : Score())
      .first->second;
}

}  // namespace catfish::server
