#include "client/gui/connect/invitation.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/qr_code.hpp"

namespace catfish::gui {
namespace {

/// This window may be on the projector, so the code comes only after a warning, and goes as soon as
/// it has been used.
class HostLinkDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  void on_event(const client::Event& event, Time /*now*/) override {
    const auto* done = std::get_if<client::event::ControlDone>(&event);
    if (done != nullptr && done->control.has_make_link()) secret_ = done->link_secret;
    if (std::holds_alternative<client::event::ErrorReported>(event)) is_asked_for_ = false;
  }

  void advance(Time /*now*/) override {
    if (secret_.empty()) return;
    was_used_ = status().host_browsers > browsers_before_;
    // The status that tells of the new link may come after its secret.
    was_open_ = was_open_ || status().has_open_link;
    if (!was_used_ && (status().has_open_link || !was_open_)) return;
    secret_.clear();
    is_asked_for_ = was_open_ = false;
  }

  void show(Ui& ui) override {
    const std::optional<Invitation> invitation = invitation_to(context().app);
    if (was_used_ && status().host_browsers > 0) {
      question_dialog(ui, tr("A phone is now the host"),
                      tr("If it is not your phone, sign it out at once."),
                      {{tr("OK"), context().gives(command::Back{}), Look::Primary}, sign_out()});
    } else if (secret_.empty() || !invitation || invitation->url.empty()) {
      show_warning(ui, invitation && !invitation->url.empty());
    } else if (is_hidden_) {
      question_dialog(
          ui, tr("The code still works"),
          tr("If someone may have a photo of it, sign out. That also signs out your own phone."),
          {{tr("OK"), context().gives(command::Back{})}, sign_out()});
    } else {
      show_code(ui, net::page_url(invitation->addresses.front()) + "host#" + secret_);
    }
  }

 private:
  const client::ServerStatus& status() const { return context().app.session.server.status; }

  Answer sign_out() const {
    return {tr("Sign out"),
            context().gives(client::request::with(&v1::HostCommand::set_sign_out_browsers, true)),
            Look::Danger};
  }

  void show_warning(Ui& ui, bool is_reachable) {
    std::string text =
        is_reachable
            ? tr("You get a code that opens the host's controls on your phone. Whoever "
                 "scans it first is the host, so hide the projector's picture before you "
                 "show it.")
            : tr("A phone can't reach this server. It needs a network and the game's page.");
    std::vector<Answer> answers = {{tr("Back"), context().gives(command::Back{})}};
    if (status().host_browsers > 0) {
      text += "\n\n" + trn("{0} browser is signed in as the host.",
                           "{0} browsers are signed in as the host.", status().host_browsers);
      answers.push_back(sign_out());
    }
    answers.push_back(
        {tr("Show the code"), [this] { ask(); }, Look::Primary, is_reachable && !is_asked_for_});
    question_dialog(ui, tr("Use my phone"), text, answers);
  }

  void show_code(Ui& ui, const std::string& url) {
    const Action cancel = [this] { withdraw(); };
    Rect room = dialog(ui, {620, 260}, tr("Scan this with your own phone"), cancel);
    ui.canvas().picture(qr_code(url), room.cut_left(room.height, 20), {});
    answer_row(ui, room.cut_bottom(theme::kControlHeight, 8), {{tr("Cancel"), cancel}});
    room.cut_top(write_wrapped(ui.canvas(), tr("Whoever scans it is the host."), room,
                               {24, theme::kBerry, Align::Left, true}),
                 10);
    write_wrapped(ui.canvas(), tr("It works once, within five minutes."), room);
  }

  void ask() {
    is_asked_for_ = true;
    was_used_ = is_hidden_ = false;
    browsers_before_ = status().host_browsers;
    context().give(client::request::with(&v1::HostCommand::set_make_link, true));
  }

  /// Someone may have a photo of the code, and only signing out cancels it. That also signs out the
  /// host's browsers, so if there are any, we ask the host first.
  void withdraw() {
    is_hidden_ = true;
    if (status().host_browsers > 0) return;
    sign_out().action();
    context().give(command::Back{});
  }

  std::string secret_;  ///< While its link works.
  std::uint32_t browsers_before_ = 0;
  bool is_asked_for_ = false;
  bool is_hidden_ = false;
  bool was_open_ = false;
  bool was_used_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::HostLink& /*id*/) {
  return std::make_unique<HostLinkDialog>(context);
}

}  // namespace catfish::gui
