#include "client/io/replay_file.hpp"

#include "client/io/record_files.hpp"
#include "common/text/encoding.hpp"

namespace catfish::client {
namespace {

/// A typed deal may be JSON too, but it has no version.
bool names_a_format_version(const std::string& utf8) {
  return utf8.find("\"formatVersion\"") != std::string::npos ||
         utf8.find("\"format_version\"") != std::string::npos;
}

ReplayFile play_out(const deal_text::WrittenDeal& written, const Rules& rules) {
  Game game(written.deal, rules);
  game.play_to_end();
  return {.record = {.rules = rules,
                     .preset = true,
                     .deal = written.deal,
                     .moves = game.moves(),
                     .outcome = *game.outcome(),
                     .choices = game.choices()},
          .typed = true,
          .doubts = written.doubts};
}

}  // namespace

ReplayFile open_replay(const std::filesystem::path& file, const Rules& rules,
                       const std::string& encoding) {
  const std::string utf8 = text::to_utf8(read_record_file(file), encoding);
  if (!names_a_format_version(utf8)) {
    try {
      return play_out(deal_text::read_written_deal(utf8), rules);
    } catch (const deal_text::DealError& error) {
      using enum deal_text::DealError::Kind;
      const bool is_json_of_a_deal = utf8.find("\"first\"") != std::string::npos &&
                                     error.kind() != BrokenJson && error.kind() != OtherJson;
      if (file.extension() != ".json" || is_json_of_a_deal) throw;
    }
  }
  return {.record = fair::parse_record(utf8)};
}

}  // namespace catfish::client
