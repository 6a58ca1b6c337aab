#pragma once

#include "client/gui/screens/screens.hpp"

namespace catfish::gui {

/// A dialog that is only a text and a few buttons. Every answer closes it before its own action.
/// With none given there is only "OK".
std::unique_ptr<Screen> make_message(Context context, std::string title, std::string text,
                                     std::vector<Answer> answers = {});

}  // namespace catfish::gui
