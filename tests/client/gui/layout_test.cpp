#include <gtest/gtest.h>

#include <array>
#include <set>

#include "client/gui/art/art.hpp"
#include "client/gui/match/layout.hpp"
#include "tests/client/gui/support/examples.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

constexpr std::array<Size, 5> kWindowSizes = {
    {{800, 600}, {1280, 720}, {3840, 2160}, {700, 1100}, {2560, 720}}};

void for_every_example(const std::function<void(ScreenFixture&)>& check) {
  for (const ScreenExample& example : all_examples()) {
    for (const Size pixels : kWindowSizes) {
      for (const Language language : {Language::English, Language::Chinese}) {
        SCOPED_TRACE(example.name + " " + std::string(code_of(language)) + " " +
                     std::to_string(pixels.width));
        ScreenFixture fixture(pixels);
        set_language(language);
        example.arrange(fixture, fixture.driver);
        fixture.draw();
        check(fixture);
      }
    }
  }
}

TEST(EveryScreen, KeepsItsTextInsideTheWindowAndApart) {
  for_every_example([](ScreenFixture& fixture) {
    const std::vector<FakeCanvas::Mark>& texts = fixture.canvas.texts;
    ASSERT_FALSE(texts.empty());
    for (auto text = texts.begin(); text != texts.end(); ++text) {
      EXPECT_TRUE(fixture.canvas.bounds().contains(text->rect)) << text->what;
      for (auto earlier = texts.begin(); earlier != text; ++earlier) {
        const bool is_its_shadow = earlier->what == text->what;
        EXPECT_TRUE(is_its_shadow || !earlier->rect.overlaps(text->rect))
            << earlier->what << " / " << text->what;
      }
    }
  });
}

TEST(EveryScreen, HasControlsThatAClickLandsOnAndTabReaches) {
  for_every_example([](ScreenFixture& fixture) {
    const std::vector<Control> controls = fixture.driver.controls();
    std::set<std::string> ids;
    for (auto control = controls.begin(); control != controls.end(); ++control) {
      EXPECT_TRUE(ids.insert(control->id).second) << control->id;
      EXPECT_TRUE(fixture.canvas.bounds().contains(control->rect)) << control->id;
      if (!control->focusable) continue;
      for (auto above = control + 1; above != controls.end(); ++above) {
        EXPECT_FALSE(above->rect.overlaps(control->rect)) << above->id << " covers " << control->id;
      }
      if (fixture.canvas.size() == kLeastCanvas) fixture.driver.tab_to(control->id);
    }
  });
}

void expect_readable_hand(Rect area, std::size_t count) {
  const std::vector<Rect> slots = hand_slots(area, count, true);
  ASSERT_EQ(slots.size(), count);
  for (auto slot = slots.begin(); slot != slots.end(); ++slot) {
    ASSERT_TRUE(area.inset(-0.1F).contains(*slot)) << count;
    ASSERT_GE(slot->width, count <= 54 ? 50 : 20) << count;
    const Rect corner{slot->x, slot->y, slot->width * art::kIndexWidth - 0.1F,
                      slot->height * art::kIndexHeight};
    for (auto later = slot + 1; later != slots.end(); ++later)
      ASSERT_FALSE(later->overlaps(corner)) << count;
  }
}

TEST(TheTable, ShowsTheCornerOfEveryCardInAnyHand) {
  for (const Size pixels : kWindowSizes) {
    for (const Audience audience : {Audience::Player, Audience::Replay}) {
      const TableLayout layout = lay_out_table(canvas_size_for(pixels), audience, Seat::First);
      for (std::size_t count = 0; count <= kMaxCards; count += count < 54 ? 1 : 27) {
        expect_readable_hand(layout.sides.first.hand, count);
      }
    }
  }
}

TEST(TheTable, KeepsOfferedCardsApartAndTheRestReadableBesideABasket) {
  for (const Size pixels : kWindowSizes) {
    for (const Audience audience : {Audience::Player, Audience::Replay, Audience::TwoPlayers}) {
      const Rect area =
          lay_out_table(canvas_size_for(pixels), audience, Seat::First, {true}).sides.first.hand;
      for (std::size_t offered = 2; offered <= 5; ++offered) {
        const std::vector<Rect> slots = hand_slots(area, 27, true, offered);
        for (std::size_t index = 0; index < offered; ++index) {
          EXPECT_GT(slots[index + 1].x, slots[index].right());
          EXPECT_GT(slots[index].width, slots.back().width);
        }
        EXPECT_GE(slots.back().width, 40);
        EXPECT_TRUE(area.inset(-0.1F).contains(slots.back()));
      }
    }
  }
}

TEST(TheTable, HoldsTheLongestRowBetweenTheHands) {
  for (const Size pixels : kWindowSizes) {
    for (const Audience audience : {Audience::Player, Audience::Spectator, Audience::Replay}) {
      const TableLayout layout = lay_out_table(canvas_size_for(pixels), audience, Seat::Second);
      const std::vector<Rect> row = row_slots(layout.row, kJoker + 2);
      EXPECT_GE(row[1].x - row[0].x, row[0].width * art::kIndexWidth);
      for (const Rect card : row) {
        EXPECT_TRUE(layout.water.contains(card));
        EXPECT_FALSE(card.overlaps(layout.lead) || card.overlaps(layout.status));
      }
      for (const Seat seat : kSeats)
        EXPECT_EQ(hand_slots(layout.sides[seat].hand, kMaxCards, true).size(), kMaxCards);
    }
  }
}

}  // namespace
}  // namespace catfish::gui
