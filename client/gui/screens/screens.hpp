#pragma once

#include <memory>

#include "client/gui/base/translate.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/widgets/widgets.hpp"

/// One make_screen() for each kind of ScreenId. The screen's own file defines it.
namespace catfish::gui {

std::unique_ptr<Screen> make_screen(Context context, const screen::Home& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Lobby& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Waiting& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Table& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Arena& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Class& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::BigScreen& id);

std::unique_ptr<Screen> make_screen(Context context, const screen::NewMatch& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::History& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Replays& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Replay& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Lesson& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::TwoPlayers& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::Settings& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::HowToPlay& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::HostPanel& id);

std::unique_ptr<Screen> make_screen(Context context, const screen::ConnectionStatus& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::LinkDetails& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::FirewallHelp& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::MatchPassword& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::NextGame& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmResign& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmLeaveClass& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmLeaveQueue& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmForget& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmClose& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::CloseMidMatch& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::MatchGone& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::MatchClosed& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::ConfirmControl& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::RenameGuest& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::HostLink& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::ResultsNotSaved& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::DealFailed& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::ServerFailed& id);
std::unique_ptr<Screen> make_screen(Context context, const screen::SettingsDamaged& id);

}  // namespace catfish::gui
