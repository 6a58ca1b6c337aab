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
  if (done.has_rename())
    return tr("They are now {0}, except in a running match.", done.rename().name());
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
    if (const auto* page = std::get_if<client::event::ArenasListed>(&event)) results_.take(*page);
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
    if (tab_ == Tab::Results) results_.ask_if_due();
  }

  Time next_change(Time now) const override {
    return std::min(roster_.next_change(), next_arena_tick(context().app.session.arena, now));
  }

  void show(Ui& ui) override {
    const auto here = std::ranges::count(roster_.guests(), true, &client::Guest::connected);
    auto [body, footer] =
        sheet(ui, tr("Host's controls"),
              trn("{0} person here", "{0} people here", static_cast<std::uint64_t>(here)));
    choice(ui, body.cut_top(44, 10), "tab",
           {tr("People"), tr("Bans and mutes"), tr("Room"), tr("Arena"), tr("Chat"), tr("Results")},
           static_cast<std::size_t>(tab_), [this](std::size_t index) {
             tab_ = static_cast<Tab>(index);
             report_.clear();
           });
    if (tab_ == Tab::People || tab_ == Tab::Sanctions) show_list_options(ui, body.cut_top(38, 8));
    switch (tab_) {
      case Tab::People: people_.show(ui, body, roster_, shows_details_); break;
      case Tab::Sanctions: sanctions_.show(ui, body, roster_, shows_details_); break;
      case Tab::Room: room_.show(ui, body); break;
      case Tab::Arena: arena_.show(ui, body); break;
      case Tab::Chat: chat_.show(ui, body, roster_); break;
      case Tab::Results: results_.show(ui, body); break;
    }
    show_footer(ui, footer);
  }

 private:
  enum class Tab : std::uint8_t { People, Sanctions, Room, Arena, Chat, Results };

  void show_header_buttons(Ui& ui, Rect& header) override {
    button_at_right(ui, header, tr("Run a class"), context().gives(command::RunClass{}),
                    {.enabled = !context().app.is_mid_match(), .text_size = 18});
    button_at_right(ui, header, tr("Use my phone"), context().opens(screen::HostLink{}),
                    {.text_size = 18});
  }

  void show_list_options(Ui& ui, Rect row) {
    const Rect search = row.cut_left(240, 12);
    if (tab_ == Tab::People) people_.show_search(ui, search);
    toggle(ui, row.cut_right(150, 16), tr("Details"), shows_details_);
    if (!shows_details_) return;
    write(ui.canvas(), tr("Fingerprint") + " " + context().app.session.server.fingerprint, row,
          {19, theme::kFaintInk, Align::Right});
  }

  void show_footer(Ui& ui, Rect footer) const {
    const AppState& app = context().app;
    const bool paused = app.session.server.status.paused;
    button(ui, footer.cut_right(210, theme::kGap),
           paused ? tr("Resume everyone") : tr("Pause everyone"),
           context().gives(client::request::with(&v1::HostCommand::set_pause_all, !paused)),
           {.look = paused ? Look::Primary : Look::Plain});
    button(ui, footer.cut_right(140, theme::kGap), tr("Big screen"),
           app.is_big_screen() ? context().gives(command::Back{})
                               : context().gives(command::StartBigScreen{}),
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
  ChatTab chat_{context()};
  ResultsTab results_{context()};
  std::string report_;
  /// Addresses and the fingerprint are hidden at first, because this window may be on the
  /// projector.
  bool shows_details_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::HostPanel& /*id*/) {
  return std::make_unique<HostPanelScreen>(context);
}

}  // namespace catfish::gui
