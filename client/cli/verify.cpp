#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/io/record_files.hpp"

namespace catfish::cli {
namespace {

fair::Record read_record_file(const std::string& file) {
  try {
    return client::load_record(file);
  } catch (const fair::RecordError& error) {
    const bool names_file = error.kind() == fair::RecordError::Kind::Unreadable;
    throw BadInput(names_file ? error.what() : file + ": " + error.what());
  }
}

}  // namespace

Run verify_command(CLI::App& app) {
  auto file = std::make_shared<std::string>();
  app.add_option("FILE", *file, "A match record")->required();
  return [file](bool as_json) {
    const fair::Record record = read_record_file(*file);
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
