#include "client/gui/arena/arena_parts.hpp"
#include "client/gui/host/tabs.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

/// Empty where the control's effect is in plain sight.
std::string report_of(const v1::HostCommand& done, const GuestRoster& roster) {
  const auto who = [&](client::GuestId id) {
    const client::Guest* guest = roster.find(id);
    return guest != nullptr ? name_and_tag(guest->name, guest->tag) : "#" + std::to_string(id);
  };
  if (done.has_kick()) return tr("{0} was removed, and may come back.", who(done.kick()));
  if (done.has_ban()) return tr("{0} is banned.", who(done.ban()));
  if (done.has_rename()) return tr("From their next match they are {0}.", done.rename().name());
  if (done.has_close_match()) return tr("Match {0} is closed.", done.close_match());
  if (done.has_reset_standings()) return tr("The standings are empty again.");
  if (!done.has_password()) return "";
  return done.password().empty() ? tr("The password is removed.")
                                 : tr("The password is set. Those who are here stay.");
}

class HostPanelScreen final : public Page {
 public:
  using Page::Page;

  bool outlasts_main_screen() const override { return true; }
  // An announcement or a pause made here brings up the status bar. We always leave room for it, so
  // that the buttons don't move under the host's pointer.
  StatusBarUse status_bar_use() const override { return StatusBarUse::Always; }

  void on_event(const client::Event& event, Time /*now*/) override {
    if (const auto* page = std::get_if<client::event::GuestsListed>(&event)) {
      if (const auto next = roster_.take(*page)) context().give(*next);
    }
    if (const auto* done = std::get_if<client::event::ControlDone>(&event)) {
      report_ = report_of(done->control, roster_);
      roster_.ask_soon();
      room_.on_done(done->control);
    }
  }

  void advance(Time now) override {
    if (roster_.is_due(now) && context().app.session.status == client::Status::Online) {
      context().give(v1::ListGuests{});
    }
  }

  Time next_change(Time now) const override {
    return std::min(roster_.next_change(), next_arena_tick(context().app.session.arena, now));
  }

  void show(Ui& ui) override {
    const auto here = std::ranges::count(roster_.guests(), true, &client::Guest::connected);
    const std::string aside =
        trn("{0} person here", "{0} people here", static_cast<std::uint64_t>(here)) + " · " +
        tr("Fingerprint") + " " + context().app.session.server.fingerprint;
    auto [body, footer] = sheet(ui, tr("Host's controls"), aside);
    Rect tabs = body.cut_top(44, 10);
    const Rect search = tabs.cut_right(220, 12);
    choice(ui, tabs, "tab", {tr("People"), tr("Bans and mutes"), tr("Room"), tr("Arena")},
           static_cast<std::size_t>(tab_), [this](std::size_t index) {
             tab_ = static_cast<Tab>(index);
             report_.clear();
           });
    switch (tab_) {
      case Tab::People:
        people_.show_search(ui, search);
        people_.show(ui, body, roster_);
        break;
      case Tab::Sanctions: sanctions_.show(ui, body, roster_); break;
      case Tab::Room: room_.show(ui, body); break;
      case Tab::Arena: arena_.show(ui, body); break;
    }
    show_footer(ui, footer);
  }

 private:
  enum class Tab : std::uint8_t { People, Sanctions, Room, Arena };

  void show_footer(Ui& ui, Rect footer) const {
    const AppState& app = context().app;
    const bool paused = app.session.server.status.paused;
    button(ui, footer.cut_right(210, theme::kGap),
           paused ? tr("Resume everyone") : tr("Pause everyone"),
           context().gives(client::request::with(&v1::HostCommand::set_pause_all, !paused)),
           {.look = paused ? Look::Primary : Look::Plain});
    button(ui, footer.cut_right(140, theme::kGap), tr("Big screen"),
           app.is_projector() ? context().gives(command::Back{})
                              : context().gives(command::StartProjector{}),
           {.enabled = !app.is_mid_match()});
    constexpr TextStyle kReport{theme::kSmallText, theme::kWater, Align::Left, true};
    write_wrapped_centred(ui.canvas(), report_, footer, kReport);
  }

  GuestRoster roster_;
  Tab tab_ = Tab::People;
  PeopleTab people_{context()};
  SanctionsTab sanctions_{context()};
  RoomTab room_{context()};
  ArenaTab arena_{context()};
  std::string report_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::HostPanel& /*id*/) {
  return std::make_unique<HostPanelScreen>(context);
}

}  // namespace catfish::gui
