#include "client/gui/replay/advice.hpp"

#include <cmath>

#include "client/gui/art/art.hpp"
#include "client/gui/base/text_layout.hpp"
#include "client/gui/base/translate.hpp"
#include "common/os/detached_thread.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kAdvicePollInterval{100};

std::string card_in_words(Card card) {
  if (card.rank == kJoker) return tr("joker");
  return card.suit == Suit::None ? rank_name(card.rank) : to_string(card);
}

}  // namespace

Advice::Advice(const fair::Record& record, std::optional<Seat> seat) {
  if (most_choices(record.rules) == 1) return;
  Game game = replay_of(record);
  game.play_until(record.moves);
  std::packaged_task<std::optional<CostlyMove>()> task(
      [game = std::move(game), seat] { return costliest_move(game, seat); });
  answer_ = task.get_future();
  // The task owns all that it uses, so it may outlive the screen.
  os::run_detached(std::move(task));
}

void Advice::collect() {
  if (!is_ready() && answer_.wait_for(Duration(0)) == std::future_status::ready) {
    costliest_ = answer_.get();
  }
}

Time Advice::next_check(Time now) const {
  return is_ready() ? kNever : now + kAdvicePollInterval;
}

void draw_advice(Canvas& canvas, Rect room, const CostlyMove& move,
                 const BySeat<std::string>& names) {
  canvas.fill(room, theme::kPaper, theme::kRadius);
  room = room.inset(8, 2);
  canvas.picture(art::cat(Avatar::Tiger, art::Mood::Waiting), room.cut_left(room.height, 8), {});
  write(canvas,
        tr("{0} laid {1}. The tiger would have laid {2}.", names[move.seat],
           card_in_words(move.laid), card_in_words(move.better)),
        room.cut_top(27), {.size = 19, .bold = true});
  write(canvas,
        trn("That cost about {0} card.", "That cost about {0} cards.",
            static_cast<std::uint64_t>(std::lround(move.cost))),
        room, {15, theme::kFaintInk});
}

}  // namespace catfish::gui
