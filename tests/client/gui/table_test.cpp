#include <gmock/gmock.h>

#include <set>

#include "client/gui/animation/timeline.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/sound/sounds.hpp"
#include "client/gui/sound/synthesiser.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using client::command::Play;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The textbook deal from the first seat.
struct AtTheTable : ::testing::Test, ScreenFixture {
  ScriptedMatch scripted{*this, textbook_deal(), {}, Seat::First};
};

TEST(TheTimeline, TakesACatchThroughItsStagesInTime) {
  Game game({{{1}, {1}, {5}}, {{2}, {3}}}, {});
  game.play_until(2);
  Timeline timeline;
  timeline.jump_to(snapshot_of(game));
  const Time start(1h);
  PlayedMove play = play_next(game);
  timeline.add(std::move(play), snapshot_of(game), start);
  std::vector<Stage> stages;
  for (const Duration at : {0ms, 290ms, 310ms, 740ms, 760ms, 1440ms, 1460ms}) {
    timeline.advance(start + at);
    stages.push_back(timeline.stage());
  }
  using enum Stage;
  EXPECT_THAT(stages, ElementsAre(Fly, Fly, Cast, Cast, Reel, Reel, Rest));
  EXPECT_EQ(timeline.shown(), snapshot_of(game));
  EXPECT_EQ(to_string(timeline.last_catch()->caught), "1 2 1");
}

TEST(TheTimeline, CatchesUpWithAnyNumberOfMoves) {
  Game game(shuffled_deal({}, 12), {});
  Timeline timeline;
  timeline.jump_to(snapshot_of(game));
  Time now(1h);
  for (; game.moves() < 400; timeline.advance(now += 16ms)) {
    PlayedMove play = play_next(game);
    timeline.add(std::move(play), snapshot_of(game), now);
    ASSERT_LE(game.moves() - timeline.shown().moves, 8);
  }
  for (const Time end = now + 3s; now < end;) timeline.advance(now += 16ms);
  EXPECT_EQ(timeline.shown(), snapshot_of(game));
}

TEST_F(AtTheTable, ShowsOurFacesAndTheirBacks) {
  scripted.enter();
  EXPECT_EQ(count_pictures(art::card_back().key), 6);
  EXPECT_EQ(count_pictures(art::card_face({2}).key), 2);
  settings.hand_face_down = true;
  EXPECT_EQ(count_pictures(art::card_back().key), 12);
}

TEST_F(AtTheTable, DrawsEveryCardOnceInEveryFrame) {
  scripted.deal();
  for (int frame = 0; !scripted.game().outcome() || !is_idle(); ++frame, wait(50ms)) {
    if (frame % 9 == 0 && !scripted.game().outcome()) scripted.play();
    draw();
    // The small copies of the last catch are 84 high.
    ASSERT_EQ(std::ranges::count_if(canvas.pictures,
                                    [](const FakeCanvas::Mark& mark) {
                                      return mark.what.starts_with("card ") &&
                                             mark.rect.height != 84;
                                    }),
              12)
        << frame;
  }
}

TEST_F(AtTheTable, SpaceEnterAndAClickEachPlay) {
  scripted.enter();
  driver.press(Key::Space);
  driver.press(Key::Enter);
  driver.click("table");
  driver.tab_to("front card");
  driver.press(Key::Space);
  EXPECT_EQ(sent<Play>().size(), 4);
}

TEST_F(AtTheTable, APressDuringAnAnimationIsNotLost) {
  scripted.enter();
  scripted.play();
  wait(100ms);
  driver.press(Key::Space);
  EXPECT_THAT(sent<Play>(), IsEmpty());
  scripted.play();
  EXPECT_EQ(sent<Play>().size(), 1);
}

TEST_F(AtTheTable, HoldingSpacePlaysEachTurnUntilItIsLetGo) {
  scripted.enter();
  driver.give(input::KeyDown{Key::Space});
  for (std::size_t turn = 1; turn <= 3; ++turn) {
    for (int frame = 0; frame < 200 && sent<Play>().size() < turn; ++frame, wait(16ms)) {
      driver.give(input::KeyDown{.key = Key::Space, .repeat = true});
    }
    ASSERT_EQ(sent<Play>().size(), turn);
    scripted.play();
    scripted.play();
  }
  driver.give(input::Blurred{});
  wait(5s);
  EXPECT_EQ(sent<Play>().size(), 3);
}

TEST_F(AtTheTable, AutoPlayWaitsAsLongAsItsSpeedSays) {
  settings.auto_play_speed = kSlowestAutoPlay;
  scripted.enter();
  driver.click("Auto-play");
  EXPECT_EQ(stack.next_change(now), now + 1400ms);
  wait(1390ms);
  EXPECT_THAT(sent<Play>(), IsEmpty());
  wait(10ms);
  EXPECT_EQ(sent<Play>().size(), 1);
}

TEST_F(AtTheTable, NothingIsRedrawnWhileNothingHappens) {
  scripted.enter();
  // The waiting cat yawns, and then nods off.
  EXPECT_EQ(stack.next_change(now), now + 10s);
  scripted.play();
  const Time nudge_at = now + kNudgeAllowedAfter;
  EXPECT_EQ(stack.next_change(now), now);
  wait(1s);
  EXPECT_EQ(stack.next_change(now), now + 9s);
  wait(19s);
  EXPECT_EQ(stack.next_change(now), nudge_at);
  wait(12s);
  EXPECT_TRUE(is_idle());
  EXPECT_TRUE(stack.handle(input::PointerMoved{{300, 300}}, canvas, now));
  EXPECT_FALSE(stack.handle(input::PointerMoved{{310, 300}}, canvas, now));
}

