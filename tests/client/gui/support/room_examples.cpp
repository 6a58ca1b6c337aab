// A class of thirty: the host's panel, the arena and the big screen.

#include "tests/client/gui/support/room_examples.hpp"

#include <array>

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

constexpr const char* kShortWords = "Five more minutes! 还有五分钟！";

std::string longest_words() {
  std::string words;
  while (words.size() < 3 * kMaxChatLength) words += "请大家安静，看前面。";
  return words;
}

client::Board class_board() {
  client::Board board{.featured_id = 7, .running = kPupils / 2, .people = kPupils + 2};
  for (std::uint32_t index = 0; index < kPupils / 2; ++index) {
    board.matches.push_back({{.id = index + 1,
                              .phase = client::Phase::Playing,
                              .players = {pupil(2 * index), pupil(2 * index + 1)}},
                             {{static_cast<Rank>(1 + index % 6), Suit::Hearts}},
                             Seat::First});
  }
  return board;
}

client::event::GuestsListed class_list() {
  const std::string longest = "2001:0db8:85a3:4d6e:9c0b:8a2e:d370:7334";
  client::event::GuestsListed listed{.bans = {{1, "Rude", "192.168.1.66", 1'790'000'000},
                                              {2, kWidestName, longest, 1'790'000'000}},
                                     .mutes = {{3, "Ann", "", 1'790'000'000}}};
  for (std::uint32_t index = 0; index < kPupils; ++index) {
    const client::Player one = pupil(index);
    listed.guests.push_back(
        {.id = index + 1,
         .name = one.name,
         .tag = one.tag,
         .address = index == 7 ? longest : "192.168.1." + std::to_string(100 + index),
         .connected = one.connected,
         .match_id = index < 20 ? index / 2 + 1 : 0,
         .seat = index % 2 == 0 ? Seat::First : Seat::Second,
         .is_host = index == 20,
         .mute_id = index == 3 ? 3U : 0U,
         .is_idle = index == 4});
  }
  listed.chat = {
      {99, "Rude", "boo"}, {5, kWidestName, longest_words()}, {4, "Ann", "hi"}, {4, "Ann", "hi"}};
  return listed;
}

client::event::ArenasListed past_arenas() {
  client::event::ArenasListed listed{.more = true};
  for (std::uint32_t number = 9; number > 6; --number) {
    listed.arenas.push_back({number,
                             1'790'000'000 + 3600 * UnixTime{number},
                             {.rules = {.top_rank = 6}},
                             600,
                             kPupils});
  }
  return listed;
}

void make_troubled(client::ServerStatus& status, const std::string& announcement) {
  status = {.paused = true,
            .door_locked = true,
            .announcement = announcement,
            .announcement_number = 1,
            .we_are_host = true};
}

/// `clicks` are ids, or English labels.
ScreenExample host_panel(const char* name, const std::vector<const char*>& clicks,
                         const ClassChange& change = {}) {
  return {name, [=](ScreenHarness& harness, Driver& driver) {
            client::State state = enter_class(harness, screen::HostPanel{});
            state.server.status.we_are_host = true;
            if (change) change(state, harness.now);
            harness.update(
                state,
                {class_list(), past_arenas(),
                 client::event::ControlDone{client::request::with(&v1::HostCommand::set_kick, 8)}});
            for (const char* id : clicks) driver.click(tr(id));
          }};
}

void show_endless_deal(ScreenHarness& harness, Driver& driver) {
  Game game({{{2}, {1}, {1}, {2}}, {{2}, {2}, {1}, {1}}}, {});
  game.play_to_end();
  fair::Record record = record_of(game);
  record.names = {};
  harness.show(screen::Replay{record});
  driver.press(Key::End);
}

}  // namespace

client::Player pupil(std::uint32_t index) {
  static constexpr std::array kNames = {"Ann",  "王小明",      "Tabby", "Ann",  kWidestName,
                                        "李华", "Christopher", "Bo",    "小哼", "ليلى"};
  const bool has_tag = index >= kNames.size() || index % 3 == 0;
  return {.name = kNames.at(index % kNames.size()),
          .cards = 3 + index * 7 % 19,
          .connected = index != 9,
          .avatar = static_cast<Avatar>(index % 4),
          .tag = has_tag && index % 4 != 2 ? "7F" + std::to_string(10 + index) : ""};
}

client::ArenaState class_arena(Time now, bool over) {
  client::ArenaState arena{.number = 1,
                           .over = over,
                           .game = {.rules = {.top_rank = 6}},
                           .seconds = 600,
                           .entrants = kPupils};
  if (!over) arena.ends_at = now + 247s;
  for (std::uint32_t index = 0; index < kPupils; ++index) {
    const client::Player one = pupil(index);
    const std::uint32_t place = index == 3 ? 3 : index + 1;
    const std::uint32_t points = kPupils + 1 - place;
    arena.rows.push_back({place, one.name, one.tag, std::to_string(index), points, points / 2, 4,
                          points % 2, true, one.avatar});
  }
  arena.us = arena.rows[18];
  return arena;
}

client::State& enter_class(ScreenHarness& harness, const ScreenId& id) {
  harness.app.server = {.kind = ServerKind::Hosted};
  harness.app.addresses_to_share = {{"192.168.1.20"}};
  harness.app.session = {
      .status = client::Status::Online,
      .server = {.name = "三年级二班", .page = true, .fingerprint = kExampleFingerprint},
      .lobby = client::LobbyPage{.people = kPupils}};
  harness.show(id);
  return harness.app.session;
}

ScreenExample in_class(const char* name, const ScreenId& id, const ClassChange& change) {
  return {name, [=](ScreenHarness& harness, Driver&) {
            change(enter_class(harness, id), harness.now);
            harness.settings.reduced_motion = true;
            harness.advance();
          }};
}

ScreenExample class_match(const char* name, std::optional<Seat> seat, const Rules& rules,
                          bool ended, const ClassChange& change) {
  return {name, [=](ScreenHarness& harness, Driver&) {
            ScriptedMatch scripted(harness, shuffled_deal(rules, 12), rules, seat);
            scripted.match().summary.arena = 1;
            scripted.match().actions.erase(client::Action::AskForPause);
            scripted.enter(ended ? kMaxMoves : 24);
            if (ended) scripted.end(*scripted.game().outcome(), fair::Verdict::Consistent);
            client::State state =
                enter_class(harness, seat ? ScreenId(screen::Table{}) : screen::BigScreen{});
            harness.app.server->big_screen = !seat;
            state.match = scripted.match();
            state.arena = class_arena(harness.now, false);
            state.board = class_board();
            change(state, harness.now);
            harness.update(state, {client::event::Entered{*state.match}});
            if (ended) harness.wait(2s);
          }};
}

ScreenExample turned_away(const char* name, client::ErrorCode code) {
  return in_class(name, screen::Home{}, [code](client::State& state, Time) {
    state = {client::Status::Failed, client::Error{code}};
  });
}

std::vector<ScreenExample> room_examples() {
  const Rules quick = info_of(GameKind::Quick).rules;
  const Rules clever = info_of(GameKind::Clever).rules;
  const auto as_it_is = [](client::State&, Time) {};
  const auto running = [](client::State& state, Time now) {
    state.arena = class_arena(now, false);
  };
  const auto over = [](client::State& state, Time now) { state.arena = class_arena(now, true); };
  const auto troubled = [](client::State& state, Time) {
    make_troubled(state.server.status, kShortWords);
    if (state.match) state.match->summary.paused = state.match->summary.host_pause = true;
  };
  const auto wordy = [](client::State& state, Time) {
    state.server.status.announcement = longest_words();
  };
  return {
      host_panel("room-panel-people", {"guest 4"}, troubled),
      host_panel("room-panel-details", {"Details"}),
      host_panel("room-panel-chat", {"tab 4"}),
      host_panel("room-panel-results", {"tab 5"}),
      host_panel("room-panel-ban", {"guest 4", "Ban"}),
      host_panel("room-panel-rename", {"guest 4", "Rename"}),
      host_panel("room-panel-bans", {"tab 1", "Details"}),
      host_panel("room-panel-room", {"tab 2"}),
      host_panel("room-panel-arena", {"tab 3"}),
      host_panel("room-panel-arena-running", {"tab 3"}, running),
      in_class("room-lobby", screen::Lobby{},
               [](client::State& state, Time now) {
                 state.arena = class_arena(now, false);
                 for (const client::BoardMatch& one : class_board().matches)
                   state.lobby->matches.push_back(one.summary);
                 state.server.status = {.announcement = longest_words(), .we_are_host = true};
               }),
      in_class("room-waiting", screen::Waiting{},
               [=](client::State& state, Time now) {
                 state.arena = class_arena(now, false);
                 state.match = {.summary = {.id = 1, .rules = clever, .players = {pupil(0)}},
                                .view = {.seat = Seat::First}};
                 using enum client::Action;
                 state.match->actions = {Ready, StandUp, CallCat};
                 make_troubled(state.server.status, kShortWords);
               }),
      in_class("room-arena", screen::Arena{}, running),
      in_class("room-arena-taken-out", screen::Arena{},
               [](client::State& state, Time now) {
                 state.arena = class_arena(now, false);
                 state.arena->us->is_in = false;
                 state.arena->taken_out = client::TakenOut::Idle;
               }),
      in_class("room-arena-podium", screen::Arena{}, over),
      class_match("room-table", Seat::First, clever, false, troubled),
      class_match("room-table-muted", Seat::First, quick, false,
                  [](client::State& state, Time) { state.server.status.we_are_muted = true; }),
      class_match("room-table-late", Seat::First, quick, false, over),
      class_match("room-table-result", Seat::First, quick, true, as_it_is),
      class_match("room-table-result-late", Seat::First, quick, true,
                  [=](client::State& state, Time now) {
                    over(state, now);
                    state.match->too_late_for_arena = true;
                  }),

      in_class("room-big-podium", screen::BigScreen{}, over),
      class_match("room-big", std::nullopt, quick, false, as_it_is),
      class_match("room-big-paused", std::nullopt, clever, false, troubled),
      class_match("room-big-wordy", std::nullopt, quick, false, wordy),
      class_match("room-big-result", std::nullopt, quick, true,
                  [](client::State& state, Time) { state.arena.reset(); }),
      {"room-typed-deal", show_endless_deal},
      turned_away("room-kicked", client::ErrorCode::Kicked),
  };
}

}  // namespace catfish::gui
