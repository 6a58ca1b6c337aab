#include "client/cli/host/who.hpp"

#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/core/state.hpp"

namespace catfish::cli {

void Who::declare(CLI::App& app, const std::string& help) {
  app.add_option("WHO", typed, help)->required();
  CLI::Option* by_id = app.add_flag("--id", is_id, "WHO is an id, though someone has it as a name");
  app.add_flag("--name", is_name, "WHO is a name, though it looks like an id")->excludes(by_id);
}

std::uint64_t Who::among(std::span<const Candidate> candidates, const std::string& none) const {
  std::vector<Candidate> fitting;
  bool fits_an_id = false;
  for (const Candidate& one : candidates) {
    const bool by_id = !is_name && one.id != 0 && typed == std::to_string(one.id);
    const bool by_name =
        !is_id && (typed == one.name || typed == client::tagged(one.name, one.tag));
    if (by_id || by_name) fitting.push_back(one);
    fits_an_id = fits_an_id || by_id;
  }
  if (fitting.empty()) throw BadInput(fmt::format("{} \"{}\"", none, typed));
  if (fitting.size() == 1) return fitting.front().id;
  std::string choices;
  for (const Candidate& one : fitting) {
    choices += fmt::format("{}id {} ({}{}{})", choices.empty() ? "" : ", ", one.id,
                           client::tagged(one.name, one.tag), one.address.empty() ? "" : " from ",
                           one.address);
  }
  throw BadInput(fmt::format("\"{}\" is ambiguous: it could mean {}. {}", typed, choices,
                             fits_an_id ? "Say which with --id or --name" : "Give the id"));
}

}  // namespace catfish::cli