TEST_F(AtTheTable, ReducedMotionMovesNoCard) {
  settings.reduced_motion = true;
  scripted.enter();
  scripted.play();
  draw();
  const std::vector<FakeCanvas::Mark> at_first = canvas.pictures;
  wait(200ms);
  draw();
  EXPECT_TRUE(std::ranges::equal(at_first, canvas.pictures, {}, &FakeCanvas::Mark::rect,
                                 &FakeCanvas::Mark::rect));
}

TEST_F(AtTheTable, ComingBackMakesNoSoundButPlayingDoes) {
  scripted.enter(20);
  wait(3s);
  EXPECT_THAT(sounds, IsEmpty());
  for (int move = 0; move < 8; ++move, wait(3s)) scripted.play();
  EXPECT_THAT(sounds, Contains(sounds::lay(22).key));
  EXPECT_THAT(sounds, Contains(sounds::your_turn().key));
  EXPECT_THAT(sounds, Contains(sounds::caught(3, false).key));
}

TEST_F(AtTheTable, TheAbsentOpponentsSecondsCountDown) {
  scripted.match().summary.players.second->held_until = now + 87s;
  scripted.enter();
  EXPECT_THAT(words(), HasSubstr("87 s for Tabby to come back"));
  const Time start = now;
  wait(1s);
  EXPECT_THAT(words(), HasSubstr("86 s"));
  EXPECT_EQ(stack.next_change(now), start + 2s);
}

TEST_F(AtTheTable, EqualNamesAreToldApart) {
  scripted.match().summary.players.first->name = "Tabby";
  scripted.enter(1);
  EXPECT_THAT(words(), HasSubstr("Tabby (2)'s turn"));
}

TEST_F(AtTheTable, EscapeAsksBeforeResigning) {
  scripted.enter();
  driver.press(Key::Escape);
  driver.press(Key::Enter);
  driver.press(Key::Escape);
  EXPECT_THAT(commands, IsEmpty());
  driver.press(Key::Escape);
  driver.click("Resign");
  EXPECT_EQ(sent<v1::Resign>().size(), 1);
}

TEST_F(AtTheTable, TheResultWaitsForThePictureAndIgnoresAStrayEnter) {
  scripted.enter(48);
  scripted.play();
  scripted.end(*scripted.game().outcome(), fair::Verdict::Preset);
  EXPECT_THAT(words(), Not(HasSubstr("win")));
  wait(1400ms);
  EXPECT_THAT(words(), HasSubstr("Tabby wins 小哼 ran out of cards · 49 moves"));
  EXPECT_THAT(sounds, Contains(sounds::lose().key));
  driver.press(Key::Enter);
  EXPECT_THAT(commands, IsEmpty());
  wait(2s);
  driver.press(Key::Enter);
  EXPECT_EQ(sent<client::command::Ready>().size(), 1);
  driver.click("leave the result");
  EXPECT_EQ(given<command::LeaveMatch>().size(), 1);
}

TEST_F(AtTheTable, ReactionsAreShownInTheReadersLanguageUnlessMuted) {
  scripted.enter();
  scripted.report({client::event::Said{"Tabby", Seat::Second, client::Reaction::NiceCatch}});
  EXPECT_THAT(words(), HasSubstr("Nice catch!"));
  set_language(Language::Chinese);
  EXPECT_THAT(words(), HasSubstr("钓得漂亮！"));
  wait(5s);
  settings.chat_muted = true;
  scripted.report({client::event::Said{"Tabby", Seat::Second, "psst"}});
  EXPECT_THAT(words(), Not(HasSubstr("psst")));
}

TEST_F(AtTheTable, TypingInChatPlaysNoCard) {
  scripted.enter();
  driver.click("Chat");
  driver.type("{0} 100%");
  driver.press(Key::Space);
  driver.press(Key::Enter);
  ASSERT_EQ(commands.size(), 1);
  EXPECT_EQ(sent<v1::Say>().at(0).text(), "{0} 100%");
}

TEST(TheArt, GivesEveryCardAFaceOfItsOwnEvenInGrey) {
  std::set<std::vector<bool>> faces;
  Cards deck = ordered_deck({});
  for (Rank rank = 0; rank <= kJoker; ++rank) deck.push_back({rank});
  for (const Card card : deck) {
    std::vector<bool> inked;
    for (const std::uint32_t pixel : art::card_face(card).paint(50, 70).pixels) {
      inked.push_back((pixel >> 8U & 0xFFU) < 150);
    }
    EXPECT_TRUE(faces.insert(inked).second) << to_string(card);
  }
}

TEST(TheSounds, AreAudibleAndNeverClip) {
  for (const Sound& sound : {sounds::deal(), sounds::lay(1), sounds::cast(), sounds::not_that_one(),
                             sounds::caught(15, true), sounds::your_turn(), sounds::last_card(),
                             sounds::win(), sounds::lose(), sounds::draw(), sounds::message()}) {
    const std::vector<std::int16_t> samples = sounds::synthesise(sound);
    const auto [low, high] = std::ranges::minmax(samples);
    EXPECT_GT(high, 1000) << sound.key;
    EXPECT_LT(std::max<int>(high, -low), 32767) << sound.key;
    EXPECT_LT(std::abs(samples.back()), 200) << sound.key << " ends with a click";
  }
}

}  // namespace
}  // namespace catfish::gui
