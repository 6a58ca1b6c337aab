#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "common/text/utf8.hpp"
#include "common/typed/deal_reader.hpp"

/// Any bytes give a playable deal that survives being written out, or a refusal fit to print.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish;
  Deal deal;
  try {
    deal = typed::read_deal({reinterpret_cast<const char*>(data), size});
  } catch (const typed::DealError& error) {
    if (text::printable(error.what()) != error.what()) std::abort();
    return 0;
  }
  if (!is_playable(deal) || typed::read_deal(typed::write_deal(deal)) != deal) std::abort();
  return 0;
}
