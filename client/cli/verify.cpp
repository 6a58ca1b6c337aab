#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/io/record_files.hpp"
#include "common/flags/encoding_flag.hpp"

namespace catfish::cli {
namespace {

struct VerifyFlags {
  std::string file;
  std::string encoding;
};

fair::Record read_record(const VerifyFlags& given) {
  try {
    return fair::parse_record(client::read_record_file(given.file), given.encoding);
  } catch (const fair::RecordError& error) {
    const bool names_file = error.kind() == fair::RecordError::Kind::Unreadable;
    throw BadInput(names_file ? error.what() : given.file + ": " + error.what());
  }
}

}  // namespace

Run verify_command(CLI::App& app) {
  auto given = std::make_shared<VerifyFlags>();
  app.add_option("FILE", given->file, "A match record")->required();
  flags::add_encoding_flag(app, given->encoding);
  return [given](bool as_json) {
    const fair::Record record = read_record(*given);
    const fair::Verdict verdict = check_record(record);
    const bool ok = !is_warning(verdict);
    if (as_json) {
      Json json = {{"ok", ok},
                   {"verdict", to_string(verdict)},
                   {"id", record.match_id},
                   {"first", record.names.first},
                   {"second", record.names.second},
                   {"winner", json_of(record.outcome.winner)},
                   {"reason", to_string(record.outcome.reason)},
                   {"moves", record.moves}};
      if (record.rules.baskets) json["baskets"] = json_of(basket_sizes(record));
      print(json);
    } else {
      const BySeat<std::string> names = client::distinct_names(record.names);
      fmt::print("Match {} ({}): {} against {}\nRecorded: {}.\n{}: {}\n", record.match_id,
                 rules_in_words(record.rules, record.preset), names.first, names.second,
                 ending_in_words(record, names), ok ? "OK" : "FAILED", explain(verdict));
    }
    return ok ? 0 : flags::kFailed;
  };
}

}  // namespace catfish::cli
