#include "client/gui/host/featured_match.hpp"

#include "client/core/timing.hpp"
#include "client/gui/match/notice.hpp"
#include "client/gui/match/status_line.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/game/overloaded.hpp"

namespace catfish::gui {

void FeaturedMatch::on_event(const client::Event& event, Time now) {
  using namespace client::event;
  const auto hear = [&](const Said& said) {
    // A spectator's reaction comes with their name, which is free text too.
    const bool is_harmless = said.seat && std::holds_alternative<client::Reaction>(said.words);
    if (is_harmless || context_.app.session.server.status.text_on_screen) chat_.add(said, now);
  };
  std::visit(Overloaded{[&](const Entered& entered) { start(entered.match, false, now); },
                        [&](const Dealt& dealt) { start(dealt.match, true, now); },
                        [&](const Moved& moved) {
                          timeline_.add({moved.move, moved.caught},
                                        snapshot_of(moved.after, rules_), now);
                        },
                        hear, [](const auto&) {}},
             event);
}

void FeaturedMatch::advance(Time now, bool is_shown) {
  const std::vector<StageStart> begun = timeline_.advance(now);
  if (is_shown) play_sounds_for(context_.speaker, begun, {});
  const client::State& session = context_.app.session;
  if (session.match && session.match->ending && !timeline_.is_at_rest()) {
    result_at_ = std::min(result_at_, now + timing::kResultShownFor - timing::kResultReadFor);
    if (now >= result_at_) timeline_.jump_to(snapshot_of(session.match->view, rules_));
  }
  if (!session.match || !session.board) return;
  for (const client::BoardMatch& one : session.board->matches) {
    if (one.summary.id == session.match->summary.id) on_board_ = one.summary;
  }
}

Time FeaturedMatch::next_change(Time now) const {
  const client::State& session = context_.app.session;
  if (!timeline_.is_at_rest()) return now;
  if (!session.match || session.match->summary.phase != client::Phase::Playing) {
    return chat_.next_change(now);
  }
  return std::min({chat_.next_change(now), notice_for(session, now).changes_at,
                   next_clock_tick(*session.match, now)});
}

void FeaturedMatch::draw(Canvas& canvas, Rect room, Time now) const {
  client::State session{.status = context_.app.session.status, .match = context_.app.session.match};
  const client::Summary& summary = session.match->summary = summary_to_show();
  const BySeat<std::string> names = shown_names(summary);
  const Notice notice = notice_for(session, now);
  Scene scene{.layout = lay_out_inset_table(room, rules_.baskets),
              .options = {rules_, false, context_.settings.reduced_motion},
              .has_notice = notice.kind != Notice::Kind::None,
              .has_spectator_bubble = chat_.has_bubble(std::nullopt, now)};
  for (const Seat seat : kSeats) {
    scene.labels[seat] = {names[seat], avatar_of(summary, seat), 0,
                          summary.paused || !summary.players[seat]->connected};
  }
  if (session.match->ending && timeline_.is_at_rest()) {
    scene.outcome = session.match->ending->record.outcome;
  }
  draw_pond(canvas, scene, timeline_);
  chat_.draw_bubbles(canvas, scene.layout, now);
  draw_cards(canvas, scene, timeline_);
  if (scene.outcome) return draw_result(canvas, scene);
  draw_turn_clock(canvas, scene.layout, *session.match, now);
  if (scene.has_notice) {
    pill(canvas, scene.layout.notice.centre(), scene.layout.notice.width, notice.text,
         {.size = 26, .bold = true}, theme::kPaper);
  }
  if (!summary.paused && timeline_.stage() != Stage::Deal && timeline_.stage() <= Stage::Find) {
    draw_status(canvas, scene.layout, turn_line(timeline_.shown(), names, std::nullopt, rules_));
  }
}

void FeaturedMatch::start(const client::MatchState& match, bool dealt_now, Time now) {
  chat_.clear();
  result_at_ = kNever;
  rules_ = match.summary.rules;
  if (dealt_now) return timeline_.deal(snapshot_of(match.view, rules_), now);
  timeline_.jump_to(snapshot_of(match.view, rules_));
}

client::Summary FeaturedMatch::summary_to_show() const {
  client::Summary summary = context_.app.session.match->summary;
  for (const Seat seat : kSeats) {
    if (on_board_.id != summary.id || !on_board_.players[seat]) continue;
    summary.players[seat]->name = on_board_.players[seat]->name;
    summary.players[seat]->tag = on_board_.players[seat]->tag;
  }
  return summary;
}

void FeaturedMatch::draw_result(Canvas& canvas, const Scene& scene) const {
  const BySeat<std::string> names{scene.labels.first.name, scene.labels.second.name};
  const fair::Verdict verdict = context_.app.session.match->ending->verdict;
  Rect room =
      Rect::around(scene.layout.row.centre(), {std::min(scene.layout.row.width, 700.F), 120});
  panel(canvas, room);
  room = room.inset(20, 8);
  write(canvas, headline_for(*scene.outcome, names), room.cut_top(68),
        {54, theme::kInk, Align::Centre, true});
  write(canvas,
        is_warning(verdict) ? sentence_for(verdict)
                            : reason_for(*scene.outcome, names, timeline_.shown().basket_sizes()),
        room, {25, is_warning(verdict) ? theme::kBerry : theme::kFaintInk, Align::Centre});
}

}  // namespace catfish::gui
