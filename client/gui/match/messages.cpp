// The dialogs of a match that are only a text and a few buttons.

#include "client/gui/screens/message_dialog.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

std::string cost_of_resigning(const client::State& session) {
  if (session.match && session.match->summary.paused && session.match->summary.arena == 0) {
    return tr("The match is paused, but your opponent still wins if you resign.");
  }
  // With choices, nobody can tell how it would have ended.
  return session.match && most_choices(session.match->summary.rules) > 1
             ? tr("Your opponent wins.")
             : tr("Your opponent wins. You will see who would have won.");
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmResign& /*id*/) {
  if (context.app.is_in_arena() && !context.app.is_pupil()) {
    return make_message(context, tr("Resign?"),
                        tr("Your opponent wins. You keep your points, and get a new match unless "
                           "you leave the arena."),
                        {{tr("Keep playing"), {}},
                         {tr("Leave the arena"), context.gives(command::LeaveArena{})},
                         {tr("Resign"), context.gives(v1::Resign{}), Look::Danger}});
  }
  return make_message(
      context, tr("Resign?"), cost_of_resigning(context.app.session),
      {{tr("Keep playing"), {}}, {tr("Resign"), context.gives(v1::Resign{}), Look::Danger}});
}

std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmLeaveQueue& /*id*/) {
  return make_message(
      context, tr("Give up your place in the queue?"), "",
      {{tr("Stay"), {}},
       {tr("Leave"), context.gives(command::LeaveMatch{.is_confirmed = true}), Look::Danger}});
}

std::unique_ptr<Screen> make_screen(Context context, const screen::MatchGone& /*id*/) {
  return make_message(context, tr("The match is gone"),
                      sentence_for(client::Error{client::ErrorCode::MatchGone}));
}

std::unique_ptr<Screen> make_screen(Context context, const screen::MatchClosed& /*id*/) {
  return make_message(context, tr("The match was closed"),
                      tr("The host has closed this match. It has no result."));
}

std::unique_ptr<Screen> make_screen(Context context, const screen::DealFailed& id) {
  return make_message(context, tr("The deal did not go through"), sentence_for(id.error));
}

}  // namespace catfish::gui
