#include "common/fair/record.hpp"

#include <google/protobuf/util/json_util.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "common/fair/messages.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"

namespace catfish::fair {
namespace {

namespace json = google::protobuf::util;
using Kind = RecordError::Kind;

[[noreturn]] void refuse_record(const std::string& why) {
  throw RecordError(Kind::NotARecord, "not a match record: " + text::printable(why, 200));
}

[[noreturn]] void refuse_newer_record(const std::string& clue = "") {
  throw RecordError(
      Kind::Newer,
      "the record comes from a newer version of Cat Fishing; update to open it" + clue);
}

/// Other unknown keys are skipped, but skipping a rule would replay another game.
void check_rule_name(const std::string& key) {
  const auto& schema = *v1::Rules::descriptor();
  if (schema.FindFieldByName(key) != nullptr || schema.FindFieldByCamelcaseName(key) != nullptr)
    return;
  refuse_newer_record(" (it has the rule \"" + text::printable(key, 40) + "\")");
}

constexpr int kDeepestNesting = 32;

/// The text on each side of a place, on one line.
std::string text_around(const std::string& text, std::size_t place) {
  constexpr std::size_t kReach = 20;
  std::string around = text.substr(place - std::min(place, kReach), 2 * kReach);
  std::ranges::replace_if(around, [](char mark) { return '\t' <= mark && mark <= '\r'; }, ' ');
  return text::trim(around);
}

/// Protobuf's parser checks the schema later. This one comes first because it gives the position
/// of a syntax error, which tells a cut-off file from a broken one. It keeps only the version.
nlohmann::json parse_object(const std::string& text) {
  if (text.empty()) throw RecordError(Kind::CutOff, "the record is cut off: the file is empty");
  if (!text.starts_with('{')) refuse_record("it is not a JSON object");
  using Event = nlohmann::json::parse_event_t;
  std::vector<std::set<std::string>> keys(kDeepestNesting + 2);  // Those seen, by depth.
  std::string top_key;
  std::vector<std::string> rule_names;
  const auto keep = [&](int depth, Event event, const nlohmann::json& parsed) {
    if (depth > kDeepestNesting) refuse_record("it is nested too deeply");
    const auto level = static_cast<std::size_t>(depth);
    if (event == Event::object_start) keys[level + 1].clear();
    if (event != Event::key) return depth == 0 || event == Event::value;
    // Protobuf would merge the two, and so verify something other than what a reader sees.
    const auto key = parsed.get<std::string>();
    if (!keys[level].insert(key).second) refuse_record('"' + key + "\" is given twice");
    if (depth == 1) top_key = key;
    if (depth == 2 && top_key == "rules") rule_names.push_back(key);
    return key == "formatVersion" || key == "format_version";
  };
  try {
    nlohmann::json object = nlohmann::json::parse(text, keep);
    std::ranges::for_each(rule_names, check_rule_name);
    return object;
  } catch (const nlohmann::json::parse_error& error) {
    if (error.byte > text.size()) {
      throw RecordError(Kind::CutOff, "the record is cut off before its end");
    }
    refuse_record("its JSON is broken near: " + text_around(text, error.byte));
  } catch (const nlohmann::json::out_of_range&) {
    refuse_record("it has a number that is too large");
  }
}

std::string decode_record(std::string_view bytes, const std::string& encoding) {
  if (bytes.size() > kMaxRecordBytes) refuse_record("it is larger than 1 MiB");
  try {
    return text::trim(text::to_utf8(bytes, encoding));
  } catch (const text::EncodingError& error) {
    throw RecordError(error.is_cut_off() ? Kind::CutOff : Kind::WrongEncoding, error.what());
  }
}

/// Checked before the other fields, because a newer format may have changed their types.
void check_version(const nlohmann::json& object) {
  for (const nlohmann::json& version : object) {
    if (version.is_number() && version > kNewestRecordVersion) refuse_newer_record();
  }
}

void parse_fields(const std::string& text, v1::Record& message) {
  json::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  const auto status = json::JsonStringToMessage(text, &message, options);
  if (status.ok()) return;
  const std::string why(status.message());
  refuse_record(why.substr(0, why.find('\n')));
}

}  // namespace

std::string to_json(const Record& record) {
  v1::Record message;
  write(record, message);
  json::JsonPrintOptions options;
  options.add_whitespace = true;
  std::string text;
  if (!json::MessageToJsonString(message, &text, options).ok()) {
    throw std::runtime_error("the record cannot be written as JSON");
  }
  return text;
}

Record parse_record(std::string_view bytes, const std::string& encoding) {
  const std::string text = decode_record(bytes, encoding);
  check_version(parse_object(text));
  v1::Record message;
  parse_fields(text, message);
  if (message.format_version() == 0) refuse_record("it has no formatVersion");
  try {
    return read(message);
  } catch (const wire::Invalid& error) {
    refuse_record(error.what());
  }
}

}  // namespace catfish::fair
