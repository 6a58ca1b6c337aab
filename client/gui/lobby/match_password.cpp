#include "client/gui/connect/password_prompt.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

class MatchPasswordDialog final : public Screen {
 public:
  MatchPasswordDialog(Context context, client::Command refused)
      : context_(context), request_(std::move(refused)) {}

  bool is_dialog() const override { return true; }

  void show(Ui& ui) override {
    // Null only if the server asks for a password where none can be given.
    std::string* password = password_in(request_);
    prompt_.show(ui, sentence_for(client::Error{client::ErrorCode::MatchPassword}),
                 context_.app.session.server.fingerprint, password != nullptr && !password->empty(),
                 context_.gives(command::Back{}), [this, password](const std::string& typed) {
                   if (password != nullptr) *password = typed;
                   context_.give(command::Back{});
                   context_.give(request_);
                 });
  }

 private:
  Context context_;
  client::Command request_;
  PasswordPrompt prompt_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::MatchPassword& id) {
  return std::make_unique<MatchPasswordDialog>(context, id.refused);
}

}  // namespace catfish::gui
