#include <fmt/format.h>

#include <utility>

#include "client/cli/answer_check.hpp"
#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "common/deal_text/batch_reader.hpp"
#include "common/flags/encoding_flag.hpp"
#include "common/flags/rule_flags.hpp"
#include "common/os/files.hpp"
#include "common/os/standard_streams.hpp"

namespace catfish::cli {
namespace {

using deal_text::Notation;

struct JudgeFlags {
  std::string file = "-";
  std::string encoding;
  Rules rules;
  bool trace = false;
  bool batch = false;
  bool check = false;
};

/// A fault in the content, after the name of the file.
std::string in_file(const JudgeFlags& given, const std::exception& error) {
  return given.file == "-" ? error.what() : given.file + ": " + error.what();
}

deal_text::WrittenDeal read_typed_deal(const JudgeFlags& given) {
  const bool from_stdin = given.file == "-";
  if (from_stdin && os::is_terminal(os::Stream::Input)) {
    fmt::print(stderr, "Type the two hands, one a line, then press Ctrl+D.\n");
  }
  try {
    const std::string bytes = from_stdin ? os::read_standard_input(deal_text::kMaxDealBytes)
                                         : os::read_file(given.file, deal_text::kMaxDealBytes);
    return deal_text::read_written_deal(text::to_utf8(bytes, given.encoding));
  } catch (const deal_text::DealError& error) {
    throw BadInput(in_file(given, error));
  } catch (const text::EncodingError& error) {
    throw BadInput(in_file(given, error));
  } catch (const std::runtime_error& error) {
    throw BadInput(error.what());
  }
}

std::string pile(const Cards& cards, const Notation& notation) {
  return cards.empty() ? "(empty)" : write_cards(cards, notation);
}

void print_piles(const Game& game, const Notation& notation) {
  fmt::print("  First:  {}\n  Second: {}\n  Table:  {}\n", pile(game.hand(Seat::First), notation),
             pile(game.hand(Seat::Second), notation), pile(game.table(), notation));
}

void print_baskets(const Game& game, const Notation& notation) {
  const BySeat<Cards> baskets = game.baskets();
  fmt::print("\nThe baskets:\n  First:  {}: {}\n  Second: {}: {}\n",
             counted(baskets.first.size(), "card"), pile(baskets.first, notation),
             counted(baskets.second.size(), "card"), pile(baskets.second, notation));
}

void add_piles(const Game& game, Json& json) {
  json["first"] = ranks_of(game.hand(Seat::First));
  json["second"] = ranks_of(game.hand(Seat::Second));
  json["table"] = ranks_of(game.table());
  if (game.rules().baskets) json["baskets"] = json_of(basket_sizes(game));
}

void print_trace(Game game, const Notation& notation) {
  while (!game.outcome()) {
    const Move move = game.play();
    fmt::print("{:>4}. {:<6} lays {}{}  |  first: {}  |  second: {}  |  table: {}{}\n", move.number,
               to_string(move.seat), write_cards({&move.card, 1}, notation),
               move.caught == 0 ? "" : fmt::format(", catches {}", move.caught),
               pile(game.hand(Seat::First), notation), pile(game.hand(Seat::Second), notation),
               pile(game.table(), notation),
               game.rules().baskets ? "  |  " + baskets_in_words(basket_sizes(game)) : "");
  }
  fmt::print("\n");
}

void print_other_ending(const Game& game, const Notation& notation) {
  // The Java program plays the textbook's rules. A typed deal takes no notice of the deck's.
  Rules rules = game.rules();
  if (rules != Rules{.top_rank = rules.top_rank, .jokers = rules.jokers}) return;
  rules.finish_round = true;
  Game longer(game.deal(), rules);
  longer.play_to_end();
  if (longer.hand(Seat::Second) == game.hand(Seat::Second)) return;
  fmt::print(
      "\nWith --finish-round the second player lays one more card. That gives the hand which\n"
      "the common Java program prints:\n");
  print_piles(longer, notation);
}

void print_judgement(const Game& game, const Notation& notation) {
  fmt::print("The deal, as it was read:\n  First:  {}\n  Second: {}\n\n",
             write_hand(game.deal().first, notation), write_hand(game.deal().second, notation));
  fmt::print("{} ({}).\n", outcome_in_words(*game.outcome(), game.rules(), {"First", "Second"}),
             counted(game.moves(), "move"));
  if (game.period() != 0) {
    fmt::print("This position stood {} earlier.\n", counted(game.period(), "move"));
  }
  print_piles(game, notation);
  if (game.rules().baskets) print_baskets(game, notation);
  print_other_ending(game, notation);
}

void print_json_judgement(const Game& game, bool trace,
                          const std::optional<CheckedAnswer>& checked) {
  Json json = {{"winner", json_of(game.outcome()->winner)},
               {"reason", to_string(game.outcome()->reason)},
               {"moves", game.moves()}};
  add_piles(game, json);
  if (game.period() != 0) json["period"] = game.period();
  if (checked) json["right"] = checked->is_right;
  if (checked && !checked->mistake.empty()) json["mistake"] = checked->mistake;
  if (!trace) return print(json);
  // A step at a time, since a million positions would not fit in memory.
  std::string head = json.dump();
  head.pop_back();
  fmt::print("{},\"trace\":[", head);
  for (Game replay(game.deal(), game.rules()); !replay.outcome();) {
    Json step = json_of(replay.play(), game.rules());
    add_piles(replay, step);
    fmt::print("{}{}", step.dump(), replay.outcome() ? "]}\n" : ",");
  }
}

std::string answer_in_words(const CheckedAnswer& checked) {
  if (checked.is_right) return "right";
  return checked.mistake.empty() ? "wrong" : "wrong (" + checked.mistake + ")";
}

/// Returns false if the deal has an answer, and that is wrong.
bool judge_in_batch(const deal_text::BatchDeal& next, const std::string& place,
                    const JudgeFlags& given, bool as_json) {
  const auto& [deal, notation, doubts] = std::get<deal_text::WrittenDeal>(next.read);
  Game game(deal, given.rules);
  if (given.trace && !as_json) print_trace(game, notation);
  game.play_to_end();
  std::optional<CheckedAnswer> checked;
  if (given.check) checked = check_answer(game, next.answer);
  if (as_json) {
    print_json_judgement(game, given.trace, checked);
  } else {
    fmt::print("{}: {} ({}{})  |  first: {}  |  second: {}  |  table: {}{}\n", place,
               outcome_in_words(*game.outcome(), game.rules(), {"First", "Second"}),
               counted(game.moves(), "move"),
               game.rules().baskets ? ", " + baskets_in_words(basket_sizes(game)) : "",
               pile(game.hand(Seat::First), notation), pile(game.hand(Seat::Second), notation),
               pile(game.table(), notation),
               checked ? "  |  answer: " + answer_in_words(*checked) : "");
  }
  return !checked || checked->is_right;
}

/// Says what went wrong, and returns the exit status.
int conclude_batch(const CLI::App& app, std::uint64_t deals, std::uint64_t bad_deals,
                   std::uint64_t wrong_answers) {
  if (wrong_answers > 0) {
    flags::warn(
        app, fmt::format("{} of {} {} wrong", wrong_answers, counted(deals - bad_deals, "answer"),
                         wrong_answers == 1 ? "is" : "are"));
  }
  if (bad_deals == 0) return wrong_answers == 0 ? 0 : flags::kFailed;
  flags::warn(app, fmt::format("{} of {} could not be read", bad_deals, counted(deals, "deal")));
  return flags::kBadUsage;
}

int judge_batch(const CLI::App& app, const JudgeFlags& given, bool as_json) {
  std::optional<os::InputFile> input;
  const auto read_more = [&] {
    try {
      if (!input)
        input = given.file == "-" ? os::InputFile::standard_input() : os::InputFile(given.file);
      return input->read_some();
    } catch (const os::FileError& error) {
      throw BadInput(error.what());
    }
  };
  deal_text::BatchReader reader(read_more, given.encoding, given.check);
  std::uint64_t deals = 0;
  std::uint64_t bad_deals = 0;
  std::uint64_t wrong_answers = 0;
  std::string last_fault;
  try {
    while (const std::optional<deal_text::BatchDeal> next = reader.next()) {
      const std::string place = fmt::format("Deal {}, line {}", ++deals, next->line);
      if (const auto* error = std::get_if<deal_text::DealError>(&next->read)) {
        ++bad_deals;
        // One bad line can give the same error in many deals, so it is printed once.
        if (std::exchange(last_fault, error->what()) != error->what()) {
          flags::warn(app, in_file(given, *error));
        }
        as_json ? print({{"error", error->what()}, {"line", error->line()}})
                : fmt::print("{}: not judged\n", place);
        continue;
      }
      const auto& written = std::get<deal_text::WrittenDeal>(next->read);
      for (const std::string& doubt : written.doubts) flags::warn(app, doubt);
      if (!judge_in_batch(*next, place, given, as_json)) ++wrong_answers;
    }
    if (deals == 0) throw deal_text::DealError(deal_text::DealError::Kind::NoHands);
  } catch (const deal_text::DealError& error) {
    throw BadInput(in_file(given, error));
  } catch (const text::EncodingError& error) {
    throw BadInput(in_file(given, error));
  }
  return conclude_batch(app, deals, bad_deals, wrong_answers);
}

}  // namespace

Run judge_command(CLI::App& app) {
  auto given = std::make_shared<JudgeFlags>();
  app.add_option("FILE", given->file, "Two lines of cards (default, or -: standard input)");
  app.add_flag("--trace", given->trace, "Show every move");
  CLI::Option* batch =
      app.add_flag("--batch", given->batch, "Judge many deals: every two hands are one");
  app.add_flag("--check", given->check,
               "Check a third line in each deal: the winner's last hand, or draw or -1")
      ->needs(batch);
  flags::add_encoding_flag(app, given->encoding);
  flags::add_rule_flags(app, given->rules);
  return [given, &app](bool as_json) {
    flags::warn_of_rules_idle_in_judge(app, given->rules);
    if (given->check && given->rules.baskets) {
      throw BadInput("--check can't go with --baskets, where the winner has no cards left");
    }
    if (given->batch) return judge_batch(app, *given, as_json);
    const auto [deal, notation, doubts] = read_typed_deal(*given);
    for (const std::string& doubt : doubts) flags::warn(app, doubt);
    Game game(deal, given->rules);
    if (given->trace && !as_json) print_trace(game, notation);
    game.play_to_end();
    as_json ? print_json_judgement(game, given->trace, {}) : print_judgement(game, notation);
    return 0;
  };
}

}  // namespace catfish::cli
