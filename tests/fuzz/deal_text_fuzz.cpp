#include "common/text/utf8.hpp"
#include "common/typed/deal_reader.hpp"
#include "tests/fuzz/fuzz.hpp"

/// Any bytes give a playable deal that survives being written out, or a refusal fit to print.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish;
  Deal deal;
  try {
    deal = typed::read_deal(testing::as_text(data, size));
  } catch (const typed::DealError& error) {
    testing::insist(text::printable(error.what()) == error.what());
    return 0;
  }
  testing::insist(is_playable(deal) && typed::read_deal(typed::write_deal(deal)) == deal);
  return 0;
}
