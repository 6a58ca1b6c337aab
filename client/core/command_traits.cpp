#include "client/core/command_traits.hpp"

namespace catfish::client {
namespace {

template <typename... Kinds>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

}  // namespace

bool is_for_this_match(const Command& command) {
  using namespace command;
  return is_one_of<Resign, StandUp, ChangeGame, Pause, KeepWaiting>(command);
}

}  // namespace catfish::client
