#include "client/cli/match_printer.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "client/cli/output.hpp"
#include "common/os/standard_streams.hpp"

namespace catfish::cli {
namespace {

/// "[25:24]  3♠ Q♥", with the baskets before the table where there are any.
std::string position_in_words(const View& view, const Rules& rules) {
  return fmt::format("[{}:{}{}]  {}", view.hand_sizes.first, view.hand_sizes.second,
                     rules.baskets ? ", " + baskets_in_words(basket_sizes(view)) : "",
                     to_string(view.table));
}

}  // namespace

void MatchPrinter::print_update(const client::Update& update) {
  for (const client::Event& event : update.events) {
    std::visit(
        [this](const auto& kind) {
          if constexpr (requires { this->on(kind); }) this->on(kind);
        },
        event);
  }
  const std::optional<client::MatchState>& match = update.state.match;
  print_if_newly_queued(match && match->our_queue_entry() != nullptr);
  if (match && match->summary.phase == client::Phase::Playing && !is_queued_) {
    print_pause_change(match->summary.agreed_pause || match->summary.host_pause,
                       match->summary.host_pause);
  }
  print_new_announcement(update.state.server.status);
  os::flush_standard_output();
}

void MatchPrinter::on(const client::event::Entered& entered) {
  print_match("entered", entered.match);
}

void MatchPrinter::on(const client::event::Dealt& dealt) {
  print_match("dealt", dealt.match);
}

void MatchPrinter::on(const client::event::Moved& moved) {
  const Move& move = moved.move;
  const View& after = moved.after;
  // A move that was held in a pause comes in the same update as the pause's end.
  print_pause_change(false);
  if (as_json_) {
    Json json = {{"event", "move"}};
    json.update(json_of(move, rules_));
    json["cards"] = {{"first", after.hand_sizes.first}, {"second", after.hand_sizes.second}};
    json["table"] = ranks_of(after.table);
    if (rules_.baskets) json["baskets"] = json_of(basket_sizes(after));
    return print(json);
  }
  fmt::print("{:>4}. {} lays {}{}  {}\n", move.number, names_[move.seat], to_string(move.card),
             move.caught == 0 ? "" : fmt::format(" and catches {}", move.caught),
             position_in_words(after, rules_));
}

void MatchPrinter::on(const client::event::Ended& ended) {
  const auto& [record, verdict, if_played_out] = ended.ending;
  in_pause_ = false;
  has_seen_an_end_ = true;
  has_deal_warning_ = has_deal_warning_ || fair::is_warning(verdict);
  if (as_json_) {
    Json json = {{"event", "ended"},
                 {"id", record.match_id},
                 {"winner", json_of(record.outcome.winner)},
                 {"reason", to_string(record.outcome.reason)},
                 {"moves", record.moves},
                 {"verdict", to_string(verdict)},
                 {"not_counted", json_of(ended.match.not_counted)},
                 {"too_late_for_arena", ended.match.too_late_for_arena}};
    if (record.rules.baskets) json["baskets"] = json_of(basket_sizes(record));
    if (if_played_out) json["winner_if_played_out"] = json_of(if_played_out->winner);
    return print(json);
  }
  fmt::print("{}. {}{}\n", ending_in_words(record, names_),
             fair::is_warning(verdict) ? "WARNING: " : "", explain(verdict));
  if (const std::optional<client::NotCounted> reason = ended.match.not_counted) {
    fmt::print("It doesn't count for the standings: {}.\n", in_words(*reason));
  }
  if (ended.match.too_late_for_arena) fmt::print("It gives no points: the arena ended first.\n");
  if (if_played_out) {
    fmt::print("Played out: {}.\n", outcome_in_words(*if_played_out, record.rules, names_));
  }
}

void MatchPrinter::on(const client::event::Said& said) const {
  static constexpr std::array<const char*, 7> kReactions = {
      "Hello!", "Nice catch!", "Oh no!", "So close!", "Good game!", "Thanks!", "Go for it!"};
  const auto* typed = std::get_if<std::string>(&said.words);
  const std::string words =
      typed != nullptr
          ? *typed
          : kReactions.at(static_cast<std::size_t>(std::get<client::Reaction>(said.words)));
  if (as_json_) {
    return print(
        {{"event", "said"}, {"name", said.name}, {"seat", json_of(said.seat)}, {"text", words}});
  }
  fmt::print("      {} says: {}\n", said.name, words);
}

void MatchPrinter::on(const client::event::ErrorReported& reported) {
  // Until there is a record to save, the only file is the device's secret, and we can do without.
  if (is_about_a_file(reported.error.code) && !has_seen_an_end_) {
    return warn_about_file(reported.error);
  }
  if (!error_) error_ = reported.error;
}

void MatchPrinter::on(const client::event::Left& left) const {
  if (left.cause != client::event::Left::Cause::ClosedByHost) return;
  as_json_ ? print({{"event", "closed"}}) : fmt::print("The host has closed the match.\n");
}

void MatchPrinter::print_if_newly_queued(bool is_queued) {
  if (std::exchange(is_queued_, is_queued) || !is_queued) return;
  as_json_ ? print({{"event", "queued"}}) : fmt::print("Waiting in the queue for a seat.\n");
}

void MatchPrinter::print_new_announcement(const client::ServerStatus& status) {
  const bool is_new =
      std::exchange(announcement_number_, status.announcement_number) != status.announcement_number;
  if (!is_new || status.announcement.empty()) return;
  if (as_json_) return print({{"event", "announced"}, {"text", status.announcement}});
  fmt::print("      The host announces: {}\n", status.announcement);
}

void MatchPrinter::print_pause_change(bool is_paused, bool by_host) {
  if (std::exchange(in_pause_, is_paused) == is_paused) return;
  if (as_json_) return print({{"event", is_paused ? "paused" : "resumed"}});
  fmt::print("      {}\n", !is_paused ? "The match goes on."
                           : by_host  ? "The host has paused everyone."
                                      : "The players have agreed on a pause.");
}

void MatchPrinter::print_match(const char* event, const client::MatchState& match) {
  const client::Summary& summary = match.summary;
  names_ = tagged_names(summary);
  rules_ = summary.rules;
  if (as_json_) {
    return print({{"event", event},
                  {"match", json_of(summary)},
                  {"seat", json_of(match.view.seat)},
                  {"hand", ranks_of(match.view.hand)},
                  {"table", ranks_of(match.view.table)}});
  }
  const std::string rules = rules_in_words(summary.rules, summary.preset);
  if (summary.phase == client::Phase::Waiting) {
    return fmt::print("Match {} ({}): waiting for the deal\n", summary.id, rules);
  }
  fmt::print("Match {} ({}): {} against {}\n", summary.id, rules, names_.first, names_.second);
  if (match.view.moves == 0) return;
  fmt::print("After {}:  {}\n", counted(match.view.moves, "move"),
             position_in_words(match.view, rules_));
}

}  // namespace catfish::cli
