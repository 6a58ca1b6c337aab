// Rules go to and from their message by name, so a new rule needs no code here.

#include "common/wire/convert.hpp"

namespace catfish::wire {
namespace {

using Field = google::protobuf::FieldDescriptor;

/// The schema's field for each row of the table of rules.
const std::vector<const Field*>& rule_fields() {
  static const std::vector<const Field*> kFields = [] {
    std::vector<const Field*> fields;
    for (const RuleInfo& rule : kRuleTable) {
      fields.push_back(v1::Rules::descriptor()->FindFieldByName(std::string(rule.name)));
      if (fields.back() == nullptr)
        throw std::logic_error("game.proto lacks " + std::string(rule.name));
    }
    return fields;
  }();
  return kFields;
}

/// Reads all that it can into `rules`. Returns what is wrong with the rest, if anything.
std::optional<std::string> read_rules(const v1::Rules& message, Rules& rules) {
  const google::protobuf::Reflection& schema = *v1::Rules::GetReflection();
  std::optional<std::string> fault;
  auto field = rule_fields().begin();
  for (const RuleInfo& rule : kRuleTable) {
    const std::uint32_t value = rule.is_switch() ? (schema.GetBool(message, *field) ? 1 : 0)
                                                 : schema.GetUInt32(message, *field);
    ++field;
    if (value == 0 || value == rule.also_off) continue;  // Absent, which stands for the default.
    if (rule.least <= value && value <= rule.most) {
      rule.set(rules, value);
    } else {
      fault = std::string(rule.name) + " must be " + std::to_string(rule.least) + " to " +
              std::to_string(rule.most);
    }
  }
  if (const auto& unknown = schema.GetUnknownFields(message); !unknown.empty()) {
    return "the rule in field " + std::to_string(unknown.field(0).number()) + " is not known here";
  }
  if (const std::optional<RuleConflict> conflict = find_conflict(rules)) {
    return std::string(conflict->one->name) + conflict->words() +
           std::string(conflict->another->name);
  }
  return fault;
}

}  // namespace

void write(const Rules& rules, v1::Rules& out) {
  const google::protobuf::Reflection& schema = *v1::Rules::GetReflection();
  auto field = rule_fields().begin();
  for (const RuleInfo& rule : kRuleTable) {
    const std::uint32_t value = rule.value_in(rules);
    if (value != 0)
      rule.is_switch() ? schema.SetBool(&out, *field, true) : schema.SetUInt32(&out, *field, value);
    ++field;
  }
}

Rules read(const v1::Rules& message) {
  Rules rules;
  if (const std::optional<std::string> fault = read_rules(message, rules)) throw Invalid(*fault);
  return rules;
}

Rules read_for_list(const v1::Rules& message) {
  Rules rules;
  rules.has_unknown_rule = read_rules(message, rules).has_value();
  return rules;
}

}  // namespace catfish::wire
