#include "common/fair/record.hpp"

#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>

#include <algorithm>

#include "common/fair/messages.hpp"
#include "common/text/encoding.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"

namespace catfish::fair {
namespace {

namespace json = google::protobuf::util;
using Kind = RecordError::Kind;

constexpr int kDeepestNesting = 32;

[[noreturn]] void refuse_record(const std::string& why) {
  throw RecordError(Kind::NotARecord, "not a match record: " + text::printable(why, 200));
}

/// Throws if a bracket or a string is still open at the end, or they nest absurdly.
void check_brackets(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    if (letter == '"') quoted = !quoted;
    if (!quoted && (letter == '{' || letter == '[')) ++depth;
    if (!quoted && (letter == '}' || letter == ']')) --depth;
    if (depth > kDeepestNesting) refuse_record("it is nested too deeply");
  }
  if (depth > 0) throw RecordError(Kind::CutOff, "the record is cut off before its end");
}

std::string whole_text(std::string_view bytes) {
  if (bytes.size() > kMaxRecordBytes) refuse_record("it is larger than 1 MiB");
  std::string text;
  try {
    text = text::trim(text::to_utf8(bytes));
  } catch (const std::runtime_error& error) {
    // A cut can fall inside a character.
    if (bytes.starts_with('{')) check_brackets(bytes);
    refuse_record(error.what());
  }
  if (text.empty()) throw RecordError(Kind::CutOff, "the record is cut off: the file is empty");
  if (!text.starts_with('{')) refuse_record("it is not a JSON object");
  check_brackets(text);
  return text;
}

void parse_json(const std::string& text, google::protobuf::Message& message) {
  json::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  const auto status = json::JsonStringToMessage(text, &message, options);
  if (status.ok()) return;
  // A reason, then perhaps the text around the fault and a line that points at it.
  std::string why(status.message());
  if (const std::size_t end = why.find('\n'); end != std::string::npos) {
    std::string near = why.substr(end + 1, why.rfind('\n') - end - 1);
    std::ranges::replace_if(
        near, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    why = why.substr(0, end) + " Near: " + text::trim(near);
  }
  refuse_record(why);
}

/// Read apart from the rest, which a newer format may have reshaped.
void check_version(const std::string& text) {
  google::protobuf::Struct object;
  parse_json(text, object);
  for (const auto& [key, value] : object.fields()) {
    if ((key == "formatVersion" || key == "format_version") &&
        value.number_value() > kRecordVersion) {
      throw RecordError(Kind::Newer,
                        "the record comes from a newer version of Cat Fishing; update to open it");
    }
  }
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

Record parse_record(std::string_view bytes) {
  const std::string text = whole_text(bytes);
  check_version(text);
  v1::Record message;
  parse_json(text, message);
  if (message.format_version() != kRecordVersion) refuse_record("formatVersion is not 1");
  try {
    return read(message);
  } catch (const wire::Invalid& error) {
    refuse_record(error.what());
  }
}

}  // namespace catfish::fair
