#include "client/gui/screens/menus/page.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

class Dialog : public Screen {
 public:
  bool is_dialog() const override { return true; }
};

class PasswordPrompt {
 public:
  void show(Ui& ui, const std::string& title, bool was_wrong, const Action& cancel,
            const std::function<void(const std::string&)>& use) {
    if (!std::exchange(is_open_, true)) ui.focus("secret");
    Rect room = dialog(ui, {520, 146}, title, cancel);
    text_field(ui, room.cut_top(theme::kControlHeight, 4), "secret", password_,
               {.hint = tr("Password"), .secret = true});
    write(ui.canvas(), was_wrong ? tr("That password is wrong.") : "", room.cut_top(30, 12),
          {theme::kSmallText, theme::kBerry});
    const auto submit = [this, use] {
      is_open_ = false;
      use(password_.text());
      password_.set_text("");
    };
    answer_row(ui, room, {{tr("Back"), cancel}, {tr("OK"), submit, Look::Primary}});
  }

 private:
  TextBuffer password_{kMaxPasswordLength};
  bool is_open_ = false;
};

class MessageDialog final : public Dialog {
 public:
  MessageDialog(Navigator& navigator, std::string title, std::string text,
                std::vector<Answer> answers)
      : title_(std::move(title)), text_(std::move(text)), answers_(std::move(answers)) {
    if (answers_.empty()) answers_.push_back({tr("OK"), {}, Look::Primary});
    for (Answer& answer : answers_) {
      answer.action = [&navigator, then = std::move(answer.action)] {
        navigator.back();
        if (then) then();
      };
    }
  }

  void show(Ui& ui) override { ask(ui, title_, text_, answers_); }

 private:
  std::string title_;
  std::string text_;
  std::vector<Answer> answers_;
};

class MatchPasswordDialog final : public Dialog {
 public:
  MatchPasswordDialog(Navigator& navigator, bool was_wrong,
                      std::function<void(const std::string&)> use)
      : navigator_(&navigator), was_wrong_(was_wrong), use_(std::move(use)) {}

  void show(Ui& ui) override {
    prompt_.show(
        ui, sentence_for(client::Error{client::ErrorCode::MatchPassword}), was_wrong_,
        [this] { navigator_->back(); },
        [this](const std::string& password) {
          navigator_->back();
          use_(password);
        });
  }

 private:
  Navigator* navigator_;
  bool was_wrong_;
  std::function<void(const std::string&)> use_;
  PasswordPrompt prompt_;
};

class LinkScreen final : public Dialog {
 public:
  explicit LinkScreen(Context context) : context_(context) {}

  void update(const client::Update& update, Time /*now*/) override {
    state_ = {update.state.status, update.state.error, update.state.server};
    address_ = update.address;
    has_seat_ = update.state.match && update.state.match->view.seat;
  }

  void show(Ui& ui) override {
    Navigator& navigator = context_.navigator;
    const Answer back{tr("Back"), [&navigator] { navigator.leave_server(); }};
    if (state_.status == client::Status::Online) return show_saving(ui.canvas());
    if (state_.status == client::Status::Connecting) {
      return ask(ui, tr("Connecting..."), to_short_string(address_), {back});
    }
    if (state_.error->code == client::ErrorCode::ServerPassword) {
      return prompt_.show(ui, sentence_for(*state_.error), has_tried_password_, back.action,
                          [this](const std::string& password) {
                            has_tried_password_ = true;
                            context_.navigator.use_server_password(password);
                          });
    }
    const bool retries = state_.status == client::Status::Reconnecting;
    std::string text = sentence_for(*state_.error);
    if (retries && has_seat_) text += "\n" + tr("Your match goes on as soon as the host is back.");
    ask(ui, retries ? tr("Reconnecting...") : tr("Can't connect to {0}", to_short_string(address_)),
        text,
        {back,
         {tr("Retry"), [&navigator] { navigator.send(client::command::Retry{}); }, Look::Primary}});
  }

 private:
  void show_saving(Canvas& canvas) const {
    if (state_.server.saving) return;
    pill(canvas, {canvas.size().width / 2, 15}, canvas.size().width,
         tr("The host can't save. Play goes on, but would be lost if the server stopped."),
         {15, theme::kWhite}, theme::kBerry);
  }

  Context context_;
  client::State state_;
  net::Address address_;
  PasswordPrompt prompt_;
  bool has_seat_ = false;
  bool has_tried_password_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_link_screen(Context context) {
  return std::make_unique<LinkScreen>(context);
}

std::unique_ptr<Screen> make_message_dialog(Context context, std::string title, std::string text,
                                            std::vector<Answer> answers) {
  return std::make_unique<MessageDialog>(context.navigator, std::move(title), std::move(text),
                                         std::move(answers));
}

std::unique_ptr<Screen> make_match_password_dialog(Context context, bool was_wrong,
                                                   std::function<void(const std::string&)> use) {
  return std::make_unique<MatchPasswordDialog>(context.navigator, was_wrong, std::move(use));
}

}  // namespace catfish::gui
