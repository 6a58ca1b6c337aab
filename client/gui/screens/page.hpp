#pragma once

#include <string>

#include "client/gui/base/translate.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {

/// A screen that is one sheet of paper on the pond, with a title and a way back.
class Page : public Screen {
 public:
  using Screen::Screen;

  bool handle(const Input& event, Time now) override;

 protected:
  struct Sheet {
    Rect body;
    Rect footer;  ///< The part of the bottom row beside the Back button.
  };

  /// `aside` stands to the right of the title.
  Sheet sheet(Ui& ui, const std::string& title, const std::string& aside = {},
              Size most = {1100, 760});
  /// May cut buttons from the right of the title's row.
  virtual void show_header_buttons(Ui& /*ui*/, Rect& /*header*/) {}
  /// For show_header_buttons(). Does nothing unless we are the host.
  void show_host_button(Ui& ui, Rect& header) const;
  /// The same, for the button that shows the server's fingerprint. Does nothing with no server, or
  /// a private one.
  void show_link_button(Ui& ui, Rect& header) const;
  virtual bool has_back_button() const { return true; }
  virtual void go_back() { context().give(command::Back{}); }
};

inline constexpr TextStyle kNote{theme::kSmallText, theme::kFaintInk};
inline constexpr TextStyle kStrong{.bold = true};

/// A sleeping cat and a few words, for a list with nothing in it.
void show_empty_note(Canvas& canvas, Rect room, const std::string& text);

struct TwoLines {
  Rect top;
  Rect bottom;
};
TwoLines two_lines(Rect row);

/// A quiet "Details", cut from the right of `row`, for what most players never need.
void details_button(Ui& ui, Rect& row, const std::string& id, Action action);

/// Cuts a button as wide as its label from the right of `row`.
void button_at_right(Ui& ui, Rect& row, const std::string& label, Action action,
                     const ButtonOptions& options = {});

}  // namespace catfish::gui
