#include <gmock/gmock.h>

#include <random>
#include <set>

#include "client/gui/base/typesetter.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/widgets/field_layout.hpp"
#include "common/text/clusters.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

constexpr const char* kFamilyEmoji = "👨‍👩‍👧";

std::shared_ptr<const ShapedText> shaped(std::string_view text, TextRoom room = {}) {
  return Typesetter().shape(text, {}, room);
}

std::vector<std::string> lines_of(const ShapedText& text) {
  std::vector<std::string> lines;
  for (const ShapedText::Line& line : text.lines()) {
    std::u32string letters = text::decode(line.text);
    std::erase(letters, U'\u2028');
    lines.push_back(text::trim(text::encode(letters)));
  }
  return lines;
}

std::vector<std::uint32_t> black_pixels_of(std::string_view text, const TextStyle& style = {}) {
  const auto line = Typesetter().shape(text, style);
  return line->paint(0, line->lines().at(0).ink, {}).pixels;
}

TEST(Text, OfEveryScriptFindsAFont) {
  EXPECT_TRUE(has_chinese_font());
  for (const char* text : {"小猫", "مرحبا", "שלום", "สวัสดี", "🐟👍🏿🇨🇳", kFamilyEmoji}) {
    EXPECT_EQ(shaped(text)->missing_glyphs(), 0) << text;
  }
  EXPECT_EQ(shaped("\U0010FFFD")->missing_glyphs(), 1);
}

TEST(Text, JoinsArabicLettersAndEmojiAndStacksThaiMarks) {
  EXPECT_LT(shaped("ببببب")->width(), 0.7F * 5 * shaped("ب")->width());
  EXPECT_EQ(shaped(kFamilyEmoji)->width(), shaped("👨")->width());
  EXPECT_EQ(shaped("👍🏿")->width(), shaped("👍")->width());
  EXPECT_EQ(shaped("ที่")->width(), shaped("ท")->width());
}

TEST(Text, HasColourOnlyInEmoji) {
  const auto has_colour = [](std::uint32_t pixel) { return (pixel & 0xFFFFFFU) != 0; };
  EXPECT_TRUE(std::ranges::any_of(black_pixels_of("🐟"), has_colour));
  EXPECT_TRUE(std::ranges::any_of(black_pixels_of("🐟", {.bold = true}), has_colour));
  EXPECT_TRUE(std::ranges::none_of(black_pixels_of("鱼 fish 12 #"), has_colour));
}

TEST(Text, InBoldHasMoreInk) {
  const auto ink = [](bool bold) {
    double sum = 0;
    for (const std::uint32_t pixel : black_pixels_of("鱼 fish", {.bold = bold}))
      sum += pixel >> 24U;
    return sum;
  };
  EXPECT_GT(ink(true), 1.2 * ink(false));
}

TEST(Text, IsNeverMarkupAndMayHoldBadBytes) {
  EXPECT_THAT(lines_of(*shaped("<b>&amp;</b>")), ::testing::ElementsAre("<b>&amp;</b>"));
  EXPECT_THAT(lines_of(*shaped({"a\xFF\0z", 4})), ::testing::ElementsAre("a\uFFFD\uFFFDz"));
}

TEST(Text, WithAPileOfMarksStaysNearItsLine) {
  std::string piled = "a";
  for (int mark = 0; mark < 100; ++mark) piled += "\u0301\u0323\u0E49";
  const auto text = shaped(piled);
  EXPECT_EQ(text->height(), line_height({}));
  EXPECT_LE(text->lines().at(0).ink.height, 2 * theme::kBodyText);
}

TEST(Text, KeepsARightToLeftNameInItsPlaceInASentence) {
  set_language(Language::English);
  // After the isolate and the three letters of the name come another isolate, ": " and "3".
  const auto sentence = shaped(tr("{0}: {1}", "שרה", "3 fish"));
  const auto left_of = [&](std::size_t at) { return sentence->spans(at, at + 1).at(0).left; };
  EXPECT_EQ(left_of(3), 0);
  EXPECT_LT(left_of(3), left_of(1));
  EXPECT_LT(left_of(1), left_of(5));
  EXPECT_LT(left_of(5), left_of(7));
  EXPECT_EQ(sentence->missing_glyphs(), 0);
  // A sentence that is itself Hebrew ends at the left.
  EXPECT_EQ(shaped("שלום!")->spans(4, 5).at(0).left, 0);
}

TEST(Text, WrapsAtSpacesAndBetweenChineseButNotBeforeItsPunctuation) {
  using ::testing::ElementsAre;
  const TextRoom room{shaped("小猫钓")->width() + 1};
  EXPECT_THAT(lines_of(*shaped("one two 3\nfour", room)), ElementsAre("one", "two 3", "four"));
  EXPECT_THAT(lines_of(*shaped("小猫钓，鱼", room)), ElementsAre("小猫", "钓，鱼"));
  EXPECT_THAT(lines_of(*shaped("00000000", room)), ElementsAre("00000", "000"));
}

TEST(Text, EndsWithinItsRoom) {
  for (const char* text :
       {"one two three four five six seven", "a\nb\nc\nd", "مرحبا مرحبا مرحبا مرحبا مرحبا"}) {
    const auto cut = shaped(text, {80, 2});
    EXPECT_EQ(cut->lines().size(), 2) << text;
    EXPECT_LE(cut->width(), 80) << text;
  }
}

