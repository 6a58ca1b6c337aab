#include "common/fair/verdict.hpp"
#include "common/text/utf8.hpp"
#include "tests/fuzz/fuzz.hpp"

/// Any bytes give a record that can be checked and written out again, or a refusal fit to print.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish;
  fair::Record record;
  try {
    record = fair::parse_record(testing::as_text(data, size));
  } catch (const fair::RecordError& error) {
    testing::require(text::printable(error.what()) == error.what());
    return 0;
  }
  testing::require(check_record(record) != fair::Verdict::Verified);
  testing::require(fair::parse_record(to_json(record)) == record);
  return 0;
}
