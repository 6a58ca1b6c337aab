#pragma once

#include <cstdint>
#include <optional>

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// A strip under the screens for what applies to everyone on the server: the announcement, a pause,
/// the invitation to a class and, for the host, a locked door. The screens make way for it, so it
/// covers nothing.
class StatusBar {
 public:
  static constexpr float kHeight = 48;

  explicit StatusBar(Context context) : context_(context) {}

  bool has_content() const;
  void show(Ui& ui, Rect bar);
  /// Over everything, once the player has asked to read all of a long announcement.
  void show_whole_announcement(Ui& ui);

 private:
  struct Announcement {
    std::string server_id;
    std::uint32_t number = 0;
    std::string text;

    friend bool operator==(const Announcement&, const Announcement&) = default;
  };

  Announcement latest() const;
  bool shows_announcement() const { return !latest().text.empty() && latest() != hidden_; }
  bool shows_pause() const;
  bool shows_lock() const;
  /// Whether the class goes on without us, because we are in another match.
  bool shows_invitation() const;
  void show_invitation(Ui& ui, Rect& bar) const;
  void show_announcement(Ui& ui, Rect room);

  Context context_;
  Announcement hidden_;
  std::optional<Announcement> opened_;
};

}  // namespace catfish::gui
