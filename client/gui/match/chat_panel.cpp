#include "client/gui/match/chat_panel.hpp"

#include <array>
#include <ranges>
#include <set>

#include "client/core/timing.hpp"
#include "client/gui/base/shaped_text.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/sound/sounds.hpp"
#include "client/gui/widgets/widgets.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kMessagesKept = 20;
constexpr TextStyle kSpeech{.size = 19};
constexpr TextStyle kSmallSpeech{.size = 16};

std::string words_of(const client::event::Said& said) {
  const auto* typed = std::get_if<std::string>(&said.words);
  return typed != nullptr ? *typed : words_for(std::get<client::Reaction>(said.words));
}

std::string with_speaker(const client::event::Said& said) {
  return said.seat ? tr("{0}: {1}", said.name, words_of(said))
                   : tr("{0} (watching): {1}", said.name, words_of(said));
}

/// The bubble stays inside `home`, where no card lies. A text that is too long for it can be read
/// whole in the chat box.
void draw_bubble(Canvas& canvas, Rect home, const client::event::Said& said, bool below) {
  const std::string text = said.seat ? words_of(said) : with_speaker(said);
  const auto* reaction = std::get_if<client::Reaction>(&said.words);
  const float beside = 24 + (reaction != nullptr ? 42.F : 0.F);
  const float wanted = canvas.text_width(text, kSpeech) + 2 + beside;
  Rect bubble = said.seat ? home.cut_left(std::min(wanted, home.width))
                          : home.cut_right(std::min(wanted, home.width));
  const bool fits = wanted <= bubble.width;
  if (said.seat) {
    const Point root{bubble.x + 36, below ? bubble.bottom() - 1 : bubble.y + 1};
    const Point tip = root + Point{-4, below ? 12.F : -12.F};
    canvas.triangles(std::array{root - Point{10, 0}, root + Point{10, 0}, tip}, theme::kPaper);
  }
  canvas.fill(bubble, theme::kPaper, 18);
  bubble = bubble.inset(12, 3);
  if (reaction != nullptr) {
    canvas.picture(art::sticker(sticker_for(*reaction)),
                   Rect::around(bubble.cut_left(36, 6).centre(), {36, 36}), {});
  }
  if (fits) {
    write(canvas, text, bubble, kSpeech);
  } else {
    write_wrapped_centred(canvas, text, bubble, kSmallSpeech);
  }
}

}  // namespace

void ChatPanel::add(const client::event::Said& said, Time now) {
  clear_draft_if_echoed(said);
  if (context_.settings.chat_muted) return;
  messages_.push_front({said, now + timing::kBubbleLasts});
  if (messages_.size() > kMessagesKept) messages_.pop_back();
  context_.speaker.play(sounds::message());
}

bool ChatPanel::has_bubble(std::optional<Seat> seat, Time now) const {
  return std::ranges::any_of(messages_, [&](const Message& message) {
    return message.said.seat == seat && now < message.fades_at;
  });
}

void ChatPanel::draw_bubbles(Canvas& canvas, const TableLayout& layout, Time now) const {
  std::set<std::optional<Seat>> speaking;
  for (const auto& [said, fades_at] : messages_) {
    if (now >= fades_at || !speaking.insert(said.seat).second) continue;
    draw_bubble(canvas,
                said.seat ? layout.sides[*said.seat].speech : layout.sides[layout.near].last_catch,
                said, said.seat == layout.near);
  }
}

void ChatPanel::show_box(Ui& ui, Rect room) {
  if (!is_open_) return;
  if (std::exchange(is_opening_, false)) ui.focus("draft");
  ui.add({.id = "chat box", .rect = room, .focusable = false});
  ui.canvas().fill(room, theme::kPaper, theme::kRadius);
  room = room.inset(6);
  Rect footer = room.cut_bottom(40, 3);
  const Rect send_button = footer.cut_right(76, 6);
  text_field(ui, footer, "draft", draft_, {.hint = tr("Say something"), .on_enter = [this] {
                                             send();
                                             closes_at_echo_ = true;
                                             is_open_ = !sent_.empty();
                                           }});
  button(ui, send_button, tr("Send"), [this] { send(); }, {.text_size = 18});
  show_messages(ui, room.inset(6, 0));
}

void ChatPanel::show_messages(Ui& ui, Rect room) {
  constexpr TextStyle kSmall{.size = 15};
  // The newest first. A message that is too high for the box has a row for each of its lines.
  std::vector<std::string> rows;
  for (const Message& message : messages_) {
    const std::string text = with_speaker(message.said);
    const auto shaped = ui.canvas().shape(text, kSmall, {room.width});
    if (shaped->height() <= room.height) {
      rows.push_back(text);
      continue;
    }
    for (const auto& line : std::views::reverse(shaped->lines()))
      rows.push_back(text::trim(line.text));
  }
  const auto scroll = [this, count = rows.size()](const Input& event) {
    const auto* wheel = std::get_if<input::Scrolled>(&event);
    const bool back = wheel != nullptr ? wheel->notches > 0 : is_press(event, Key::Up);
    if (!back && wheel == nullptr && !is_press(event, Key::Down)) return false;
    if (back && skipped_ + 1 < count) ++skipped_;
    if (!back && skipped_ > 0) --skipped_;
    return true;
  };
  if (ui.add({.id = "messages", .rect = room, .on_input = scroll}).focused) {
    focus_ring(ui.canvas(), room, 6);
  }
  for (std::size_t index = skipped_; index < rows.size(); ++index) {
    const std::string& line = rows[index];
    const float height = wrapped_height(ui.canvas(), line, room.width, kSmall);
    if (height > room.height && index > skipped_) break;
    write_wrapped(ui.canvas(), line, room.cut_bottom(std::min(height, room.height)), kSmall);
  }
}

Time ChatPanel::next_change(Time now) const {
  Time next = kNever;
  for (const Message& message : messages_) {
    if (now < message.fades_at) next = message.fades_at;
  }
  return next;
}

void ChatPanel::send() {
  skipped_ = 0;
  closes_at_echo_ = false;
  if (!sent_.empty() || text::is_blank(draft_.text())) return;
  sent_ = draft_.text();
  context_.give(client::request::say(text::trim(sent_)));
}

void ChatPanel::clear_draft_if_echoed(const client::event::Said& said) {
  const std::optional<client::MatchState>& match = context_.app.session.match;
  if (sent_.empty() || !match || said.seat != match->view.seat ||
      words_of(said) != text::printable(text::trim(sent_))) {
    return;
  }
  // The player may have typed on meanwhile.
  const std::string draft = draft_.text();
  if (draft.starts_with(sent_)) draft_.set_text(draft.substr(sent_.size()));
  sent_.clear();
  if (closes_at_echo_ && draft_.empty()) is_open_ = false;
}

}  // namespace catfish::gui
