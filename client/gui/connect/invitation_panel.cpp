#include "client/gui/connect/invitation_panel.hpp"

#include <cmath>

#include "client/gui/base/translate.hpp"
#include "client/gui/widgets/qr_code.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

constexpr float kWordsHeight = 150;
constexpr float kOtherAddressHeight = 36;

std::string heading_for(Invitation::Goal goal) {
  return goal == Invitation::Goal::Watch ? tr("Scan to watch, or to play next")
                                         : tr("Scan with a phone to play");
}

}  // namespace

std::string advice_on_mobile_data() {
  return tr("If an Android phone can't open the page, turn off its mobile data.");
}

void write_whole_address(Canvas& canvas, const std::string& address, Rect box) {
  const auto write_fitted = [&](const std::vector<std::string>& lines) {
    const float height = box.height / static_cast<float>(lines.size());
    TextStyle style{std::floor(height * 0.85F), theme::kSun, Align::Centre, true};
    for (const std::string& line : lines) {
      style.size =
          std::floor(style.size * std::min(box.width / canvas.text_width(line, style), 1.F));
    }
    for (const std::string& line : lines) write(canvas, line, box.cut_top(height), style);
  };
  if (canvas.text_width(address, {.size = box.height / 2, .bold = true}) <= box.width) {
    return write_fitted({address});
  }
  const std::size_t cut = address.find(':', address.size() / 2 - 2) + 1;
  write_fitted({address.substr(0, cut), address.substr(cut)});
}

void InvitationPanel::show(Ui& ui, Rect rect, const Invitation& invitation) {
  ui.canvas().fill(rect, theme::kDeepWater, theme::kRadius);
  if (rect.width > rect.height + kWordsHeight) {
    rect = rect.inset(4);
    show_code(ui, rect.cut_left(rect.height), invitation.url);
    return show_words(ui, rect.inset(16, 0), invitation);
  }
  rect = rect.inset(14, 12);
  const float words = kWordsHeight + (invitation.addresses.size() > 1 ? kOtherAddressHeight : 0);
  const float side = std::min(rect.width, rect.height - words - 6);
  show_code(ui, Rect::around(rect.cut_top(side, 6).centre(), {side, side}), invitation.url);
  show_words(ui, rect, invitation);
}

void InvitationPanel::show_briefly(Ui& ui, Rect rect, const Invitation& invitation,
                                   const std::string& words) {
  ui.canvas().fill(rect, theme::kDeepWater, theme::kRadius);
  rect = rect.inset(4);
  if (!invitation.url.empty()) show_code(ui, rect.cut_left(rect.height), invitation.url);
  rect = rect.inset(10, 2);
  if (invitation.addresses.size() > 1) show_next_address_button(ui, rect.cut_bottom(32));
  write_whole_address(ui.canvas(), to_string(invitation.addresses.front()), rect.cut_bottom(42));
  write_wrapped_centred(ui.canvas(), words, rect,
                        {theme::kSmallText, theme::kPaper, Align::Centre});
}

bool InvitationPanel::show_if_enlarged(Ui& ui, const std::optional<Invitation>& invitation) {
  if (!invitation || invitation->url != enlarged_url_) enlarged_url_.clear();
  if (enlarged_url_.empty()) return false;

  Canvas& canvas = ui.canvas();
  const Action shrink = [this] { enlarged_url_.clear(); };
  ui.begin_modal(shrink);
  ui.add({.id = "shrink", .rect = canvas.bounds(), .press = shrink, .focusable = false});
  canvas.fill(canvas.bounds(), theme::kDeepWater, 0);
  Rect room = canvas.bounds().inset(16);
  button(ui, {room.x, room.y, 110, 44}, tr("Back"), shrink,
         {.look = Look::Glass, .id = "back from the code"});
  write_whole_address(canvas, to_string(invitation->addresses.front()), room.cut_bottom(76, 6));
  write(canvas, heading_for(invitation->goal), room.cut_top(40, 10),
        {32, theme::kPaper, Align::Centre, true});
  const float side = std::min(room.width, room.height);
  show_code(ui, Rect::around(room.centre(), {side, side}), invitation->url);
  return true;
}

void InvitationPanel::show_code(Ui& ui, Rect square, const std::string& url) {
  constexpr float kRadius = 10;
  const ControlState state = ui.add({.id = "code", .rect = square, .press = [this, url] {
                                       enlarged_url_ = enlarged_url_.empty() ? url : "";
                                     }});
  ui.canvas().fill(square, theme::kWhite, kRadius);
  // The picture's corners are square, so it keeps clear of the round ones.
  ui.canvas().picture(qr_code(url), square.inset(3), {});
  if (state.focused || state.hovered) focus_ring(ui.canvas(), square, kRadius);
}

void InvitationPanel::show_words(Ui& ui, Rect room, const Invitation& invitation) const {
  Canvas& canvas = ui.canvas();
  const bool has_others = invitation.addresses.size() > 1;
  const float other_height = has_others ? kOtherAddressHeight : 0;
  const float scale = std::min(1.F, (room.height - other_height) / kWordsHeight);
  room = Rect::around(room.centre(), {room.width, kWordsHeight * scale + other_height});
  const TextStyle small{theme::kSmallText, theme::kFoam, Align::Centre};
  write(canvas, heading_for(invitation.goal), room.cut_top(33 * scale),
        {25, theme::kPaper, Align::Centre, true});
  write(canvas, tr("on the same Wi-Fi, or type this address:"), room.cut_top(24 * scale), small);
  write_whole_address(canvas, to_string(invitation.addresses.front()), room.cut_top(50 * scale));
  const bool is_host = context_.app.has_controls() || context_.app.is_server_on_this_machine();
  write_wrapped_centred(
      canvas, is_host ? advice_on_mobile_data() : tr("The desktop game takes the same address"),
      room.cut_top(43 * scale), {15, theme::kFoam, Align::Centre});
  if (has_others) show_next_address_button(ui, room);
}

void InvitationPanel::show_next_address_button(Ui& ui, Rect room) const {
  const std::string label = tr("Try another address");
  button(ui, Rect::around(room.centre(), {button_width(ui.canvas(), label, 16), 30}), label,
         context_.gives(command::ShareNextAddress{}), {.look = Look::Glass, .text_size = 16});
}

}  // namespace catfish::gui
