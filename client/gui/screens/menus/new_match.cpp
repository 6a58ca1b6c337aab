#include <array>

#include "client/gui/screens/menus/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/deal_text/deal_reader.hpp"

namespace catfish::gui {
namespace {

enum class Preset : std::uint8_t { Classic, Quick, Textbook, TextbookProgram, Typed };

constexpr Rank kQuickTopRank = 6;
constexpr std::size_t kLongestTypedDeal = 4000;
constexpr std::array<std::uint32_t, 4> kClockChoices = {0, 5, 10, 30};
constexpr std::array<std::uint32_t, 4> kLimitChoices = {kMaxMoves, 100, 200, 500};

class NewMatchScreen final : public Page {
 public:
  NewMatchScreen(Context context, bool replaces_ours)
      : Page(context), replaces_ours_(replaces_ours) {
    read_typed_deal();
  }

  void show(Ui& ui) override {
    auto [body, footer] = sheet(ui, tr("New match"), "", {1040, 680});
    show_presets(ui, body.cut_top(92, 10));
    // A preset deal has no use for the jokers' switch, and takes its room.
    const Rect deck = body.cut_top(is_shuffled() ? 100 : 140, 2);
    preset_ == Preset::Typed ? show_typed_deal(ui, deck) : show_deck(ui, deck);
    const Rect limits = body.cut_bottom(72, 0).moved({0, -8});
    show_switches(ui, body);
    show_choice(ui, limits.column(0, 2, 24), tr("Turn clock"),
                {tr("Off"), tr("{0} s", kClockChoices[1]), tr("{0} s", kClockChoices[2]),
                 tr("{0} s", kClockChoices[3])},
                clock_);
    show_choice(ui, limits.column(1, 2, 24), tr("Move limit: then the larger hand wins"),
                {tr("Off"), std::to_string(kLimitChoices[1]), std::to_string(kLimitChoices[2]),
                 std::to_string(kLimitChoices[3])},
                limit_);
    const Rect start = footer.cut_right(200, theme::kGap);
    if (!context().app.is_alone_with_the_cat()) {
      text_field(ui, footer.cut_right(340), "password", password_,
                 {.hint = tr("Password (optional)"), .secret = true});
    }
    button(ui, start, tr("Create"), [this] { create(); },
           {.look = Look::Primary,
            .enabled = preset_ != Preset::Typed || !mistake_,
            .is_default = true});
  }

 private:
  bool is_shuffled() const { return preset_ <= Preset::Quick; }

  void show_switches(Ui& ui, Rect room) {
    std::vector<const RuleInfo*> offered;
    for (const RuleInfo& rule : kRuleTable) {
      if (!context().app.session.server.features.allow(rule)) continue;
      if (rule.is_switch() && (is_shuffled() || !rule.shapes_deck)) offered.push_back(&rule);
    }
    list(ui, room, "rules", offered.size(), 31, first_switch_, [&](std::size_t index, Rect row) {
      const RuleInfo& rule = *offered[index];
      toggle(ui, row, words_for(rule, rules_), rule.is_on(rules_), [this, &rule] { flip(rule); });
    });
  }

  /// Switching a rule on switches off those that can't go with it.
  void flip(const RuleInfo& rule) {
    rule.set(rules_, rule.is_on(rules_) ? 0 : 1);
    for (const RuleInfo& another : kRuleTable) {
      if (rule.is_on(rules_) && rule.conflicts_with(another))
        another.set(rules_, another.value_in({}));
    }
  }

