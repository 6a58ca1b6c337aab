#include "client/gui/services/file_service.hpp"
#include "tests/client/gui/support/examples.hpp"

namespace catfish::gui {
namespace {

using client::ErrorCode;
using client::Phase;
using client::Player;

constexpr Rules kEveryRule{6, true, true, true, true, true, 200};
constexpr Rules kCleverRules = info_of(GameKind::Clever).rules;
constexpr UnixTime kSomeDay = 1'790'000'000;

client::State online() {
  return {.status = client::Status::Online,
          .server = {.name = "Room 12", .fingerprint = kExampleFingerprint}};
}

void show_busy_home(ScreenHarness& harness, Driver& /*driver*/) {
  harness.app.seats = {{"seat", {}, "Room 12", "小哼", "Tabby", true, kSomeDay}};
  harness.app.found_servers = {
      {"a", "Tabby's pond", {"192.168.1.20"}, 1, 1, 0, 5},
      {"b", "三年级二班", {"192.168.1.31", 24126}, 30, 0, 15, 0, true},
      {"c", kWidestName, {"fd00::17"}, 2, 2, 0, 0, true, client::VersionFit::UpdateThisGame},
      {"d", "Attic", {"10.0.0.4"}}};
  harness.settings.recent_addresses = {"192.168.1.20", "attic.local:24126"};
  harness.show(screen::Home{});
}

void show_lobby(ScreenHarness& harness, std::size_t count) {
  client::State state = online();
  state.lobby = {
      .last = {LobbyGroup::Running, count}, .more = count > 6, .people = 14, .total_matches = 61};
  const Player waiting{.name = "Tabby", .connected = true, .avatar = Avatar::Calico};
  const BySeat<std::optional<Player>> pair{Player{"小哼", 31}, Player{"小哈", 17}};
  state.lobby->matches = {
      {.id = 1, .players = {waiting}},
      {.id = 2,
       .phase = Phase::Playing,
       .rules = kCleverRules,
       .players = pair,
       .spectators = 3,
       .moves = 112},
      {.id = 3, .rules = kEveryRule, .preset = true, .locked = true, .players = {waiting}},
      {.id = 4,
       .phase = Phase::Playing,
       .paused = true,
       .players = {Player{kWidestName, 9}, Player{kWidestName, 40}}},
      {.id = 5, .rules = {.top_rank = 6}, .spectators = 1},
      {.id = 6, .players = {Player{.name = "Ginger"}}}};
  for (MatchId id = 7; id <= count; ++id) {
    state.lobby->matches.push_back({.id = id, .phase = Phase::Playing, .players = pair});
  }
  state.lobby->matches.resize(count);
  harness.show(screen::Lobby{});
  harness.update(state);
}

void show_waiting(ScreenHarness& harness, const client::Summary& summary) {
  client::State state = online();
  state.match = {.summary = summary, .view = {.seat = Seat::First}, .we_own_it = true};
  using enum client::Action;
  state.match->actions = {Ready, ChangeGame, StandUp, summary.has_free_seat() ? CallCat : FreeSeat};
  harness.show(screen::Waiting{});
  harness.update(state);
}

/// The same screen on a server with a page, which friends reach at these addresses.
ScreenExample with_code(const char* name, const std::function<void(ScreenHarness&)>& show,
                        const std::vector<net::Address>& addresses, bool enlarged = false) {
  return {name, [=](ScreenHarness& harness, Driver& driver) {
            harness.app.server = {.kind = ServerKind::Hosted};
            harness.app.addresses_to_share = addresses;
            show(harness);
            harness.app.session.server.page = true;
            if (enlarged) driver.click("code");
          }};
}

void show_free_seat(ScreenHarness& harness) {
  show_waiting(
      harness,
      {.id = 1, .rules = {.top_rank = 6}, .players = {Player{.name = "小哼", .connected = true}}});
}

void show_every_rule(ScreenHarness& harness) {
  show_waiting(harness, {3,
                         Phase::Waiting,
                         kEveryRule,
                         10,
                         true,
                         true,
                         false,
                         {Player{"小哼", 0, true}, Player{kWidestName, 0, true}},
                         2});
}

void show_changed_game(ScreenHarness& harness) {
  const Player owner{.name = "Tabby", .connected = true, .ready = true, .avatar = Avatar::Cream};
  const Player guest{.name = "小哼", .connected = true, .avatar = Avatar::Calico};
  show_waiting(harness, {.id = 3, .rules = kCleverRules, .players = {owner, guest}});
  client::MatchState& match = *harness.app.session.match;
  match.view.seat = Seat::Second;
  match.we_own_it = false;
  match.actions = {client::Action::Ready, client::Action::StandUp};
  match.game_changes = 1;
  harness.wait(std::chrono::seconds(1));
}

void show_levels(ScreenHarness& harness, Driver& /*driver*/) {
  harness.app.server = {.kind = ServerKind::Private};
  harness.settings.opponent = Level::Tiger;
  const Player tiger{
      .name = tr("The tiger"), .connected = true, .ready = true, .avatar = Avatar::Tiger};
  show_waiting(harness,
               {.id = 1, .rules = kCleverRules, .players = {Player{"小哼", 0, true}, tiger}});
}

ScreenExample closing(const char* name, Closing step, bool is_paused = false) {
  return {name, [=](ScreenHarness& harness, Driver&) {
            harness.app.server = CurrentServer();
            harness.app.closing = step;
            harness.app.session = online();
            harness.app.session.server.grace = std::chrono::minutes(2);
            harness.app.session.match = {
                .summary = {.phase = Phase::Playing,
                            .players = {Player{"小哼", 9, true}, Player{kWidestName, 9, true}}},
                .view = {.seat = Seat::First}};
            harness.app.session.match->actions = {client::Action::AskForPause};
            client::Summary& summary = harness.app.session.match->summary;
            summary.paused = summary.agreed_pause = is_paused;
            harness.show(screen::CloseMidMatch{});
          }};
}

void show_full_lobby(ScreenHarness& harness) {
  show_lobby(harness, 9);
}

void show_idle_big_screen(ScreenHarness& harness) {
  harness.app.server->big_screen = true;
  harness.show(screen::BigScreen{});
  harness.update(online());
}

void show_history(ScreenHarness& harness, Driver& /*driver*/) {
  client::event::HistoryListed history{.more = true, .damaged = 1, .next_before_id = 1};
  for (MatchId id = 9; id > 0; --id) {
    history.matches.push_back({id,
                               kSomeDay,
                               {id == 7 ? kWidestName : "小哼", "Tabby"},
                               {},
                               id == 8,
                               id == 6,
                               412,
                               {Seat::Second}});
  }
  history.matches[3].not_counted = client::NotCounted::SameDevice;
  harness.show(screen::History{});
  harness.update(online(),
                 {history, client::event::StandingsListed{0,
                                                          {{"Tabby", 12, 3, 0},
                                                           {"小哼", 7, 9, 1, "01", "7F3A", true},
                                                           {kWidestName, 0, 4, 1, "02", "09C1"}},
                                                          false,
                                                          2}});
}

ScreenExample connection_error(const char* name, client::Status status, ErrorCode code) {
  return {name, [=](ScreenHarness& harness, Driver&) {
            harness.app.server = {.address = {"192.168.1.20"}};
            harness.show(screen::Home{});
            harness.update({status, client::Error{code}, online().server});
          }};
}

ScreenExample new_match(const char* name, const char* cards, const char* typed) {
  return {name, [=](ScreenHarness& harness, Driver& driver) {
            harness.show(screen::NewMatch{});
            if (cards == nullptr) return;
            driver.click(tr("More"));
            driver.click(cards);
            if (typed == nullptr) return;
            driver.click("deal");
            driver.paste(typed);
          }};
}

ScreenExample plain(const char* name, const ScreenId& id) {
  return {name, [=](ScreenHarness& harness, Driver&) { harness.show(id); }};
}

void show_replays(ScreenHarness& harness, Driver& /*driver*/) {
  harness.app.records = read_record_files(CATFISH_SOURCE_DIR "/tests/fixtures/records");
  harness.show(screen::Replays{});
}

void show_starting(ScreenHarness& harness, Driver& /*driver*/) {
  harness.app.server = {.kind = ServerKind::Hosted, .starting = true};
  harness.show(screen::Home{});
}

}  // namespace

std::vector<ScreenExample> menu_examples() {
  const net::Address home{"192.168.1.20"};
  const net::Address longest{"2001:0db8:85a3:4d6e:9c0b:8a2e:d370:7334", 24126};
  return {
      plain("home-empty", screen::Home{}),
      {"home", show_busy_home},
      plain("how-to-play", screen::HowToPlay{}),
      {"how-to-play-clever",
       [](ScreenHarness& harness, Driver& driver) {
         harness.show(screen::HowToPlay{});
         driver.click("lessons 1");
       }},
      plain("settings", screen::Settings{}),
      {"lobby-empty", [](ScreenHarness& harness, Driver&) { show_lobby(harness, 0); }},
      {"lobby", [](ScreenHarness& harness, Driver&) { show_lobby(harness, 9); }},
      {"hosting",
       [](ScreenHarness& harness, Driver&) {
         harness.app.server = {.kind = ServerKind::Hosted};
         harness.app.addresses_to_share = {{"192.168.1.20"}, {"fd00::17"}};
         show_free_seat(harness);
       }},
      with_code("code-waiting", show_free_seat, {home}),
      with_code("code-waiting-crowded", show_every_rule, {longest, home}),
      with_code("code-waiting-no-network", show_free_seat, {}),
      with_code("code-lobby", show_full_lobby, {home, longest}),
      with_code("code-lobby-longest", show_full_lobby, {longest}),
      with_code("code-lobby-enlarged", show_full_lobby, {home}, true),
      with_code("code-projector", show_idle_big_screen, {home}),
      {"waiting-for-a-guest",
       [](ScreenHarness& harness, Driver&) {
         show_waiting(
             harness,
             {.id = 3, .players = {Player{"小哼", 0, true, true}, Player{"Tabby", 0, true}}});
       }},
      {"waiting",
       [](ScreenHarness& harness, Driver&) {
         show_every_rule(harness);
         harness.app.session.match->summary.players.second->ready = true;
       }},
      with_code("code-waiting-changed", show_changed_game, {home}),
      {"waiting-for-the-cat", show_levels},
      {"waiting-for-the-cat-luck",
       [](ScreenHarness& harness, Driver& driver) {
         show_levels(harness, driver);
         harness.app.session.match->summary.rules = {.top_rank = 6};
       }},
      new_match("new-match", nullptr, nullptr),
      new_match("new-match-more", "cards 0", nullptr),
      plain("new-match-two-players", screen::NewMatch{.for_two_players = true}),
      new_match("new-match-textbook", "cards 1", nullptr),
      new_match("new-match-typed", "cards 2", "K8XKA2A95A\r\n27K5J5Q6K4"),
      new_match("new-match-mistyped", "cards 2", "24105\n3 1 3"),
      {"history", show_history},
      plain("replays-loading", screen::Replays{}),
      {"replays", show_replays},
      plain("match-password", screen::MatchPassword{client::request::join(1, "wrong")}),
      plain("server-failed", screen::ServerFailed{"", StartCause::DamagedStore,
                                                  "/home/ann/.local/share/catfish/hosted"}),
      plain("firewall-help", screen::FirewallHelp{kDefaultPort}),
      plain("match-gone", screen::MatchGone{}),
      plain("confirm-close", screen::ConfirmClose{}),
      plain("confirm-leave-queue", screen::ConfirmLeaveQueue{}),
      closing("close-mid-match", Closing::Warned),
      closing("close-in-a-pause", Closing::Warned, true),
      closing("close-mid-match-asked", Closing::PauseOffered),
      {"starting", show_starting},
      connection_error("unreachable", client::Status::Failed, ErrorCode::Unreachable),
      connection_error("host-must-update", client::Status::Failed, ErrorCode::UpdateTheServer),
      connection_error("reconnecting", client::Status::Reconnecting, ErrorCode::ServerStopped),
      connection_error("other-server", client::Status::Reconnecting, ErrorCode::OtherServer),
      connection_error("password", client::Status::Failed, ErrorCode::ServerPassword),
  };
}

}  // namespace catfish::gui
