#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/gui/base/translate.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/widgets/widgets.hpp"

/// Every screen there is. Those that show a server's state get an update before they are shown.
namespace catfish::gui {

std::unique_ptr<Screen> make_home_screen(Context context);
std::unique_ptr<Screen> make_lobby_screen(Context context);
std::unique_ptr<Screen> make_waiting_screen(Context context);
/// A match that is running or over, and its rematches.
std::unique_ptr<Screen> make_match_screen(Context context);

/// With `replaces_ours` the new match takes the place of the one that we wait in.
std::unique_ptr<Screen> make_new_match_screen(Context context, bool replaces_ours);
std::unique_ptr<Screen> make_history_screen(Context context);
std::unique_ptr<Screen> make_replays_screen(Context context);
std::unique_ptr<Screen> make_replay_screen(Context context, fair::Record record);
std::unique_ptr<Screen> make_settings_screen(Context context);
std::unique_ptr<Screen> make_how_to_play_screen(Context context);

/// Lies over everything during a visit to a server, and shows only what is wrong with the link.
std::unique_ptr<Screen> make_link_screen(Context context);

/// Any answer closes it first. With none given it has one that only closes.
std::unique_ptr<Screen> make_message_dialog(Context context, std::string title, std::string text,
                                            std::vector<Answer> answers = {});
std::unique_ptr<Screen> make_match_password_dialog(Context context, bool was_wrong,
                                                   std::function<void(const std::string&)> use);

}  // namespace catfish::gui
