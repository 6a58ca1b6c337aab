#include "client/core/decode_feeds.hpp"

#include <utility>

#include "client/core/decode.hpp"
#include "common/fair/messages.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"

namespace catfish::client {
namespace {

constexpr std::size_t kLongestAddress = 64;
constexpr std::size_t kLongestReport = 600;
constexpr std::size_t kLongestLinkSecret = 128;

ArenaRow decode_row(const v1::ArenaRow& row) {
  return {.place = row.place(),
          .name = fair::read_name(row.name()),
          .tag = decode_tag(row.tag()),
          .person = decode_person(row.person()),
          .points = row.points(),
          .wins = row.wins(),
          .losses = row.losses(),
          .draws = row.draws(),
          .is_in = row.is_in(),
          .avatar = wire::read(row.coat())};
}

Guest decode_guest(const v1::Guest& guest) {
  return {.id = guest.id(),
          .name = fair::read_name(guest.name()),
          .tag = decode_tag(guest.tag()),
          .address = text::printable(guest.address(), kLongestAddress),
          .connected = guest.connected(),
          .match_id = guest.match_id(),
          .seat = wire::read(guest.seat()),
          .role = v1::Role_IsValid(guest.role()) ? static_cast<Role>(guest.role()) : Role::Bot,
          .is_host = guest.is_host(),
          .is_screen = guest.is_screen(),
          .in_arena = guest.in_arena(),
          .mute_id = guest.mute_id(),
          .has_secret = guest.has_secret(),
          .is_idle = guest.is_idle()};
}

ChatLine decode_chat_line(const v1::ChatLine& line) {
  return {.guest_id = line.guest_id(),
          .name = fair::read_name(line.name()),
          .text = text::printable(line.text(), kMaxChatLength),
          .said_at = valid_date_or_zero(line.said_at())};
}

PastArena decode_past_arena(const v1::PastArena& arena) {
  return {.number = arena.number(),
          .ended_at = valid_date_or_zero(arena.ended_at()),
          .game = decode(arena.game()),
          .seconds = arena.seconds(),
          .entrants = arena.entrants()};
}

Sanction decode_sanction(const v1::Sanction& sanction) {
  return {.id = sanction.id(),
          .name = fair::read_name(sanction.name()),
          .address = text::printable(sanction.address(), kLongestAddress),
          .since = valid_date_or_zero(sanction.since())};
}

}  // namespace

ServerStatus decode(const v1::ServerStatus& status) {
  return {.chat = status.chat() == v1::CHAT_MODE_TEXT  ? ChatMode::Text
                  : status.chat() == v1::CHAT_MODE_OFF ? ChatMode::Off
                                                       : ChatMode::Reactions,
          .paused = status.paused(),
          .door_locked = status.door_locked(),
          .has_password = status.has_password(),
          .text_on_screen = status.text_on_screen(),
          .announcement = text::printable(status.announcement(), kMaxChatLength),
          .announcement_number = status.announcement_number(),
          .we_are_muted = status.you_are_muted(),
          .we_are_host = status.you_are_host(),
          .our_name = text::printable(status.your_name(), kMaxNameLength),
          .host_browsers = status.host_browsers(),
          .has_open_link = status.has_open_link()};
}

std::optional<ArenaState> decode(const v1::ArenaView& view, Time now) {
  if (view.number() == 0) return std::nullopt;
  ArenaState arena{.number = view.number(),
                   .over = view.over(),
                   .game = decode(view.game()),
                   .seconds = view.seconds(),
                   .left = Duration(view.left_ms()),
                   .entrants = view.entrants(),
                   .taken_out = decode_reason(view.taken_out(), TakenOut::ByHost)};
  if (!view.over() && !view.paused()) arena.ends_at = now + arena.left;
  for (const v1::ArenaRow& row : view.rows()) arena.rows.push_back(decode_row(row));
  if (view.has_you()) arena.us = decode_row(view.you());
  return arena;
}

event::ArenasListed decode(const v1::ArenaList& list) {
  event::ArenasListed listed{.more = list.more() && !list.arenas().empty()};
  for (const v1::PastArena& arena : list.arenas())
    listed.arenas.push_back(decode_past_arena(arena));
  return listed;
}

event::ArenaFetched decode(const v1::ArenaResults& results) {
  event::ArenaFetched fetched{.arena = decode_past_arena(results.arena()),
                              .offset = results.offset(),
                              .more = results.more() && !results.rows().empty()};
  for (const v1::ArenaRow& row : results.rows()) fetched.rows.push_back(decode_row(row));
  return fetched;
}

std::optional<ClassState> decode(const v1::ClassView& view, Time now) {
  if (view.phase() == v1::CLASS_PHASE_UNSPECIFIED || !v1::ClassPhase_IsValid(view.phase())) {
    return std::nullopt;
  }
  ClassState state{.phase = static_cast<ClassPhase>(view.phase()),
                   .game = decode(view.game()),
                   .seconds = view.seconds(),
                   .pupil_count = view.pupil_count()};
  if (state.phase == ClassPhase::Countdown) state.starts_at = now + Duration(view.countdown_ms());
  for (const v1::Pupil& pupil : view.pupils()) {
    state.pupils.push_back({pupil.guest_id(), fair::read_name(pupil.name()),
                            decode_tag(pupil.tag()), wire::read(pupil.coat())});
  }
  return state;
}

Board decode(const v1::Board& board, Time now) {
  Board value{
      .featured_id = board.featured_id(), .running = board.running(), .people = board.people()};
  for (const v1::BoardMatch& match : board.matches()) {
    // Those who draw a board count on two players in each match.
    if (match.summary().phase() != v1::PHASE_PLAYING) continue;
    value.matches.push_back(
        {decode(match.summary(), now), wire::read(match.table()), wire::read(match.turn())});
  }
  return value;
}

event::GuestsListed decode(const v1::GuestList& list, GuestId after_id) {
  event::GuestsListed listed{.after_id = after_id};
  for (const v1::Guest& guest : list.guests()) listed.guests.push_back(decode_guest(guest));
  for (const v1::Sanction& ban : list.bans()) listed.bans.push_back(decode_sanction(ban));
  for (const v1::Sanction& mute : list.mutes()) listed.mutes.push_back(decode_sanction(mute));
  for (const v1::ChatLine& line : list.chat()) listed.chat.push_back(decode_chat_line(line));
  listed.more = list.more() && !listed.guests.empty() && listed.guests.back().id > after_id;
  return listed;
}

event::ControlDone decode(const v1::HostDone& done, v1::HostCommand control) {
  return {std::move(control), text::printable(done.detail(), kLongestReport),
          text::printable(done.link_secret(), kLongestLinkSecret)};
}

}  // namespace catfish::client
