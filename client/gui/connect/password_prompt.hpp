#pragma once

#include <functional>
#include <string>

#include "client/gui/widgets/widgets.hpp"
#include "common/wire/limits.hpp"

namespace catfish::gui {

/// A dialog with one field, which has the focus as soon as it appears. It shows the fingerprint of
/// the server that will get the password.
class PasswordPrompt {
 public:
  explicit PasswordPrompt(const std::string& offered = "")
      : password_(kMaxPasswordLength, offered) {}

  void show(Ui& ui, const std::string& title, const std::string& fingerprint, bool was_wrong,
            const Action& cancel, const std::function<void(const std::string&)>& use);

 private:
  TextBuffer password_;
  bool is_open_ = false;
};

}  // namespace catfish::gui
