// The steps of a class, for the teacher and for a pupil.

#include "tests/client/gui/support/room_examples.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

void open_class(client::State& state, client::ClassPhase phase, Time now,
                std::uint32_t pupils = kPupils) {
  client::ClassState& opened = state.class_state.emplace();
  opened.phase = phase;
  opened.game.rules = info_of(GameKind::Quick).rules;
  opened.seconds = 600;
  opened.starts_at = now + 3s;
  opened.pupil_count = pupils;
  for (std::uint32_t index = 0; index < pupils; ++index) {
    const client::Player one = pupil(index);
    opened.pupils.push_back({index + 1, one.name, one.tag, one.avatar});
  }
  if (phase >= client::ClassPhase::Playing)
    state.arena = class_arena(now, phase == client::ClassPhase::Finished);
}

/// The teacher's big screen, and what follows there.
ScreenExample class_step(const char* name, client::ClassPhase phase, std::uint32_t pupils,
                         const std::function<void(ScreenHarness&, Driver&)>& then = {}) {
  return {name, [=](ScreenHarness& harness, Driver& driver) {
            client::State& state = enter_class(harness, screen::BigScreen{});
            harness.app.server->big_screen = true;
            harness.app.addresses_to_share.push_back({"10.0.0.7"});
            harness.settings.reduced_motion = true;
            state.server.status.we_are_host = true;
            state.board.emplace().people = pupils + 1;
            open_class(state, phase, harness.now, pupils);
            harness.advance();
            if (then) then(harness, driver);
          }};
}

void show_host_link(ScreenHarness& harness, Driver& driver) {
  driver.click(tr("Use my phone"));
  driver.click(tr("Show the code"));
  client::State state = harness.app.session;
  state.server.status.has_open_link = true;
  harness.update(state, {client::event::ControlDone{
                            client::request::with(&v1::HostCommand::set_make_link, true), "",
                            "5be1d48066af3f9a07c25be1d48066af"}});
}

}  // namespace

std::vector<ScreenExample> class_examples() {
  using enum client::ClassPhase;
  const Rules quick = info_of(GameKind::Quick).rules;
  const auto at = [](client::ClassPhase phase) {
    return [phase](client::State& state, Time now) { open_class(state, phase, now); };
  };
  return {
      class_step("class-empty", Gathering, 0),
      class_step("class-gathering", Gathering, kPupils),
      class_step("class-countdown", Countdown, kPupils),
      class_match("class-playing", std::nullopt, quick, false,
                  [](client::State& state, Time now) {
                    state.server.status.we_are_host = true;
                    open_class(state, Playing, now);
                  }),
      class_step("class-podium", Finished, kPupils),
      class_step("class-saved", Finished, kPupils,
                 [](ScreenHarness& harness, Driver&) {
                   harness.app.saved_results[{"", 1}] = {
                       "/home/teacher/Documents",
                       tr("Cat Fishing results {0}", "2026-09-21 14-13") + ".csv"};
                 }),
      class_step("class-next", Finished, kPupils,
                 [](ScreenHarness&, Driver& driver) { driver.click(tr("Next class")); }),
      class_step("class-phone", Gathering, kPupils,
                 [](ScreenHarness& harness, Driver& driver) {
                   harness.app.session.server.status.host_browsers = 1;
                   driver.click(tr("Use my phone"));
                 }),
      class_step("class-phone-code", Gathering, kPupils, show_host_link),
      in_class("class-pupil", screen::Class{}, at(Gathering)),
      in_class("class-pupil-countdown", screen::Class{}, at(Countdown)),
      class_match("class-pupil-invited", Seat::First, quick, false,
                  [](client::State& state, Time now) {
                    state.arena.reset();
                    state.match->summary.arena = 0;
                    open_class(state, Countdown, now);
                  }),
      turned_away("class-over", client::ErrorCode::ClassOver),
  };
}

}  // namespace catfish::gui
