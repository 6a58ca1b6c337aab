#pragma once

#include <string>

#include "client/gui/base/translate.hpp"
#include "common/game/strategy.hpp"

namespace catfish::gui {

/// The name that a computer player plays under.
inline std::string name_of(Level level) {
  if (level == Level::Cat) return tr("The cat");
  return level == Level::Kitten ? tr("The kitten") : tr("The tiger");
}

}  // namespace catfish::gui
