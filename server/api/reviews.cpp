#include "server/api/reviews.hpp"

#include <cmath>

#include "common/wire/convert.hpp"
#include "server/api/services.hpp"
#include "server/base/refused.hpp"

namespace catfish::server {
namespace {

void write_highlights(const Highlights& highlights, v1::Review& out) {
  out.mutable_leads()->Add(highlights.leads.begin(), highlights.leads.end());
  if (!highlights.biggest_catch) return;
  const auto& [move, caught] = *highlights.biggest_catch;
  v1::Review::Catch& biggest = *out.mutable_biggest_catch();
  biggest.set_move_number(move.number);
  biggest.set_seat(wire::write(move.seat));
  wire::write(caught, *biggest.mutable_cards());
}

void write_costly_move(const CostlyMove& move, v1::Review::CostlyMove& out) {
  out.set_move_number(move.number);
  out.set_seat(wire::write(move.seat));
  wire::write(move.laid, *out.mutable_laid());
  wire::write(move.better, *out.mutable_better());
  out.set_cost(static_cast<std::uint32_t>(std::lround(move.cost)));
}

}  // namespace

void Reviews::ask(Connection& connection, MatchId match) {
  const std::optional<Subject> subject = subject_for(&connection, match);
  if (!subject) throw Refused(v1::Refusal::CODE_WRONG_STATE, "you are not at that match's result");
  if (send_if_known(connection, subject->key)) return;
  if (!asked_for_.contains(connection.id)) {
    // Each connection has one place, so only those that have hung up since can fill the list.
    if (askers_.size() >= services_->options.max_connections) {
      throw Refused(v1::Refusal::CODE_UNAVAILABLE, "too many reviews are waiting; ask again later");
    }
    if (askers_.empty()) schedule();
    askers_.push_back(connection.id);
  }
  asked_for_[connection.id] = match;
}

std::optional<Reviews::Subject> Reviews::subject_for(const Connection* connection,
                                                     MatchId match) const {
  if (connection == nullptr || connection->is_closing || !connection->room) return std::nullopt;
  const RoomState* room = services_->lobby.find(*connection->room);
  if (room == nullptr || room->match_id != match || !room->is_over()) return std::nullopt;
  Subject subject;
  subject.game = &room->match->game;
  subject.key.first = match;
  if (most_choices(subject.game->rules()) > 1) subject.key.second = room->seat_of(connection->id);
  return subject;
}

bool Reviews::send_if_known(Connection& connection, const Key& key) {
  const auto known = frames_.find(key);
  if (known == frames_.end()) return false;
  services_->connections.send(connection, known->second);
  return true;
}

void Reviews::schedule() {
  const auto step = [this] {
    work_ ? go_on_with(*work_) : serve_next_asker();
    if (!askers_.empty()) schedule();
  };
  services_->work.add(step, limits::kJobsPerTurn);
}

void Reviews::serve_next_asker() {
  const ConnectionId id = askers_.front();
  Connection* connection = services_->connections.find(id);
  const std::optional<Subject> subject = subject_for(connection, asked_for_.at(id));
  if (subject && !send_if_known(*connection, subject->key)) {
    work_.emplace(*subject);
    return;
  }
  askers_.pop_front();
  asked_for_.erase(id);
}

void Reviews::go_on_with(Work& work) {
  if (!work.highlights.is_done()) return work.highlights.step();
  if (!work.costliest.is_done()) return work.costliest.step();
  v1::ServerMessage message;
  v1::Review& review = *message.mutable_review();
  review.set_match_id(work.key.first);
  write_highlights(work.highlights.result(), review);
  if (const std::optional<CostlyMove> costly = work.costliest.result()) {
    write_costly_move(*costly, *review.mutable_costliest_move());
  }
  frames_[work.key] = wire::frame(message);
  oldest_first_.push_back(work.key);
  if (oldest_first_.size() > limits::kReviewsKept) {
    frames_.erase(oldest_first_.front());
    oldest_first_.pop_front();
  }
  work_.reset();
}

}  // namespace catfish::server
