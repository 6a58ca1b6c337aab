#pragma once

#include <optional>
#include <string>

#include "client/gui/base/translate.hpp"
#include "common/fair/record.hpp"
#include "common/net/address.hpp"

namespace catfish::gui {

/// What the command line asks for.
struct Launch {
  std::optional<net::Address> address;
  std::optional<std::string> name;
  std::string password;
  std::optional<Language> language;
  std::optional<MatchId> join;
  std::optional<MatchId> watch;
  std::optional<fair::Record> replay;
  bool auto_play = false;
  bool discovery = true;
};

}  // namespace catfish::gui