  void show_presets(Ui& ui, Rect row) {
    const std::array<std::array<std::string, 3>, 5> cards = {{
        {tr("Classic"), tr("52 cards"), tr("about 420 moves")},
        {tr("Quick"), tr("24 cards"), tr("about 125 moves")},
        {tr("Textbook"), tr("the example deal"), tr("49 moves")},
        {tr("Textbook"), tr("Java program's end"), tr("50 moves")},
        {tr("Your own"), tr("type or paste"), tr("any two hands")},
    }};
    int index = 0;
    for (const auto& [title, deck, length] : cards) {
      const auto preset = static_cast<Preset>(index);
      const bool chosen = preset == preset_;
      Rect card = row.column(index, static_cast<int>(cards.size()), 10);
      row_button(
          ui, card, "preset " + std::to_string(index++), [this, preset] { choose(preset); },
          chosen ? theme::kWater : theme::kSand);
      card = card.inset(6, 8);
      const TextStyle detail{16, chosen ? theme::kFoam : theme::kFaintInk, Align::Centre};
      write(ui.canvas(), title, card.cut_top(32),
            {22, chosen ? theme::kWhite : theme::kInk, Align::Centre, true});
      write(ui.canvas(), deck, card.cut_top(22), detail);
      write(ui.canvas(), length, card, detail);
    }
  }

  void show_deck(Ui& ui, Rect room) {
    if (!is_shuffled()) return show_hands(ui, room.inset(0, 34), textbook_deal());
    room = room.inset(0, 14);
    write(ui.canvas(),
          tr("The deck: ace to {0} in four suits, {1} cards", rank_name(rules_.top_rank),
             ordered_deck(rules_).size()),
          room.cut_top(30), {.size = 19});
    slider(ui, room.cut_left(440), "deck", rules_.top_rank, {kLowestTopRank, kKing},
           [this](int rank) {
             rules_.top_rank = static_cast<Rank>(rank);
             preset_ = rules_.top_rank == kKing ? Preset::Classic : Preset::Quick;
           });
  }

  void show_typed_deal(Ui& ui, Rect room) {
    text_field(ui, room.cut_top(68, 4), "deal", typed_,
               {.hint = "2 4 1 2 5 6", .on_change = [this] { read_typed_deal(); }});
    room = room.inset(0, 4);
    if (!mistake_) return show_hands(ui, room, deal_);
    write_wrapped(ui.canvas(), sentence_for(*mistake_), room,
                  {20, typed_.empty() ? theme::kFaintInk : theme::kBerry});
  }

  static void show_hands(Ui& ui, Rect room, const Deal& deal) {
    write(ui.canvas(), tr("First player: {0}", to_string(deal.first)),
          room.cut_top(room.height / 2));
    write(ui.canvas(), tr("Second player: {0}", to_string(deal.second)), room);
  }

  static void show_choice(Ui& ui, Rect room, const std::string& title,
                          const std::vector<std::string>& labels, std::size_t& chosen) {
    write(ui.canvas(), title, room.cut_top(26, 2), kNote);
    choice(ui, room, title, labels, chosen, [&chosen](std::size_t index) { chosen = index; });
  }

  void choose(Preset preset) {
    preset_ = preset;
    if (preset == Preset::Typed) return;
    rules_ = {.top_rank = preset == Preset::Quick ? kQuickTopRank : kKing,
              .finish_round = preset == Preset::TextbookProgram};
  }

  void read_typed_deal() {
    try {
      // What was cut off a paste may have changed its meaning.
      if (typed_.full()) throw deal_text::DealError(deal_text::DealError::Kind::TooLarge);
      deal_ = deal_text::read_deal(typed_.text());
      mistake_.reset();
    } catch (const deal_text::DealError& error) {
      mistake_ = error;
    }
  }

  void create() {
    client::command::Create request{
        .rules = rules_, .turn_seconds = kClockChoices.at(clock_), .password = password_.text()};
    request.rules.move_limit = kLimitChoices.at(limit_);
    if (!is_shuffled()) request.preset = preset_ == Preset::Typed ? deal_ : textbook_deal();
    if (replaces_ours_) context().give(client::command::Leave{});
    context().give(request);
    context().give(command::Back{});
  }

  bool replaces_ours_;
  Preset preset_ = Preset::Classic;
  Rules rules_;
  std::size_t first_switch_ = 0;
  std::size_t clock_ = 0;
  std::size_t limit_ = 0;
  TextBuffer password_{kMaxPasswordLength};
  TextBuffer typed_{kLongestTypedDeal, "", true};
  Deal deal_;
  std::optional<deal_text::DealError> mistake_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::NewMatch& id) {
  return std::make_unique<NewMatchScreen>(context, id.replaces_ours);
}

}  // namespace catfish::gui
