#include <gmock/gmock.h>

#include "common/text/encoding.hpp"
#include "common/text/utf8.hpp"

namespace catfish::text {
namespace {

using namespace std::string_view_literals;

TEST(Encoding, ReadsWhatEditorsSave) {
  for (const auto bytes : {"K猫"sv, "\xEF\xBB\xBFK猫"sv, "\xFF\xFEK\0\x2B\x73"sv,
                           "\xFE\xFF\0K\x73\x2B"sv, "K\xC3\xA8\xC3\xA8\xCD\xF5"sv}) {
    EXPECT_TRUE(to_utf8(bytes).starts_with("K猫")) << ::testing::PrintToString(bytes);
  }
  EXPECT_EQ(to_utf8(""), "");
}

TEST(Encoding, RefusesUtf32AndUnmarkedUtf16) {
  for (const auto bytes : {"K\0\x2B\x73"sv, "\0K\x73\x2B"sv, "\xFF\xFE\0\0K\0\0\0"sv,
                           "\0\0\xFE\xFF\0\0\0K"sv, "K\0\0\0"sv}) {
    EXPECT_THAT([&] { to_utf8(bytes); }, ::testing::ThrowsMessage<std::runtime_error>(
                                             ::testing::HasSubstr("byte-order mark")))
        << ::testing::PrintToString(bytes);
  }
}

TEST(Encoding, RefusesWhatIsNotText) {
  for (const auto bytes : {"\xFF\xFF\xFF"sv, "\xFF\xFEK"sv, "\xFF\xFE\x00\xD8K\0"sv,
                           "\xEF\xBB\xBF\xCD\xF5"sv, "a long line with one \0 in it"sv}) {
    EXPECT_THROW(to_utf8(bytes), std::runtime_error) << ::testing::PrintToString(bytes);
  }
}

TEST(Utf8, RefusesOverlongFormsSurrogatesAndStumps) {
  EXPECT_TRUE(is_utf8("a猫🃏\uFFFD"));
  for (const auto bytes : {"\xC0\x80"sv, "\xED\xA0\x80"sv, "\xE7\x8C"sv, "\xF4\x90\x80\x80"sv}) {
    EXPECT_FALSE(is_utf8(bytes)) << ::testing::PrintToString(bytes);
  }
  EXPECT_TRUE(decode("\xE7z") == U"\uFFFDz");
}

TEST(Utf8, APlainLineIsCountedInCodePoints) {
  EXPECT_TRUE(is_plain_line("小猫", 2));
  for (const auto line : {""sv, "小猫猫"sv, "a\n"sv, "\x7F"sv, "\u2028"sv, "\xFF"sv}) {
    EXPECT_FALSE(is_plain_line(line, 2)) << ::testing::PrintToString(line);
  }
}

TEST(Utf8, BlankTextHasNothingThatCanBeSeen) {
  for (const char32_t letter :
       U" \u00A0\u3000\u200B\u200D\u2060\uFEFF\u00AD\u034F\u115F\u1160\u3164\uFFA0"
       U"\u2800\u180E\u17B4\uFE0F\u0301\u2065\U000E0020\U000E0FFF\U0001D173"sv) {
    EXPECT_TRUE(is_blank(encode(std::u32string(2, letter)))) << static_cast<unsigned>(letter);
  }
  for (const auto name :
       {" a "sv, "."sv, "猫\u200B"sv, "❤\uFE0F"sv, "e\u0301"sv, "ก"sv, "\U0001FAE9"sv}) {
    EXPECT_FALSE(is_blank(name)) << name;
  }
}

TEST(Utf8, TheControlsAreThoseOfRelease1SoStoredNamesReadTheSame) {
  for (char32_t letter = 0; letter <= 0x10FFFF; ++letter) {
    const bool control = letter < 0x20 || (0x7F <= letter && letter <= 0x9F) ||
                         (0x2028 <= letter && letter <= 0x202E) ||
                         (0x2066 <= letter && letter <= 0x2069);
    if (is_control(letter) != control) FAIL() << static_cast<unsigned>(letter);
  }
  for (const auto name : {"👩\u200D👧"sv, "❤\uFE0F"sv, "e\u0301"sv, "\uE000"sv, "\U0010FFFF"sv}) {
    EXPECT_TRUE(is_plain_line(name, 3)) << name;
  }
}

TEST(Utf8, ColumnsAreThoseOfATerminal) {
  EXPECT_EQ(columns("a猫Ａ🐟"), 7);
  EXPECT_EQ(columns("e\u0301"), 1);
}

TEST(Utf8, PrintableTextCannotSteerATerminal) {
  EXPECT_EQ(printable("a\x1B[2J\r\xC2\x9B"), "a\uFFFD[2J\uFFFD\uFFFD");
  EXPECT_EQ(printable("小猫钓鱼", 2), "小猫");
}

TEST(Utf8, UndoesAnInputMethod) {
  EXPECT_TRUE(to_half_width(U'２') == U'2');
  EXPECT_TRUE(to_half_width(U'：') == U':');
  EXPECT_TRUE(to_half_width(U'猫') == U'猫');
  EXPECT_EQ(trim("\u3000 a b\t\r\n"), "a b");
  EXPECT_EQ(trim("  "), "");
}

}  // namespace
}  // namespace catfish::text
