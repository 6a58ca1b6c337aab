#include "server/core/history.hpp"

#include <map>

#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

constexpr std::size_t kHistoryPage = 50;

using Tags = std::map<Person, std::string>;

/// These tell people from their namesakes in the standings, and from those on this page.
Tags tags_for(const HistoryPage& page, const Store& store) {
  Tags tags;
  for (const FinishedMatch& row : page.rows) {
    for (const Seat seat : kSeats) tags.try_emplace(row.person(seat));
  }
  // Both tags are prefixes of the person's id in hex, so std::max picks the longer.
  for (auto& [person, tag] : tags) tag = std::max(store.tag_of(person), tag_among(tags, person));
  return tags;
}

void write_past_match(const FinishedMatch& finished, const Tags& tags, v1::PastMatch& out) {
  const fair::Record& record = finished.record;
  out.set_match_id(record.match_id);
  out.set_first_name(record.names.first);
  out.set_second_name(record.names.second);
  out.set_ended_at(record.ended_at);
  wire::write(record.rules, *out.mutable_rules());
  out.set_preset(record.preset);
  out.set_locked(finished.lock.is_locked());
  out.set_moves(record.moves);
  out.set_winner(wire::write(record.outcome.winner));
  out.set_reason(wire::write(record.outcome.reason));
  out.set_first_person(person_hex(finished.persons.first));
  out.set_second_person(person_hex(finished.persons.second));
  out.set_first_tag(tags.at(finished.person(Seat::First)));
  out.set_second_tag(tags.at(finished.person(Seat::Second)));
  out.set_counted(finished.counts);
  out.set_arena(finished.arena);
}

}  // namespace

void list_history(ServerState& state, Client& client, const v1::ListHistory& request) {
  const HistoryOrder order = request.by_finish() ? HistoryOrder::ByFinish : HistoryOrder::ById;
  const HistoryPage page = state.writer.store().history(order, request.before_id(), kHistoryPage);
  v1::ServerMessage message;
  v1::History& out = *message.mutable_history();
  out.set_more(page.more);
  out.set_damaged(static_cast<std::uint32_t>(page.damaged));
  if (page.damaged > 0 || request.by_finish()) out.set_next_before_id(page.last);
  const Tags tags = tags_for(page, state.writer.store());
  for (const FinishedMatch& row : page.rows) write_past_match(row, tags, *out.add_matches());
  state.clients.send(client, message);
}

void list_standings(ServerState& state, Client& client, const v1::ListStandings& request) {
  const StandingsPage page = state.writer.store().standings(request.offset(), kHistoryPage);
  v1::ServerMessage message;
  v1::Standings& out = *message.mutable_standings();
  out.set_offset(request.offset());
  out.set_more(page.more);
  out.set_damaged(static_cast<std::uint32_t>(page.damaged));
  const Guest& asker = *client.guest;
  // The store learns a new name only from the person's next result, which may never come.
  std::map<std::string, std::string> new_names;
  for (const Sanction& rename : state.renames.all()) {
    if (!rename.person().empty()) new_names[person_hex(rename.person())] = rename.new_name();
  }
  for (const v1::Standing& row : page.rows) {
    v1::Standing& added = *out.add_standings() = row;
    if (const auto renamed = new_names.find(row.person()); renamed != new_names.end()) {
      added.set_name(renamed->second);
    }
    added.set_is_you(row.person() == person_hex(asker.person.bytes()) &&
                     (!asker.person.empty() || row.name() == asker.name));
  }
  state.clients.send(client, message);
}

void fetch_record(ServerState& state, Client& client, const v1::FetchRecord& request) {
  const std::optional<FinishedMatch> finished = state.writer.finished(request.match_id());
  if (!finished) throw Refused(v1::Refusal::CODE_NO_SUCH_MATCH, "no finished match has that id");
  require_features(client.features, finished->record.rules);
  state.passwords.check(client, finished->lock, request.password(), state.now);
  v1::ServerMessage message;
  fair::write(finished->record, *message.mutable_record());
  state.clients.send(client, message);
}

}  // namespace catfish::server
