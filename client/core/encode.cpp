#include "client/core/encode.hpp"

#include "common/game/overloaded.hpp"
#include "common/wire/convert.hpp"

namespace catfish::client {
namespace {

void encode_create(const command::Create& create, v1::CreateMatch& out) {
  wire::write(create.rules, *out.mutable_rules());
  if (create.preset) wire::write(*create.preset, *out.mutable_preset_deal());
  out.set_turn_seconds(create.turn_seconds);
  out.set_password(create.password);
}

void encode_follow(const command::FollowLobby& follow, v1::FollowLobby& out) {
  out.set_by_group(true);
  out.set_after_group(static_cast<std::uint32_t>(follow.after.group));
  out.set_after_id(follow.after.id);
}

void encode_say(const command::Say& say, v1::Say& out) {
  if (const auto* text = std::get_if<std::string>(&say.words)) return out.set_text(*text);
  out.set_reaction(static_cast<v1::Reaction>(static_cast<int>(std::get<Reaction>(say.words)) +
                                             v1::REACTION_HELLO));
}

template <typename Request>
void name_match(Request& out, MatchId id, const std::string& password) {
  out.set_match_id(id);
  out.set_password(password);
}

}  // namespace

v1::ClientMessage encode(const Command& command) {
  using namespace command;
  v1::ClientMessage out;
  std::visit(
      Overloaded{
          [&](const FollowLobby& c) { encode_follow(c, *out.mutable_follow_lobby()); },
          [&](const List& c) { out.mutable_list_matches()->set_after_id(c.after_id); },
          [&](const Create& c) { encode_create(c, *out.mutable_create_match()); },
          [&](const Join& c) {
            name_match(*out.mutable_join_match(), c.id, c.password);
            out.mutable_join_match()->mutable_pass_over()->Add(c.pass_over.begin(),
                                                               c.pass_over.end());
          },
          [&](const Watch& c) { name_match(*out.mutable_watch_match(), c.id, c.password); },
          [&](const StandUp&) { out.mutable_stand_up(); },
          [&](const SitDown&) { out.mutable_sit_down(); },
          [&](const Ready&) { out.mutable_ready(); },
          [&](const Play&) { out.mutable_play(); },
          [&](const Resign& c) { out.mutable_resign()->set_only_if_paused(c.only_if_paused); },
          [&](const Nudge&) { out.mutable_nudge(); },
          [&](const FreeSeat& c) { out.mutable_free_seat()->set_seat(wire::write(c.seat)); },
          [&](const Leave&) { out.mutable_leave(); },
          [&](const Say& c) { encode_say(c, *out.mutable_say()); },
          [&](const ListHistory& c) { out.mutable_list_history()->set_before_id(c.before_id); },
          [&](const ListStandings& c) { out.mutable_list_standings()->set_offset(c.offset); },
          [&](const FetchRecord& c) { name_match(*out.mutable_fetch_record(), c.id, c.password); },
          [](const Retry&) {},
          [](const StartAfresh&) {},
      },
      command);
  return out;
}

}  // namespace catfish::client
