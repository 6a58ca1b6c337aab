#include "common/deal_text/deal_error.hpp"

#include "common/game/deal.hpp"
#include "common/text/utf8.hpp"

namespace catfish::deal_text {
namespace {

std::string excerpt(const std::string& text) {
  constexpr std::size_t kLength = 40;
  const std::string start = text::printable(text, kLength);
  return text::decode(text).size() > kLength ? start + "..." : start;
}

std::string reason(DealError::Kind kind, const std::string& text,
                   const DealError::Readings& readings) {
  using enum DealError::Kind;
  const std::string quoted = '"' + excerpt(text) + '"';
  switch (kind) {
    case TooLarge: return "the deal is larger than 1 MiB; expected two lines of cards";
    case NoHands: return "no cards found; expected two lines of cards, the first seat's first";
    case OneHand: return quoted + " is the only hand; expected two lines of cards, one a seat";
    case EmptyHand: return quoted + " has no cards; expected at least one";
    case ExtraLine: return quoted + " follows the two hands; expected nothing, or a # comment";
    case NotACard:
      return quoted + " is not a card; expected 0 to 13, A, J, Q, K, T, X or joker, " +
             "or # before a comment";
    case TwoReadings:
      return quoted + " has two readings; write \"" + readings.one + "\" or \"" + readings.other +
             '"';
    case UnclearLabel:
      return quoted + R"( may be a name or hold a card; put a colon and a space after each name, )"
                      R"(as in "Ann: 2 4")";
    case UnclearComment: return quoted + " may be a comment or cards; put a space before a comment";
    case SeatsSwapped:
      return quoted + " names the other seat; expected the hand that leads on the first line";
    case InColumns: return quoted + " heads two columns; expected each hand on a line of its own";
    case WrongSize:
      return quoted + " is not the size of the hands; expected their size, or only two lines";
    case LoneBracket: return quoted + " may be cut off; expected a bracket at both ends of a hand";
    case BrokenJson: return quoted + " is broken JSON; expected a whole deal on this line";
    case OtherJson:
      return quoted + R"( is not the JSON of a deal; expected {"first":[2,4],"second":[3,1]})";
    case LineTooLong: return quoted + " starts too long a line; expected at most 64 KiB";
    case LeftOver:
      return quoted + " is left over; expected two hands a deal. Look for a missing or extra " +
             "line, or add --check if each deal has its answer on a third line";
    case NoAnswer:
      return quoted + " is left over; with --check, expected two hands and then an answer in " +
             "each deal. Look for a missing or extra line";
    case TooManyCards: break;
  }
  return quoted + " has too many cards; expected at most " + std::to_string(kMaxCards) +
         " in both hands together";
}

}  // namespace

DealError::DealError(Kind kind, std::size_t line, const std::string& text, const Readings& readings)
    : std::invalid_argument((line == 0 ? "" : "line " + std::to_string(line) + ": ") +
                            reason(kind, text, readings)),
      kind_(kind),
      line_(line),
      text_(excerpt(text)),
      readings_(readings) {}

}  // namespace catfish::deal_text
