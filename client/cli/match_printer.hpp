#pragma once

#include <optional>

#include "client/io/session_thread.hpp"

namespace catfish::cli {

/// Prints a match as it goes, a line an event.
class MatchPrinter {
 public:
  explicit MatchPrinter(bool as_json) : as_json_(as_json) {}

  void print_update(const client::Update& update);
  /// The first refusal or warning, if there was one.
  const std::optional<client::Error>& error() const { return error_; }
  bool has_deal_warning() const { return has_deal_warning_; }

 private:
  void on(const client::event::Entered& entered);
  void on(const client::event::Dealt& dealt);
  void on(const client::event::Moved& moved);
  void on(const client::event::Ended& ended);
  void on(const client::event::Said& said) const;
  void on(const client::event::ErrorReported& reported);
  void on(const client::event::Left& left) const;
  void print_pause_change(bool is_paused, bool by_host = false);
  void print_if_newly_queued(bool is_queued);
  void print_new_announcement(const client::ServerStatus& status);
  void print_match(const char* event, const client::MatchState& match);

  bool as_json_;
  BySeat<std::string> names_;
  Rules rules_;
  bool in_pause_ = false;
  bool is_queued_ = false;
  bool has_seen_an_end_ = false;
  std::uint32_t announcement_number_ = 0;
  std::optional<client::Error> error_;
  bool has_deal_warning_ = false;
};

}  // namespace catfish::cli
