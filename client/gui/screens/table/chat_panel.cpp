#include "client/gui/screens/table/chat_panel.hpp"

#include <array>
#include <set>

#include "client/gui/base/translate.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/sound/sounds.hpp"
#include "client/gui/widgets/widgets.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kRemarksKept = 20;
constexpr Duration kBubbleLasts = std::chrono::seconds(5);
constexpr TextStyle kSpeech{.size = 19};

std::string words_of(const client::event::Said& said) {
  const auto* typed = std::get_if<std::string>(&said.words);
  return typed != nullptr ? *typed : words_for(std::get<client::Reaction>(said.words));
}

std::string with_speaker(const client::event::Said& said) {
  return said.seat ? tr("{0}: {1}", said.name, words_of(said))
                   : tr("{0} (watching): {1}", said.name, words_of(said));
}

void draw_bubble(Canvas& canvas, const TableLayout& layout, const client::event::Said& said) {
  const std::string text = said.seat ? words_of(said) : with_speaker(said);
  const auto* reaction = std::get_if<client::Reaction>(&said.words);
  const float icon = reaction != nullptr ? 44 : 0;
  const bool below = said.seat == layout.near;
  const Rect home = layout.sides[below ? layout.near : other(layout.near)].speech;
  // It stops short of the middle, where the turn is shown.
  const float widest = std::min(layout.status.centre().x - home.x - 170, 340.F);
  const float width = std::min(canvas.text_width(text, kSpeech) + 2, widest);
  const float height =
      std::min(wrapped_height(canvas, text, width, kSpeech), 3 * line_height(kSpeech));
  Rect bubble{home.x, home.y + 6, width + icon + 28, height + 20};
  if (below) bubble.y = home.bottom() - 6 - bubble.height;
  if (!said.seat) bubble.x = layout.row.right() - bubble.width;

  canvas.fill(bubble.moved({0, 3}), theme::kShadow, 18);
  if (said.seat) {
    const Point root{bubble.x + 44, below ? bubble.bottom() - 1 : bubble.y + 1};
    const Point tip = root + Point{-4, below ? 14.F : -14.F};
    canvas.triangles(std::array{root - Point{10, 0}, root + Point{10, 0}, tip}, theme::kPaper);
  }
  canvas.fill(bubble, theme::kPaper, 18);
  bubble = bubble.inset(14, 10);
  if (reaction != nullptr) {
    canvas.picture(art::sticker(sticker_for(*reaction)),
                   Rect::around(bubble.cut_left(icon).centre() - Point{4, 0}, {36, 36}), {});
  }
  write_wrapped(canvas, text, bubble, kSpeech);
}

}  // namespace

void ChatPanel::add(const client::event::Said& said, Time now) {
  if (context_.settings.chat_muted) return;
  remarks_.push_front({said, now + kBubbleLasts});
  if (remarks_.size() > kRemarksKept) remarks_.pop_back();
  context_.speaker.play(sounds::message());
}

bool ChatPanel::has_bubble(Seat seat, Time now) const {
  return std::ranges::any_of(remarks_, [&](const Remark& remark) {
    return remark.said.seat == seat && now < remark.fades_at;
  });
}

void ChatPanel::draw_bubbles(Canvas& canvas, const TableLayout& layout, Time now) const {
  std::set<std::optional<Seat>> speaking;
  for (const Remark& remark : remarks_) {
    if (now < remark.fades_at && speaking.insert(remark.said.seat).second) {
      draw_bubble(canvas, layout, remark.said);
    }
  }
}

void ChatPanel::show_box(Ui& ui) {
  if (!is_open_) return;
  if (std::exchange(is_opening_, false)) ui.focus("draft");
  const auto close = [this] { is_open_ = false; };
  Rect room = dialog(ui, {640, 400}, tr("Chat"), close);
  Rect footer = room.cut_bottom(theme::kControlHeight, theme::kGap);
  text_field(ui, room.cut_bottom(theme::kControlHeight, theme::kGap), "draft", draft_,
             {.hint = tr("Say something")});
  toggle(ui, footer.cut_left(340), tr("Mute chat and reactions"), context_.settings.chat_muted);
  answer_row(ui, footer, {{tr("Close"), close}, {tr("Send"), [this] { send(); }, Look::Primary}});

  ui.canvas().fill(room, theme::kSand.faded(0.45F), 10);
  room = room.inset(12, 8);
  for (const Remark& remark : remarks_) {
    const std::string line = with_speaker(remark.said);
    const float height = wrapped_height(ui.canvas(), line, room.width, kSpeech);
    if (height > room.height) break;
    write_wrapped(ui.canvas(), line, room.cut_bottom(height, 4), kSpeech);
  }
}

Time ChatPanel::next_change(Time now) const {
  Time next = kNever;
  for (const Remark& remark : remarks_) {
    if (now < remark.fades_at) next = remark.fades_at;
  }
  return next;
}

void ChatPanel::send() {
  const std::string text = text::trim(draft_.text());
  if (!text::is_blank(text)) context_.give(client::command::Say{text});
  draft_.set_text("");
  is_open_ = false;
}

}  // namespace catfish::gui
