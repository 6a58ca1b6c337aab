#include "common/deal_text/doubts.hpp"

#include "common/deal_text/names.hpp"
#include "common/deal_text/words.hpp"
#include "common/text/utf8.hpp"

namespace catfish::deal_text {
namespace {

/// A name with no colon after it, whose last letter is also a rank.
bool has_name_ending_in_rank(const Line& typed, const Line& read) {
  const std::string name = read.label.value_or("");
  return !typed.label && !name.empty() && !seat_named_by(name) &&
         read_card(name.substr(name.size() - 1));
}

bool ends_in_card(const Line& title) {
  return !title.words.empty() && read_card(title.words.back().text) && !seat_named_by(title.text);
}

}  // namespace

std::vector<Doubt> doubts_about(const BySeat<HandLines>& typed, const BySeat<HandLines>& read,
                                const Deal& deal) {
  const auto is_odd = [&](Seat seat) {
    return has_name_ending_in_rank(typed[seat].cards, read[seat].cards);
  };
  const bool numbered = is_odd(Seat::First) &&
                        are_numbered(*read.first.cards.label, read.second.cards.label.value_or(""));
  std::vector<Doubt> doubts;
  for (const Seat seat : kSeats) {
    if (const auto& title = read[seat].heading; title && ends_in_card(*title)) {
      doubts.push_back({Doubt::Kind::Title, title->number, title->text});
    }
    // One such name, on a hand that is as long as the other, is simply a name.
    if (is_odd(seat) && !numbered &&
        (is_odd(other(seat)) || deal[seat].size() < deal[other(seat)].size())) {
      doubts.push_back({Doubt::Kind::Name, read[seat].cards.number, *read[seat].cards.label});
    }
  }
  return doubts;
}

std::string describe(const Doubt& doubt) {
  return "line " + std::to_string(doubt.line) + ": \"" + text::printable(doubt.text, 40) +
         (doubt.kind == Doubt::Kind::Name
              ? "\" is read as a name, with no card in it. A colon after each name makes it certain"
              : "\" is read as a title, not as a hand. A # before it makes it certain");
}

}  // namespace catfish::deal_text
