#pragma once

#include <optional>

#include "client/io/session_thread.hpp"

namespace catfish::cli {

/// Prints a match as it goes, a line an event.
class MatchPrinter {
 public:
  explicit MatchPrinter(bool as_json) : as_json_(as_json) {}

  void tell(const client::Update& update);
  /// The first refusal or warning, if there was one.
  const std::optional<client::Error>& error() const { return error_; }
  bool doubts_a_deal() const { return doubts_a_deal_; }

 private:
  void on(const client::event::Entered& entered);
  void on(const client::event::Dealt& dealt);
  void on(const client::event::Moved& moved);
  void on(const client::event::Ended& ended);
  void on(const client::event::Said& said) const;
  void on(const client::event::ErrorReported& reported);
  void on(const client::event::Left& left) const;
  void tell_of_pause(bool is_paused, bool by_host = false);
  void tell_of_announcement(const client::ServerStatus& status);
  void introduce(const char* event, const client::MatchState& match);

  bool as_json_;
  BySeat<std::string> names_;
  Rules rules_;
  bool in_pause_ = false;
  bool has_seen_an_end_ = false;
  std::uint32_t announcement_number_ = 0;
  std::optional<client::Error> error_;
  bool doubts_a_deal_ = false;
};

}  // namespace catfish::cli
