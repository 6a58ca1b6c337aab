#include "client/core/encode.hpp"

#include "common/game/overloaded.hpp"
#include "common/wire/convert.hpp"

namespace catfish::client {
namespace {

template <typename Game, typename Request>
void encode_game(const Game& game, Request& out) {
  wire::write(game.rules, *out.mutable_rules());
  if (game.preset) wire::write(*game.preset, *out.mutable_preset_deal());
  out.set_turn_seconds(game.turn_seconds);
}

void encode_create(const command::Create& create, v1::CreateMatch& out) {
  encode_game(create, out);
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

void encode_control(const Control& control, v1::HostCommand& out) {
  using namespace control;
  std::visit(
      Overloaded{
          [&](const Kick& c) { out.set_kick(c.guest); },
          [&](const Ban& c) { out.set_ban(c.guest); },
          [&](const LiftBan& c) { out.set_lift_ban(c.ban); },
          [&](const Mute& c) { out.set_mute(c.guest); },
          [&](const LiftMute& c) { out.set_lift_mute(c.mute); },
          [&](const Rename& c) {
            out.mutable_rename()->set_guest_id(c.guest);
            out.mutable_rename()->set_name(c.name);
          },
          [&](const CloseMatch& c) { out.set_close_match(c.id); },
          [&](const PauseAll& c) { out.set_pause_all(c.on); },
          [&](const Announce& c) { out.set_announce(c.text); },
          [&](const SetChat& c) {
            out.set_chat(static_cast<v1::ChatMode>(static_cast<int>(c.mode) + v1::CHAT_MODE_TEXT));
          },
          [&](const LockDoor& c) { out.set_lock_door(c.on); },
          [&](const SetPassword& c) { out.set_password(c.password); },
          [&](const ShowTextOnScreen& c) { out.set_text_on_screen(c.on); },
          [&](const ResetStandings&) { out.set_reset_standings(true); },
          [&](const StartArena& c) {
            wire::write(c.rules, *out.mutable_start_arena()->mutable_rules());
            out.mutable_start_arena()->set_seconds(c.seconds);
            out.mutable_start_arena()->set_turn_seconds(c.turn_seconds);
          },
          [&](const EndArena&) { out.set_end_arena(true); },
      },
      control);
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
          [&](const Join& c) { name_match(*out.mutable_join_match(), c.id, c.password); },
          [&](const Watch& c) { name_match(*out.mutable_watch_match(), c.id, c.password); },
          [&](const StandUp&) { out.mutable_stand_up(); },
          [&](const SitDown&) { out.mutable_sit_down(); },
          [&](const Ready&) { out.mutable_ready(); },
          [&](const Play& c) { out.mutable_play()->set_choice(c.choice); },
          [&](const ChangeGame& c) { encode_game(c, *out.mutable_change_game()); },
          [&](const Pause& c) { out.mutable_pause()->set_on(c.on); },
          [&](const KeepWaiting&) { out.mutable_keep_waiting(); },
          [&](const PickCat& c) { out.mutable_pick_cat()->set_coat(wire::write(c.coat)); },
          [&](const CallCat& c) {
            out.mutable_call_cat()->set_level(wire::write(c.level));
            out.mutable_call_cat()->set_name(c.name);
          },
          [&](const Resign& c) { out.mutable_resign()->set_only_if_paused(c.only_if_paused); },
          [&](const Nudge&) { out.mutable_nudge(); },
          [&](const FreeSeat& c) { out.mutable_free_seat()->set_seat(wire::write(c.seat)); },
          [&](const Leave&) { out.mutable_leave(); },
          [&](const Say& c) { encode_say(c, *out.mutable_say()); },
          [&](const ListHistory& c) {
            out.mutable_list_history()->set_before_id(c.before_id);
            out.mutable_list_history()->set_by_finish(c.by_finish);
            out.mutable_list_history()->set_follow(c.follow);
          },
          [&](const ListStandings& c) {
            out.mutable_list_standings()->set_offset(c.offset);
            out.mutable_list_standings()->set_follow(c.follow);
          },
          [&](const FetchRecord& c) { name_match(*out.mutable_fetch_record(), c.id, c.password); },
          [&](const Host& c) { encode_control(c.control, *out.mutable_host_command()); },
          [&](const ListGuests& c) { out.mutable_list_guests()->set_after_id(c.after_id); },
          [&](const EnterArena& c) { out.mutable_enter_arena()->set_on(c.on); },
          [&](const FollowBoard& c) { out.mutable_follow_board()->set_on(c.on); },
          [](const Retry&) {},
          [](const StartAfresh&) {},
          [](const AcceptKey&) {},
      },
      command);
  return out;
}

}  // namespace catfish::client
