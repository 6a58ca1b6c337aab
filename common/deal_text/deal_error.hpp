#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace catfish::deal_text {

/// Why a typed deal was refused. what() is English; the window has its own wording.
class DealError : public std::invalid_argument {
 public:
  enum class Kind : std::uint8_t {
    // Of the whole text: there is no line.
    TooLarge,  ///< More than kMaxDealBytes.
    NoHands,
    // Of one line.
    OneHand,         ///< The line is the only one with cards.
    EmptyHand,       ///< A label with no cards after it.
    ExtraLine,       ///< Something follows the two hands.
    NotACard,        ///< The text is the one word at fault.
    TwoReadings,     ///< readings() has a clear spelling of each.
    UnclearLabel,    ///< The text may be a name or a card; ": " after the name settles it.
    UnclearComment,  ///< The text may be a comment or cards; a space before it settles it.
    SeatsSwapped,    ///< The label names the other seat.
    InColumns,       ///< The text heads two columns, but a hand is a line.
    WrongSize,       ///< The text gives a size that the hands don't have.
    TooManyCards,    ///< More than kMaxCards by the end of this line.
    LoneBracket,     ///< A bracket of the hand has no partner, so cards may be missing.
    BrokenJson,
    OtherJson,  ///< Valid JSON, but not that of a deal.
    // Only in a batch.
    LineTooLong,
    LeftOver,  ///< The lines down to this one don't make whole deals.
    NoAnswer,  ///< The same, where each deal needs an answer.
  };

  struct Readings {
    std::string one;
    std::string other;
  };

  explicit DealError(Kind kind, std::size_t line = 0, const std::string& text = {},
                     const Readings& readings = {});

  Kind kind() const { return kind_; }
  /// From 1; 0 if the fault has no line.
  std::size_t line() const { return line_; }
  /// The text at fault as it was typed, printable and cut to a few dozen characters.
  const std::string& text() const { return text_; }
  const Readings& readings() const { return readings_; }

 private:
  Kind kind_;
  std::size_t line_;
  std::string text_;
  Readings readings_;
};

}  // namespace catfish::deal_text
