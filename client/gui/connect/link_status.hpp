#pragma once

#include <string>

#include "client/gui/screens/screen.hpp"

/// The padlock that leads to the server's fingerprint. The buttons open screen::LinkDetails.
namespace catfish::gui {

/// A padlock and a word, cut from the right of `header`.
void show_link_label(Ui& ui, Rect& header, const Context& context);
/// The padlock alone, cut from the right of `bar`.
void show_link_icon(Ui& ui, Rect& bar, const Context& context);

/// A caption and a fingerprint in large type, on one line.
void draw_fingerprint(Canvas& canvas, Rect row, const std::string& caption,
                      const std::string& fingerprint);

}  // namespace catfish::gui
