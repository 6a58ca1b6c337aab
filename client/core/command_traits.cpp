#include "client/core/command_traits.hpp"

#include "common/game/overloaded.hpp"

namespace catfish::client {
namespace {

template <typename... Kinds>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

}  // namespace

bool is_for_this_match(const Command& command) {
  using namespace command;
  return is_one_of<Resign, StandUp, ChangeGame, Pause, KeepWaiting, CallCat>(command);
}

bool is_supported(const Command& command, Features server) {
  using namespace command;
  return std::visit(
      Overloaded{
          // Release 1.0 would ignore a rule that it doesn't know, and open another game.
          [&](const Create& c) { return server.allow(c.rules); },
          [&](const ChangeGame& c) {
            return server.has(Feature::ChangeGame) && server.allow(c.rules);
          },
          [&](const Nudge&) { return server.has(Feature::Nudge); },
          [&](const FreeSeat&) { return server.has(Feature::FreeSeat); },
          [&](const Pause&) { return server.has(Feature::Pause); },
          [&](const KeepWaiting&) { return server.has(Feature::KeepWaiting); },
          [&](const PickCat&) { return server.has(Feature::PickCat); },
          [&](const CallCat&) { return server.has(Feature::CallCat); },
          [&](const Host& c) {
            const auto* arena = std::get_if<control::StartArena>(&c.control);
            return server.has(Feature::Host) && (arena == nullptr || server.allow(arena->rules));
          },
          [&](const ListGuests&) { return server.has(Feature::Host); },
          [&](const EnterArena&) { return server.has(Feature::Arena); },
          [&](const FollowBoard&) { return server.has(Feature::Board); },
          [&](const Say& c) {
            const auto* reaction = std::get_if<Reaction>(&c.words);
            return reaction == nullptr || *reaction != Reaction::Cheer ||
                   server.has(Feature::Cheer);
          },
          [](const auto&) { return true; },
      },
      command);
}

}  // namespace catfish::client
