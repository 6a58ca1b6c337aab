#include "client/cli/level_flag.hpp"

#include <algorithm>
#include <array>

namespace catfish::cli {
namespace {

constexpr std::array<std::string_view, 3> kLevelNames = {"kitten", "cat", "tiger"};

}  // namespace

std::string name_of(Level level) {
  return std::string(kLevelNames.at(static_cast<std::size_t>(level)));
}

void add_level_flag(CLI::App& app, const std::string& flag, Level& level,
                    const std::string& whose) {
  const auto set = [&level, flag](const std::string& name) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(kLevelNames, name) - kLevelNames.begin());
    if (index == kLevelNames.size()) {
      throw CLI::ValidationError(flag, '"' + name + "\" is not kitten, cat or tiger");
    }
    level = static_cast<Level>(index);
  };
  app.add_option_function<std::string>(flag, set, whose + ": kitten, cat or tiger (default: cat)")
      ->type_name("LEVEL");
}

}  // namespace catfish::cli
