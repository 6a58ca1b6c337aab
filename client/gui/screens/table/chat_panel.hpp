#pragma once

#include <deque>

#include "client/gui/screens/screen.hpp"
#include "client/gui/screens/table/layout.hpp"
#include "client/gui/widgets/text_buffer.hpp"

namespace catfish::gui {

/// What people say at a table: bubbles for a moment, and a box to read back and to type in.
class ChatPanel {
 public:
  explicit ChatPanel(Context context) : context_(context) {}

  void add(const client::event::Said& said, Time now);
  void open() { is_opening_ = is_open_ = true; }

  bool has_bubble(Seat seat, Time now) const;
  void draw_bubbles(Canvas& canvas, const TableLayout& layout, Time now) const;
  /// Does nothing unless it is open.
  void show_box(Ui& ui);
  Time next_change(Time now) const;

 private:
  struct Remark {
    client::event::Said said;
    Time fades_at;
  };

  void send();

  Context context_;
  std::deque<Remark> remarks_;  ///< The newest first.
  TextBuffer draft_{kMaxChatLength};
  bool is_open_ = false;
  bool is_opening_ = false;
};

}  // namespace catfish::gui
