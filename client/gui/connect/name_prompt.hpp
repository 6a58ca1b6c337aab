#pragma once

#include "client/gui/screens/screen.hpp"
#include "client/gui/widgets/text_buffer.hpp"

namespace catfish::gui {

/// After a class, asks the next pupil at this computer for a name and an avatar, and joins the same
/// server.
class NamePrompt {
 public:
  explicit NamePrompt(Context context) : context_(context) {}

  void show(Ui& ui);

 private:
  void join();

  Context context_;
  TextBuffer name_{kMaxNameLength};
  bool is_open_ = false;
};

}  // namespace catfish::gui
