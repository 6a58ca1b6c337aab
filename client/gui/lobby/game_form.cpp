#include "client/gui/lobby/game_form.hpp"

#include <array>

#include "client/gui/screens/page.hpp"
#include "client/gui/screens/pickers.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

const RuleInfo& rule_called(std::string_view name) {
  return *std::ranges::find(kRuleTable, name, &RuleInfo::name);
}

/// Whether it is one of the ways in which programs for the textbook's exercise end a game.
bool is_textbook_ending(const RuleInfo& rule) {
  return rule.name == "finish_round" || rule.name == "out_on_turn";
}

/// Also switches on what the rule needs, and switches off what can't go with the result.
void set_rule(Rules& rules, const RuleInfo& rule, std::uint32_t value) {
  rule.set(rules, value);
  if (rule.is_on(rules) && !rule.needs.empty()) set_rule(rules, rule_called(rule.needs), 1);
  for (const RuleInfo& another : kRuleTable) {
    const bool must_go =
        rule.is_on(rules) ? rule.conflicts_with(another) : another.needs == rule.name;
    if (must_go && another.is_on(rules)) set_rule(rules, another, another.value_in({}));
  }
}

/// The first of `values` means that the rule is off.
void show_number_choice(Ui& ui, Rect room, const std::string& title, const std::string& off,
                        const std::vector<std::uint32_t>& values, std::uint32_t chosen,
                        const std::function<void(std::uint32_t)>& choose) {
  std::vector<std::string> labels = {off};
  for (const std::uint32_t value : std::span(values).subspan(1))
    labels.push_back(std::to_string(value));
  write(ui.canvas(), title, room.cut_top(26, 2), kNote);
  choice(ui, room, title, labels,
         static_cast<std::size_t>(std::ranges::find(values, chosen) - values.begin()),
         [=](std::size_t index) { choose(values[index]); });
}

}  // namespace

GameForm::GameForm(const Rules& rules, std::uint32_t turn_seconds)
    : rules_(rules), turn_seconds_(turn_seconds) {}

void GameForm::show(Ui& ui, Rect room, bool has_server) {
  if (has_server) show_sources(ui, room.cut_top(68, 10));
  const Rect cards = room.cut_top(has_server ? 140 : 110, 6);
  source_ == Source::Typed ? typed_.show(ui, cards) : show_deck(ui, cards);
  const Rect numbers = room.cut_right(280, 16);
  show_switches(ui, room);
  show_numbers(ui, numbers, has_server);
}

void GameForm::choose(GameKind kind) {
  source_ = Source::Shuffled;
  rules_ = info_of(kind).rules;
}

std::optional<GameKind> GameForm::kind() const {
  return source_ == Source::Shuffled ? kind_with(rules_) : std::nullopt;
}

client::GameChoice GameForm::game() const {
  client::GameChoice chosen{.rules = rules_, .turn_seconds = turn_seconds_};
  if (source_ == Source::Shuffled) return chosen;
  chosen.preset = source_ == Source::Typed ? typed_.written().deal : textbook_deal();
  for (const RuleInfo& rule : kRuleTable) {
    if (rule.shapes_deck) rule.set(chosen.rules, rule.value_in({}));
  }
  return chosen;
}

void GameForm::show_sources(Ui& ui, Rect row) {
  const std::array<std::pair<std::string, std::string>, 3> cards = {{
      {tr("Shuffled"), tr("a new deal each time")},
      {tr("Textbook"), tr("the example deal")},
      {tr("Your own"), tr("type or paste")},
  }};
  int index = 0;
  for (const auto& [title, detail] : cards) {
    const auto source = static_cast<Source>(index);
    Rect card = row.column(index, static_cast<int>(cards.size()), 10);
    picture_card(ui, card, "cards " + std::to_string(index++), source == source_,
                 [this, source] { take_cards_from(source); });
    card = card.inset(6, 7);
    write(ui.canvas(), title, card.cut_top(31), {21, theme::kInk, Align::Centre, true});
    write(ui.canvas(), detail, card, {16, theme::kFaintInk, Align::Centre});
  }
}

void GameForm::show_deck(Ui& ui, Rect room) {
  room = Rect::around(room.centre(), {room.width, 72});
  if (source_ != Source::Shuffled) return show_both_hands(ui, room, textbook_deal());
  write(ui.canvas(),
        tr("The deck: ace to {0} in four suits, {1} cards", rank_name(rules_.top_rank),
           ordered_deck(rules_).size()),
        room.cut_top(30), {.size = 19});
  slider(ui, room.cut_left(440), "deck", rules_.top_rank, {kLowestTopRank, kKing},
         [this](int rank) { rules_.top_rank = static_cast<Rank>(rank); });
}

void GameForm::show_switches(Ui& ui, Rect room) {
  std::vector<const RuleInfo*> offered;
  std::vector<const RuleInfo*> endings;
  for (const RuleInfo& rule : kRuleTable) {
    if (!rule.is_switch() || (source_ != Source::Shuffled && rule.shapes_deck)) continue;
    (is_textbook_ending(rule) ? endings : offered).push_back(&rule);
    if (is_textbook_ending(rule) && rule.is_on(rules_)) shows_endings_ = true;
  }
  if (shows_endings_) offered.insert(offered.end(), endings.begin(), endings.end());
  const std::size_t rows = offered.size() + (shows_endings_ ? 0 : 1);
  list(ui, room, "rules", rows, 33, first_switch_, [&](std::size_t index, Rect row) {
    if (index == offered.size()) {
      const std::string label = tr("The textbook's endings");
      button(ui, row.cut_left(button_width(ui.canvas(), label, 17)), label,
             [this] { shows_endings_ = true; }, {.text_size = 17});
      return;
    }
    const RuleInfo& rule = *offered[index];
    toggle(ui, row, words_for(rule, rules_), rule.is_on(rules_),
           [this, &rule] { set_rule(rules_, rule, rule.is_on(rules_) ? 0 : 1); });
  });
}

void GameForm::show_numbers(Ui& ui, Rect room, bool has_server) {
  const RuleInfo& pick = rule_called("pick");
  show_number_choice(ui, room.cut_top(72, 18), tr("Cards to pick from (with baskets)"), "1",
                     {0, 2, 3, 4, 5}, rules_.pick,
                     [this, &pick](std::uint32_t cards) { set_rule(rules_, pick, cards); });
  show_number_choice(ui, room.cut_top(72, 18), tr("Stop after this many moves"), tr("Off"),
                     {kMaxMoves, 100, 200, 500}, rules_.move_limit,
                     [this](std::uint32_t moves) { rules_.move_limit = moves; });
  if (!has_server) return;
  show_number_choice(ui, room.cut_top(72), tr("Seconds for each turn"), tr("Off"), {0, 5, 10, 30},
                     turn_seconds_, [this](std::uint32_t seconds) { turn_seconds_ = seconds; });
}

void GameForm::take_cards_from(Source source) {
  source_ = source;
  // The textbook's results hold only under its own rules.
  if (source != Source::Textbook) return;
  rules_ = {};
  shows_endings_ = true;
}

}  // namespace catfish::gui
