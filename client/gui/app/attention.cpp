#include "client/gui/app/attention.hpp"

#include <utility>

#include "client/gui/base/translate.hpp"

namespace catfish::gui {
namespace {

using Situation = Attention::Situation;

Situation situation_in(const AppState& app, Situation before) {
  const std::optional<client::MatchState>& match = app.session.match;
  if (match && match->our_queue_entry() != nullptr) return Situation::Queued;
  if (!match || !match->view.seat) return Situation::Idle;
  const std::optional<client::Player>& we = match->summary.players[*match->view.seat];
  const std::optional<client::Player>& they = match->summary.players[other(*match->view.seat)];
  switch (match->summary.phase) {
    case client::Phase::Waiting:
      if ((before == Situation::Queued || before == Situation::Called) && !we->ready) {
        return Situation::Called;
      }
      return they ? Situation::GuestSeated : Situation::Alone;
    case client::Phase::Playing:
      return match->is_my_turn() && !app.auto_play && !(we && we->nudged) ? Situation::OurTurn
                                                                          : Situation::Playing;
    case client::Phase::Over: break;
  }
  if (match->seat_change) return Situation::Alone;
  // The opponent's seat is free for a spectator to take.
  if (they && they->left && match->summary.arena == 0) {
    const bool is_taken = app.next_match && !app.next_match->summary.has_free_seat();
    return is_taken ? Situation::GuestSeated : Situation::Alone;
  }
  return they && they->ready ? Situation::RematchOffered : Situation::Idle;
}

bool needs_attention(Situation before, Situation after) {
  if (after == before) return false;
  switch (after) {
    case Situation::GuestSeated: return before == Situation::Alone;
    case Situation::Playing: return before != Situation::OurTurn;
    case Situation::Called:
    case Situation::OurTurn:
    case Situation::RematchOffered: return true;
    default: return false;
  }
}

}  // namespace

bool Attention::update(const AppState& app) {
  const Situation before = std::exchange(situation_, situation_in(app, situation_));
  // Someone who waits in the queue may be looking away, even if this window has the focus.
  const bool calls =
      (app.in_background || situation_ == Situation::Called) && needs_attention(before, situation_);
  wanted_ = (wanted_ || calls) && app.in_background && situation_ != Situation::Idle &&
            situation_ != Situation::Alone && situation_ != Situation::Queued;
  return calls;
}

std::string Attention::reason() const {
  if (!wanted_) return "";
  switch (situation_) {
    case Situation::Called: return tr("Your turn to play");
    case Situation::GuestSeated: return tr("Someone has sat down");
    case Situation::RematchOffered: return tr("A rematch is offered");
    default: return tr("The cards are dealt");
  }
}

}  // namespace catfish::gui
