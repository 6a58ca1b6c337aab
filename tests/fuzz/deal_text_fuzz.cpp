#include <utility>

#include "common/deal_text/batch_reader.hpp"
#include "common/text/encoding.hpp"
#include "common/text/utf8.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace {

void read_as_batch(std::string bytes, bool has_answers) {
  using namespace catfish;
  deal_text::BatchReader reader([&] { return std::exchange(bytes, {}); }, text::kUtf8, has_answers);
  while (const std::optional<deal_text::BatchDeal> next = reader.next()) {
    const auto* written = std::get_if<deal_text::WrittenDeal>(&next->read);
    testing::require(written == nullptr || is_playable(written->deal));
  }
}

}  // namespace

/// Any bytes give a playable deal that survives being written out, or a refusal fit to print.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish;
  deal_text::WrittenDeal written;
  try {
    read_as_batch(std::string(testing::as_text(data, size)), size % 2 == 0);
    written = deal_text::read_written_deal(text::to_utf8(testing::as_text(data, size)));
  } catch (const text::EncodingError&) {
    return 0;
  } catch (const deal_text::DealError& error) {
    testing::require(text::printable(error.what()) == error.what());
    return 0;
  }
  const Deal& deal = written.deal;
  testing::require(
      deal_text::read_written_deal(deal_text::write_deal(deal, written.notation)).deal == deal);
  testing::require(is_playable(deal) &&
                   deal_text::read_written_deal(deal_text::write_deal(deal)).deal == deal);
  return 0;
}
