#pragma once

#include <optional>
#include <string>

#include "client/gui/base/translate.hpp"
#include "common/game/rules.hpp"
#include "common/game/strategy.hpp"

namespace catfish::gui {

inline const char* english_name_of(Level level) {
  if (level == Level::Cat) return translatable("The cat");
  return level == Level::Kitten ? translatable("The kitten") : translatable("The tiger");
}

/// The name of a computer player, in the reader's language.
inline std::string name_of(Level level) {
  return translated(english_name_of(level), language());
}

/// The computer player that has this name in any language. For records and lists that keep only
/// the name.
inline std::optional<Level> level_named(const std::string& name) {
  for (const Level level : {Level::Kitten, Level::Cat, Level::Tiger}) {
    for (const Language one : {Language::English, Language::Chinese}) {
      if (name == translated(english_name_of(level), one)) return level;
    }
  }
  return std::nullopt;
}

}  // namespace catfish::gui
