#pragma once

#include <functional>
#include <string>

#include "client/gui/widgets/widgets.hpp"
#include "common/wire/limits.hpp"

namespace catfish::gui {

/// A dialog with one field, which has the focus as soon as it appears.
class PasswordPrompt {
 public:
  void show(Ui& ui, const std::string& title, bool was_wrong, const Action& cancel,
            const std::function<void(const std::string&)>& use);

 private:
  TextBuffer password_{kMaxPasswordLength};
  bool is_open_ = false;
};

}  // namespace catfish::gui
