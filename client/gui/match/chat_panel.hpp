#pragma once

#include <deque>

#include "client/gui/match/layout.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/widgets/text_buffer.hpp"

namespace catfish::gui {

/// What people say at a table: bubbles for a moment, and a box to read back and to type in.
/// The box has a place of its own, so play goes on beside it.
class ChatPanel {
 public:
  explicit ChatPanel(Context context) : context_(context) {}

  void add(const client::event::Said& said, Time now);

  /// The line that was sent has been refused or lost, so it may be sent again.
  void stop_waiting_for_echo() { sent_.clear(); }
  void clear() { messages_.clear(); }
  void open_or_close() { is_opening_ = is_open_ = !is_open_; }
  bool is_open() const { return is_open_; }

  /// With no seat: from any spectator.
  bool has_bubble(std::optional<Seat> seat, Time now) const;
  void draw_bubbles(Canvas& canvas, const TableLayout& layout, Time now) const;
  /// Does nothing unless it is open.
  void show_box(Ui& ui, Rect room);
  Time next_change(Time now) const;

 private:
  struct Message {
    client::event::Said said;
    Time fades_at;
  };

  void show_messages(Ui& ui, Rect room);
  void send();
  void clear_draft_if_echoed(const client::event::Said& said);

  Context context_;
  std::deque<Message> messages_;  ///< The newest first.
  std::size_t skipped_ = 0;       ///< How many rows the box is scrolled back past.
  TextBuffer draft_{kMaxChatLength};
  std::string sent_;  ///< It stays in the draft until the server has echoed it.
  bool closes_at_echo_ = false;
  bool is_open_ = false;
  bool is_opening_ = false;
};

}  // namespace catfish::gui
