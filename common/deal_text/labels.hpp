#pragma once

#include "common/deal_text/layout.hpp"

namespace catfish::deal_text {

/// Moves names that have no colon from the words to the labels. Throws DealError where a label
/// could be cards, or a card could be a label, or the labels name the seats the other way round.
void settle_labels(BySeat<HandLines>& hands);

}  // namespace catfish::deal_text
