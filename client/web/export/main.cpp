// Writes what the page shares with the window as one JSON file: pictures, colours, sounds, the
// tables of rules and games, and the limits.

#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "client/core/timing.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/sound/sounds.hpp"
#include "common/game/rules.hpp"
#include "common/wire/limits.hpp"

namespace catfish::gui {
namespace {

using Json = nlohmann::json;
template <typename Value>
using Named = std::initializer_list<std::pair<std::string, Value>>;

void add_cards(Json& pictures) {
  const auto add = [&](Card card) {
    const std::string name =
        "card " + std::to_string(card.rank) + " " + std::to_string(static_cast<int>(card.suit));
    pictures[name] = art::card_face(card).svg(100, 140);
  };
  for (Rank rank = 0; rank <= kJoker; ++rank) {
    add({rank, Suit::None});
    if (rank == 0 || rank == kJoker) continue;
    for (const Suit suit : {Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades}) {
      add({rank, suit});
    }
  }
  pictures["card back"] = art::card_back().svg(100, 140);
}

/// By their numbers in game.proto.
constexpr std::array kAvatars = {Avatar::Ginger, Avatar::Grey,   Avatar::Calico,
                                 Avatar::Cream,  Avatar::Kitten, Avatar::Tiger};

std::string number_of(Avatar avatar) {
  return std::to_string(static_cast<int>(avatar) + 1);
}

void add_cats(Json& pictures) {
  using enum art::Mood;
  for (const auto& [name, mood] : Named<art::Mood>{{"waiting", Waiting},
                                                   {"on turn", OnTurn},
                                                   {"happy", Happy},
                                                   {"dismayed", Dismayed},
                                                   {"tense", Tense},
                                                   {"asleep", Asleep},
                                                   {"winner", Winner},
                                                   {"loser", Loser},
                                                   {"fishing", Fishing},
                                                   {"yawning", Yawning}}) {
    for (const Avatar avatar : kAvatars) {
      pictures["cat " + number_of(avatar) + " " + name] = art::cat(avatar, mood).svg(100, 100);
    }
  }
}

void add_icons(Json& pictures) {
  using enum art::Sticker;
  for (const auto& [name, sticker] : Named<art::Sticker>{{"waving cat", WavingCat},
                                                         {"goldfish", Goldfish},
                                                         {"dismayed cat", DismayedCat},
                                                         {"sweating cat", SweatingCat},
                                                         {"trophy", Trophy},
                                                         {"heart", Heart},
                                                         {"cheer", Cheer}}) {
    pictures[name] = art::sticker(sticker).svg(100, 100);
  }
  for (const auto& [name, symbol] : Named<art::Symbol>{{"gear", art::Symbol::Gear},
                                                       {"speech", art::Symbol::Speech},
                                                       {"pause", art::Symbol::Pause}}) {
    pictures[name] = art::symbol(symbol, theme::kPaper).svg(100, 100);
  }
  for (const GameKindInfo& game : kGameKinds) {
    pictures[std::string(game.name)] = art::game_picture(game.kind).svg(100, 100);
  }
  pictures["basket"] = art::basket().svg(100, 100);
  pictures["hook"] = art::hook().svg(100, 100);
  pictures["icon"] = art::icon().svg(100, 100);
  pictures["fish"] = art::fish().svg(150, 100);
}

Json pictures() {
  Json pictures = {{"tall pond", art::pond().svg(600, 1000)},
                   {"wide pond", art::pond().svg(1000, 600)},
                   {"tall water", art::pond_with_jetties(0, 0).svg(600, 600)},
                   {"wide water", art::pond_with_jetties(0, 0).svg(1800, 600)},
                   {"jetty", art::jetty().svg(558, 186)}};
  add_cards(pictures);
  add_cats(pictures);
  add_icons(pictures);
  return pictures;
}

Json colours() {
  using namespace theme;
  Json colours;
  for (const auto& [name, colour] : Named<Colour>{{"water", kWater},
                                                  {"deep-water", kDeepWater},
                                                  {"foam", kFoam},
                                                  {"lily", kLily},
                                                  {"lotus", kLotus},
                                                  {"goldfish", kGoldfish},
                                                  {"sun", kSun},
                                                  {"amber", kAmber},
                                                  {"berry", kBerry},
                                                  {"paper", kPaper},
                                                  {"sand", kSand},
                                                  {"ink", kInk},
                                                  {"faint-ink", kFaintInk},
                                                  {"wood-ink", kWoodInk}}) {
    colours[name] = {colour.red, colour.green, colour.blue};
  }
  for (const Avatar avatar : kAvatars) {
    const Colour colour = art::colour_of(avatar);
    colours["coat-" + number_of(avatar)] = {colour.red, colour.green, colour.blue};
  }
  return colours;
}

Json notes_of(const Sound& sound) {
  constexpr std::array kInstruments = {"chime", "glide", "rustle"};
  Json notes;
  for (const Note& note : sound.notes) {
    notes.push_back({{"instrument", kInstruments.at(static_cast<std::size_t>(note.instrument))},
                     {"start", note.start},
                     {"length", note.length},
                     {"gain", note.gain},
                     {"pitch", note.pitch},
                     {"endPitch", note.end_pitch},
                     {"brightness", note.brightness}});
  }
  return notes;
}

/// Each sound is a list of its variants, by move number or by cards caught.
Json sounds_by_name() {
  using namespace sounds;
  Json all;
  for (const Sound& sound : {deal(), your_turn(), last_card(), win(), lose(), draw(), message(),
                             cast(), not_that_one()}) {
    all[sound.key].push_back(notes_of(sound));
  }
  for (std::uint32_t move = 0; move < kLayVariants; ++move) {
    all["lay"].push_back(notes_of(lay(move)));
  }
  for (std::uint32_t cards = 0; cards <= kMostCatchNotes; ++cards) {
    all["our catch"].push_back(notes_of(caught(cards, true)));
    all["their catch"].push_back(notes_of(caught(cards, false)));
  }
  return all;
}

Json rules() {
  Json rules;
  for (const RuleInfo& rule : kRuleTable) {
    rules.push_back({{"name", rule.name},
                     {"words", rule.words},
                     {"least", rule.least},
                     {"most", rule.most},
                     {"classic", rule.value_in({})},
                     {"needs", rule.needs},
                     {"isSwitch", rule.is_switch()},
                     {"shapesDeck", rule.shapes_deck},
                     {"conflicts", rule.conflicts}});
  }
  return rules;
}

Json games() {
  Json games;
  for (const GameKindInfo& game : kGameKinds) {
    Json values = Json::object();
    for (const RuleInfo& rule : kRuleTable) {
      if (rule.is_on(game.rules)) values[std::string(rule.name)] = rule.value_in(game.rules);
    }
    games.push_back({{"name", game.name},
                     {"title", game.title},
                     {"about", game.about},
                     {"length", game.length},
                     {"values", values}});
  }
  return games;
}

/// Times are in milliseconds.
Json limits() {
  return {{"protocolVersion", kProtocolVersion},
          {"nameLength", kMaxNameLength},
          {"chatLength", kMaxChatLength},
          {"passwordLength", kMaxPasswordLength},
          {"pingInterval", kPingInterval.count()},
          {"silence", kSilenceLimit.count()},
          {"nudgeAfter", kNudgeAllowedAfter.count()},
          {"dialLimit", timing::kDialLimit.count()},
          {"firstBackOff", timing::kFirstBackOff.count()},
          {"longestBackOff", timing::kLongestBackOff.count()},
          {"resultShownFor", timing::kResultShownFor.count()},
          {"askAgainAfter", timing::kAskAgainAfter.count()},
          {"restInPresses", timing::kRestInPresses.count()},
          {"pressKeptFor", timing::kPressKeptFor.count()},
          {"holdAfter", timing::kHoldAfter.count()},
          {"waitWorthAChime", timing::kWaitWorthAChime.count()},
          {"pauseBeforeResult", timing::kPauseBeforeResult.count()},
          {"yawnsAfter", timing::kYawnsAfter.count()},
          {"bubbleLasts", timing::kBubbleLasts.count()},
          {"toastLasts", timing::kToastLasts.count()},
          {"podiumStays", timing::kPodiumStays.count()},
          {"standingsTurnAfter", timing::kStandingsTurnAfter.count()}};
}

void write(const char* path) {
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path);
  file << Json{{"pictures", pictures()}, {"colours", colours()}, {"sounds", sounds_by_name()},
               {"rules", rules()},       {"games", games()},     {"limits", limits()}};
  file.close();
}

}  // namespace
}  // namespace catfish::gui

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: catfish-web-export FILE\n";
    return 2;
  }
  try {
    catfish::gui::write(argv[1]);
  } catch (const std::exception& error) {
    std::cerr << "cannot write " << argv[1] << ": " << error.what() << "\n";
    return 1;
  }
}
