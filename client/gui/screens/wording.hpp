#pragma once

#include <string>
#include <vector>

#include "client/core/event.hpp"
#include "client/gui/base/settings.hpp"
#include "common/deal_text/deal_error.hpp"
#include "common/net/address.hpp"

/// Values of the game and the client, in the reader's language.
namespace catfish::gui {

std::string sentence_for(const client::Error& error);
/// Why a file could not be written.
std::string sentence_for(std::error_code cause);
std::string sentence_for(const SettingsFault& fault);
std::string sentence_for(const net::AddressError& error);
std::string sentence_for(const deal_text::DealError& error);
std::string sentence_for(const fair::RecordError& error);
std::string sentence_for(fair::Verdict verdict);
/// Why a result is left out of the standings.
std::string sentence_for(client::NotCounted reason);
std::string sentence_for(client::TakenOut reason);
std::string words_for(client::Reaction reaction);
/// The line from the table of rules, with the value that `rules` give it.
std::string words_for(const RuleInfo& rule, const Rules& rules);

/// "Classic, 52 cards", or "Preset deal".
std::string deck_name(const client::GameTerms& game);
/// One plain line for each thing that differs from the classic game.
std::vector<std::string> house_rule_lines(const client::GameTerms& game);
/// The deck, how many house rules there are and the turn clock, for one row of a list.
std::string rules_in_brief(const client::GameTerms& game);

/// A computer player is named in the reader's language, here and in the next two.
std::string name_of(const client::Player& player);
BySeat<std::string> names_of(const fair::Record& record);
BySeat<std::string> names_of(const client::PastMatch& match);

/// Told apart if they are equal, and short enough that a sentence around one still fits.
BySeat<std::string> shown_names(const BySeat<std::string>& names,
                                const BySeat<std::string>& tags = {});
BySeat<std::string> shown_names(const client::Summary& summary);

/// Safe to join to other text. A long name is cut short so that its tag stays in sight.
std::string name_and_tag(const std::string& name, const std::string& tag);

/// "Ann wins", "A draw".
std::string headline_for(const Outcome& outcome, const BySeat<std::string>& names);
/// `baskets` are their sizes at the end, in a game that has them.
std::string reason_for(const Outcome& outcome, const BySeat<std::string>& names,
                       std::optional<BySeat<std::uint32_t>> baskets);
std::string versus(const BySeat<std::string>& names);

}  // namespace catfish::gui
