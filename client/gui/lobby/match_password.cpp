#include "client/gui/connect/password_prompt.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

class MatchPasswordDialog final : public Dialog {
 public:
  MatchPasswordDialog(Context context, client::Command refused)
      : Dialog(context), request_(std::move(refused)) {}

  void show(Ui& ui) override {
    // Null only if the server asks for a password where none can be given.
    std::string* password = password_in(request_);
    prompt_.show(ui, sentence_for(client::Error{client::ErrorCode::MatchPassword}),
                 context().app.session.server.fingerprint,
                 password != nullptr && !password->empty(), context().gives(command::Back{}),
                 [this, password](const std::string& typed) {
                   if (password != nullptr) *password = typed;
                   context().give(command::Back{});
                   context().give(request_);
                 });
  }

 private:
  client::Command request_;
  PasswordPrompt prompt_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::MatchPassword& id) {
  return std::make_unique<MatchPasswordDialog>(context, id.refused);
}

}  // namespace catfish::gui
