#include "client/gui/match/seat_card.hpp"

#include "client/gui/screens/page.hpp"
#include "client/gui/screens/pickers.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

constexpr float kAvatarPickerHeight = 54;

void show_empty_seat(Ui& ui, Rect room, Seat seat, const Context& context) {
  const client::MatchState& match = *context.app.session.match;
  Canvas& canvas = ui.canvas();
  write(canvas, tr("Free seat"), room.cut_top(30), {23, theme::kFaintInk, Align::Centre, true});
  if (match.offers(client::Action::CallCat) && !context.app.is_on_private_server()) {
    write(canvas, tr("Call a computer player"), room.cut_top(26, 2),
          {18, theme::kInk, Align::Centre});
    pick_level(ui, room.cut_top(130), match.summary.rules, std::nullopt,
               [context](Level level) { context.give(command::CallComputerPlayer{level}); });
    return;
  }
  room.cut_bottom(kAvatarPickerHeight, 4);
  const Rect last = room.cut_bottom(44);
  draw_square(canvas, art::cat(avatar_of(seat), art::Mood::Asleep), room, 0.25F);
  if (match.offers(client::Action::SitDown) &&
      (seat == Seat::First || match.summary.players.first)) {
    button(ui, last, tr("Take a seat"), context.gives(v1::SitDown{}), {.text_size = 19});
  }
}

void show_avatar_picker(Ui& ui, Rect row, Seat seat, const Context& context) {
  const client::Summary& summary = context.app.session.match->summary;
  std::optional<Avatar> taken;
  if (summary.players[other(seat)]) taken = avatar_of(summary, other(seat));
  pick_avatar(ui, row, avatar_of(summary, seat), taken, [context](Avatar avatar) {
    context.settings.avatar = avatar;
    context.give(client::command::PickCat{avatar});
  });
}

void show_taken_seat(Ui& ui, Rect room, Seat seat, const Context& context) {
  const client::MatchState& match = *context.app.session.match;
  const client::Player& player = *match.summary.players[seat];
  Canvas& canvas = ui.canvas();
  const bool is_ours = seat == match.view.seat;
  if (is_ours) show_avatar_picker(ui, room.cut_bottom(kAvatarPickerHeight, 4), seat, context);
  pill(canvas, room.cut_bottom(34).centre(), room.width,
       !player.connected ? tr("Away")
       : player.ready    ? tr("Ready")
                         : tr("Not ready yet"),
       {.size = theme::kSmallText,
        .colour = player.ready ? theme::kWhite : theme::kFaintInk,
        .bold = player.ready},
       player.ready ? theme::kLily : theme::kPaper);
  const std::string name = shown_names(match.summary)[seat];
  write(canvas, is_ours ? tr("{0} (you)", name) : name, room.cut_bottom(32),
        {22, theme::kInk, Align::Centre, true});
  const art::Mood mood = !player.connected ? art::Mood::Asleep
                         : player.ready    ? art::Mood::Happy
                                           : art::Mood::Waiting;
  draw_square(canvas, art::cat(avatar_of(match.summary, seat), mood), room);
}

}  // namespace

void show_seat_card(Ui& ui, Rect card, Seat seat, const Context& context) {
  const client::MatchState& match = *context.app.session.match;
  const std::optional<client::Player>& player = match.summary.players[seat];
  ui.canvas().fill(card, theme::kSand.faded(player ? 0.55F : 0.3F), theme::kRadius);
  Rect room = card.inset(8, 7);
  Rect top = room.cut_top(30);
  if (match.offers(client::Action::FreeSeat) && seat != match.view.seat && player &&
      !player->ready) {
    button(ui, top.cut_right(122, 4), tr("Free this seat"),
           context.gives(client::request::with(&v1::FreeSeat::set_seat, wire::write(seat))),
           {.text_size = 15, .id = "free " + std::string(to_string(seat))});
  }
  write(ui.canvas(), seat == Seat::First ? tr("Plays first") : tr("Plays second"), top.inset(4, 0),
        kNote);
  player ? show_taken_seat(ui, room, seat, context) : show_empty_seat(ui, room, seat, context);
}

}  // namespace catfish::gui
