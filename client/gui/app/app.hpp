#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/gui/app/screen_stack.hpp"
#include "client/gui/app/settings_keeper.hpp"
#include "client/gui/app/visit.hpp"
#include "client/io/lan_search.hpp"

namespace catfish::gui {

/// The window's program, less the window: which screen is up, and what its buttons do.
class App final : public Navigator {
 public:
  struct Devices {
    Speaker& speaker;
    Clipboard& clipboard;
    bool has_chinese_font = true;
  };

  App(const Launch& launch, SettingsKeeper& keeper, Devices devices, Time now);

  /// Takes in the news. Returns whether to redraw.
  bool step(Time now);
  void draw(Canvas& canvas, Time now);
  void handle(const Input& event, const Canvas& canvas, Time now);
  void invalidate() { redraw_at_ = {}; }

  std::string title() const;
  const Ui& ui() const { return stack_.ui(); }
  /// It asks first if others are playing on our server.
  void request_close();
  bool is_closed() const { return closed_; }

  void open(std::unique_ptr<Screen> screen) override { stack_.open(std::move(screen)); }
  void back() override { stack_.close_top(); }
  void host() override;
  void play_the_cat() override;
  void connect(const net::Address& address, MatchId match) override;
  void resume(const client::SavedSeat& seat) override;
  void forget(const client::SavedSeat& seat) override;
  void send(const client::Command& command) override;
  void use_server_password(const std::string& password) override;
  void call_the_cat() override;
  void start_projector() override;
  void leave_match() override;
  void leave_server() override;

 private:
  enum class Place : std::uint8_t { Home, Lobby, Waiting, Table };

  // In app_visits.cpp, with the Navigator's functions.
  void follow(const Launch& launch);
  VisitPlan plan_for(const net::Address& address) const;
  void start_visit(VisitPlan plan, std::optional<client::LocalServer> throwaway = std::nullopt);
  void start_hosting(const std::optional<client::SavedSeat>& seat);
  void restart_visit(VisitPlan plan);

  Context context() { return {keeper_->settings(), app_, *speaker_, *this}; }
  void take(const client::Update& update);
  void go_to(Place place);
  void react_to(const client::Error& error);
  void look_around();
  void apply_language();
  void close();

  SettingsKeeper* keeper_;
  Speaker* speaker_;
  std::string password_;
  AppState app_;
  ScreenStack stack_;
  std::optional<client::LanSearch> search_;
  std::optional<client::LocalServer> hosted_;  ///< Kept, so that it runs while the window does.
  std::optional<Visit> visit_;
  Place place_ = Place::Home;
  Time now_;
  Time redraw_at_{};
  Time look_around_at_{};
  bool closed_ = false;
};

}  // namespace catfish::gui