TEST(Text, IsShapedOnceWhileInUseAndThenForgotten) {
  Typesetter typesetter;
  const std::weak_ptr<const ShapedText> unused = typesetter.shape("unused", {});
  const std::uint64_t used = typesetter.shape("used", {})->id();
  for (std::size_t count = 0; count < Typesetter::kMostKept; ++count) {
    typesetter.shape(std::to_string(count), {});
    ASSERT_EQ(typesetter.shape("used", {.colour = theme::kSun})->id(), used);
  }
  EXPECT_TRUE(unused.expired());
}

TEST(Text, OfALongNameIsCutBetweenClusters) {
  const std::string start(14, 'a');
  EXPECT_EQ(shown_names({start + kFamilyEmoji + "bcd", "Bo"}).first, start + kFamilyEmoji + "…");
  EXPECT_EQ(shown_names({start + "b🇨🇳cd", "Bo"}).first, start + "b…");
}

TEST(TextInAField, IsErasedAndCutByWholeClusters) {
  for (const std::string cluster : {kFamilyEmoji, "👍🏿", "🇨🇳", "e\u0301", "ที่"}) {
    const std::string with_two = std::string("a").append(cluster).append(cluster);
    TextBuffer buffer(24, with_two + cluster);
    buffer.erase_before();
    EXPECT_EQ(buffer.text(), with_two);
    buffer.move_to(1, false);
    buffer.erase_after();
    EXPECT_EQ(buffer.text(), "a" + cluster);
    EXPECT_EQ(TextBuffer(2, "a" + cluster).text(), "a");
  }
}

FieldLayout field_of(const TextBuffer& buffer, bool secret = false) {
  return {FakeCanvas({960, 720}), {0, 0, 400, 60}, buffer, secret, true};
}

TEST(TextInAField, TakesAClickBetweenClustersOnly) {
  const TextBuffer emoji(24, kFamilyEmoji);
  const float width = shaped(kFamilyEmoji)->width();
  EXPECT_EQ(field_of(emoji).position_at({width * 0.4F, 30}), 0);
  EXPECT_EQ(field_of(emoji).position_at({width * 0.6F, 30}), 5);
  const TextBuffer hebrew(24, "שלום");
  EXPECT_EQ(field_of(hebrew).position_at({1, 30}), 4);
  EXPECT_EQ(field_of(hebrew).position_at({300, 30}), 0);
}

std::vector<std::size_t> stops_of(TextBuffer buffer, bool right, bool secret = false) {
  std::vector<std::size_t> stops;
  for (int press = 0; press < 4; ++press) {
    field_of(buffer, secret).step(buffer, right, false);
    stops.push_back(buffer.cursor());
  }
  return stops;
}

TEST(TextInAField, HasArrowsThatMoveTheWayTheyPoint) {
  using ::testing::ElementsAre;
  EXPECT_THAT(stops_of(TextBuffer(24, "a👍🏿b"), false), ElementsAre(3, 1, 0, 0));
  EXPECT_THAT(stops_of(TextBuffer(24, "a👍🏿b"), false, true), ElementsAre(3, 1, 0, 0));
  EXPECT_THAT(stops_of(TextBuffer(24, "שרה"), true), ElementsAre(2, 1, 0, 0));
  EXPECT_THAT(stops_of(TextBuffer(24, "שרה"), false), ElementsAre(3, 3, 3, 3));
  EXPECT_THAT(stops_of(TextBuffer(24, "a\n\nb", true), false), ElementsAre(3, 2, 1, 0));
  EXPECT_THAT(stops_of(TextBuffer(24), true), ElementsAre(0, 0, 0, 0));
}

TEST(TextInAField, OfAnyMixOfScriptsHasArrowsThatStopAtEveryCluster) {
  const std::u32string letters =
      U"a1 (.小بلاשก\u0E49\u0E33क\u094D\u0301\u200B\u200D\u200F\uFE0F👍🏿🇨🇳";
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::u32string typed;
    while (typed.size() < 12) typed += letters[random() % letters.size()];
    SCOPED_TRACE(text::encode(typed));
    TextBuffer buffer(24, text::encode(typed));
    const FieldLayout layout = field_of(buffer);
    buffer.move_to(layout.position_at({static_cast<float>(random() % 150), 30}), false);
    for (std::size_t press = 0; press < typed.size(); ++press) layout.step(buffer, false, false);
    std::set<std::size_t> stops;
    for (std::size_t press = 0; press <= typed.size(); ++press) {
      stops.insert(buffer.cursor());
      layout.step(buffer, true, false);
    }
    ASSERT_THAT(stops, ::testing::ElementsAreArray(text::cluster_boundaries(typed)));
    const auto cut = shaped(tr("{0}: {1}", buffer.text(), buffer.text()), {60, 2});
    ASSERT_LE(cut->lines().size(), 2);
    cut->paint(0, cut->lines().at(0).ink, {});
  }
}

}  // namespace
}  // namespace catfish::gui

// fontconfig links what it keeps by offsets, so LeakSanitizer takes its caches for leaks.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libfontconfig.so";
}
