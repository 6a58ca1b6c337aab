#include <algorithm>

#include "client/gui/base/translate.hpp"
#include "client/gui/model/levels.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/text/clusters.hpp"
#include "common/text/direction.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

std::string shortened(const std::string& name, std::size_t most_columns) {
  const std::u32string letters = text::decode(name);
  std::size_t columns = 0;
  std::size_t kept = 0;
  for (std::size_t start = 0, end = 0; start < letters.size(); start = end) {
    end = text::cluster_end(letters, start + 1);
    // Emoji that are joined into one are no wider than one.
    columns +=
        std::min<std::size_t>(text::columns(text::encode(letters.substr(start, end - start))), 2);
    if (columns <= most_columns - 2) kept = end;
  }
  return columns <= most_columns ? name : text::encode(letters.substr(0, kept)) + "…";
}

std::string translated_if_computer(const std::string& name) {
  const std::optional<Level> level = level_named(name);
  return level ? name_of(*level) : name;
}

}  // namespace

std::string name_of(const client::Player& player) {
  return player.level ? name_of(*player.level) : player.name;
}

BySeat<std::string> names_of(const fair::Record& record) {
  BySeat<std::string> names = record.names;
  for (const Seat seat : kSeats) {
    // A computer player takes no part in the shuffle.
    const bool has_shuffled = record.proof && !record.proof->secrets.players[seat].empty();
    if (!has_shuffled) names[seat] = translated_if_computer(names[seat]);
  }
  return names;
}

BySeat<std::string> names_of(const client::PastMatch& match) {
  BySeat<std::string> names = match.names;
  for (const Seat seat : kSeats) {
    if (match.not_counted && match.persons[seat].empty())
      names[seat] = translated_if_computer(names[seat]);
  }
  return names;
}

std::string name_and_tag(const std::string& name, const std::string& tag) {
  return client::tagged(text::isolated(tag.empty() ? name : shortened(name, 12)), tag);
}

BySeat<std::string> shown_names(const BySeat<std::string>& names, const BySeat<std::string>& tags) {
  const auto shown = [&](Seat seat) {
    return tags[seat].empty() ? shortened(names[seat], 18) : name_and_tag(names[seat], tags[seat]);
  };
  return client::distinct_names(BySeat<std::string>{shown(Seat::First), shown(Seat::Second)});
}

BySeat<std::string> shown_names(const client::Summary& summary) {
  BySeat<std::string> names;
  BySeat<std::string> tags;
  for (const Seat seat : kSeats) {
    if (!summary.players[seat]) continue;
    names[seat] = name_of(*summary.players[seat]);
    tags[seat] = summary.players[seat]->tag;
  }
  return shown_names(names, tags);
}

std::string words_for(client::Reaction reaction) {
  using enum client::Reaction;
  switch (reaction) {
    case Hello: return tr("Hello!");
    case NiceCatch: return tr("Nice catch!");
    case OhNo: return tr("Oh no!");
    case SoClose: return tr("So close!");
    case GoodGame: return tr("Good game!");
    case Cheer: return tr("Go for it!");
    case Thanks: break;
  }
  return tr("Thanks!");
}

std::string words_for(const RuleInfo& rule, const Rules& rules) {
  if (rules.baskets && rule.name == "move_limit") {
    return tr("After move {0} the fuller basket wins", rules.move_limit);
  }
  return tr(rule.words, rule.value_in(rules));
}

std::string deck_name(const client::GameTerms& game) {
  if (game.preset) return tr("Preset deal");
  const Rules& rules = game.rules;
  const std::size_t cards = ordered_deck(rules).size();
  if (most_choices(rules) > 1) return tr("Clever, {0} cards", cards);
  return rules.top_rank == kKing ? tr("Classic, {0} cards", cards) : tr("Quick, {0} cards", cards);
}

std::vector<std::string> house_rule_lines(const client::GameTerms& game) {
  const auto& [rules, preset, turn_seconds] = game;
  std::vector<std::string> lines;
  for (const RuleInfo& rule : kRuleTable) {
    // The size of the deck is in deck_name() already.
    const bool is_shown = !rule.shapes_deck || (!preset && rule.is_switch());
    if (rule.is_on(rules) && is_shown) lines.push_back(words_for(rule, rules));
  }
  if (turn_seconds != 0) lines.push_back(tr("After {0} s your card is laid for you", turn_seconds));
  return lines;
}

std::string rules_in_brief(const client::GameTerms& game) {
  const auto& [rules, preset, turn_seconds] = game;
  if (rules.has_unknown_rule) return tr("Rules from a newer version");
  // The name of the Clever game stands for its two rules.
  const std::size_t named = !preset && most_choices(rules) > 1 ? 2 : 0;
  const std::size_t lines = house_rule_lines({rules, preset}).size();
  const std::size_t count = lines - std::min(named, lines);
  return deck_name(game) +
         (count == 0 ? "" : " · " + trn("{0} house rule", "{0} house rules", count)) +
         (turn_seconds == 0 ? "" : " · " + tr("{0} s a turn", turn_seconds));
}

std::string headline_for(const Outcome& outcome, const BySeat<std::string>& names) {
  if (outcome.winner) return tr("{0} wins", names[*outcome.winner]);
  return outcome.reason == EndReason::CalledOff ? tr("Called off") : tr("A draw");
}

std::string reason_for(const Outcome& outcome, const BySeat<std::string>& names,
                       std::optional<BySeat<std::uint32_t>> baskets) {
  if (baskets && was_played_out(outcome.reason)) {
    const auto [fewer, more] = std::minmax(baskets->first, baskets->second);
    return tr("The baskets hold {0} and {1}", more, fewer);
  }
  const std::string& loser = names[other(outcome.winner.value_or(Seat::First))];
  switch (outcome.reason) {
    case EndReason::OutOfCards:
      return outcome.winner ? tr("{0} ran out of cards", loser) : tr("Both ran out of cards");
    case EndReason::Repetition: return tr("The same position came back, so it would never end");
    case EndReason::MoveLimit: return tr("The move limit was reached");
    case EndReason::Resigned: return tr("{0} resigned", loser);
    case EndReason::Abandoned:
      // The loser stayed away, or the host removed them. A result does not say which.
      return tr("{0} did not finish the match", loser);
    case EndReason::Unknown: return tr("It ended in a way that is newer than this version");
    case EndReason::CalledOff: break;
  }
  return tr("The match was closed before its end");
}

std::string sentence_for(client::NotCounted reason) {
  using enum client::NotCounted;
  const auto because = [](const std::string& words) {
    return tr("This result doesn't count: {0}", words);
  };
  switch (reason) {
    case PresetDeal: return because(tr("the deal was preset"));
    case CalledOff: return because(tr("the match was called off"));
    case ComputerPlayer: return because(tr("a computer player took part"));
    case SameDevice: return because(tr("both players were on one device"));
    case SmallGame: return because(tr("the game was too small"));
    case TooShort: return because(tr("the match was too short"));
    case Unknown: break;
  }
  return tr("This result doesn't count.");
}

std::string sentence_for(client::TakenOut reason) {
  using enum client::TakenOut;
  switch (reason) {
    case LeftMatch: return tr("You are out of the arena because you left your match.");
    case NotReady: return tr("You are out of the arena because you were not ready in time.");
    case Idle: return tr("You are out of the arena because you laid no card in your match.");
    case ByHost: return tr("You are out of the arena because the host removed you.");
    case Unknown: break;
  }
  return tr("You are out of the arena.");
}

std::string versus(const BySeat<std::string>& names) {
  return tr("{0} vs {1}", names.first, names.second);
}

}  // namespace catfish::gui
