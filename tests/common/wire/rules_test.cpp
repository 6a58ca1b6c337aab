#include <gtest/gtest.h>

#include "common/wire/convert.hpp"
#include "common/wire/features.hpp"

namespace catfish::wire {
namespace {

TEST(TheTableOfRules, HasARowForEachFieldOfTheSchemaAndCarriesIt) {
  EXPECT_EQ(kRuleTable.size(), v1::Rules::descriptor()->field_count());
  for (const RuleInfo& rule : kRuleTable) {
    Rules rules;
    rule.set(rules, rule.is_switch() ? 1 : rule.least);
    EXPECT_EQ(std::ranges::count_if(kRuleTable, [&](auto& row) { return row.is_on(rules); }), 1);
    if (const std::optional<RuleConflict> missing = find_conflict(rules))
      missing->another->set(rules, 1);
    v1::Rules message;
    write(rules, message);
    EXPECT_EQ(read(message), rules) << rule.name;
    EXPECT_EQ(Features().allow(rules), rule.is_core) << rule.name;
    EXPECT_TRUE(Features::from_names(std::array{rule.name, rule.needs}).allow(rules)) << rule.name;
  }
}

TEST(TheTableOfRules, RefusesANumberOutOfRangeAndAFieldThatItLacks) {
  v1::Rules message;
  message.set_top_rank(258);
  EXPECT_THROW(read(message), Invalid);
  message.Clear();
  v1::Rules::GetReflection()->MutableUnknownFields(&message)->AddVarint(900, 1);
  EXPECT_THROW(read(message), Invalid);
}

}  // namespace
}  // namespace catfish::wire
