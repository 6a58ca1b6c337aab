#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "client/gui/base/text_layout.hpp"
#include "client/gui/widgets/text_buffer.hpp"
#include "client/gui/widgets/ui.hpp"

/// Each widget draws itself and adds its Control. Whatever it is given by reference must live
/// until the next showing, so pass members. A control's id is its label unless one is given.
namespace catfish::gui {

enum class Look : std::uint8_t {
  Plain,    ///< Beige, for a panel or for water.
  Primary,  ///< Orange, for the one thing to press next.
  Danger,
  Glass,  ///< Translucent, for the edges of the pond.
};

struct ButtonOptions {
  Look look = Look::Plain;
  bool enabled = true;
  bool is_default = false;  ///< See Control::is_default.
  float text_size = theme::kBodyText;
  std::string id;
};

ControlState button(Ui& ui, Rect rect, const std::string& label, Action action,
                    const ButtonOptions& options = {});
/// A translucent button, with its name in a tip above it.
void icon_button(Ui& ui, Rect rect, const Picture& icon, const std::string& name, Action action);
/// The width that fits the label.
float button_width(const Canvas& canvas, const std::string& label,
                   float text_size = theme::kBodyText);

/// A switch with its label to the right.
void toggle(Ui& ui, Rect rect, const std::string& label, bool& value);
/// For a value that is not a bool which the screen can change itself.
void toggle(Ui& ui, Rect rect, const std::string& label, bool value, Action flip,
            Colour ink = theme::kInk);

/// Side by side, one of them chosen.
void choice(Ui& ui, Rect rect, const std::string& id, const std::vector<std::string>& labels,
            std::size_t chosen, const std::function<void(std::size_t)>& choose);

struct Range {
  int least = 0;
  int most = 100;
  int step = 1;  ///< Of an arrow key.
};

void slider(Ui& ui, Rect rect, const std::string& id, int value, Range range,
            const std::function<void(int)>& change);

/// A slider's input alone, for one that draws itself. The range lies along `track`.
ControlState add_slider(Ui& ui, Rect rect, Rect track, const std::string& id, int value,
                        Range range, const std::function<void(int)>& change);

struct FieldOptions {
  std::string hint;  ///< Shown while empty.
  bool secret = false;
  Action on_enter;
  Action on_change;
};

/// Esc leaves the field.
void text_field(Ui& ui, Rect rect, const std::string& id, TextBuffer& buffer,
                const FieldOptions& options = {});

inline constexpr float kRowGap = 8;
inline constexpr float kScrollBar = 14;
/// How much narrower a list's rows are while it has a scroll bar.
inline constexpr float kRoomForTheBar = kScrollBar + kRowGap;

/// Shows as many rows as fit from `first`, with a scroll bar; the wheel and the keys move it.
void list(Ui& ui, Rect rect, const std::string& id, std::size_t count, float row_height,
          std::size_t& first, const std::function<void(std::size_t, Rect)>& show_row);

/// The background of a row that can be pressed.
void row_button(Ui& ui, Rect rect, const std::string& id, Action action,
                Colour face = theme::kSand);

void panel(Canvas& canvas, Rect rect);
/// Draws a square picture as large as fits, in the middle of `room`.
void draw_square(Canvas& canvas, const Picture& picture, Rect room, float opacity = 1);
/// A small label, cut from the right of `row`.
void badge(Canvas& canvas, Rect& row, const std::string& label, Colour colour);
/// One line on a rounded patch that fits it.
void pill(Canvas& canvas, Point centre, float widest, const std::string& line,
          const TextStyle& style, Colour colour);
void focus_ring(Canvas& canvas, Rect rect, float radius);

/// A modal panel over a dimmed screen. Returns the room under its title, of the size asked for.
Rect dialog(Ui& ui, Size room, const std::string& title, Action dismiss);

struct Answer {
  std::string label;
  Action action;
  Look look = Look::Plain;  ///< Enter gives the Primary one.
  bool enabled = true;
};

/// Buttons side by side, at the right of `row`.
void answer_row(Ui& ui, Rect row, const std::vector<Answer>& answers);

/// A dialog with a text and a row of buttons. Esc gives the first answer. Returns a free strip
/// of `extra_height` between the two.
Rect question_dialog(Ui& ui, const std::string& title, const std::string& text,
                     const std::vector<Answer>& answers, float extra_height = 0);

}  // namespace catfish::gui
