#include <gmock/gmock.h>

#include "common/text/encoding.hpp"
#include "common/text/utf8.hpp"

namespace catfish::text {
namespace {

using namespace std::string_view_literals;

std::string refusal_of_bytes(std::string_view bytes, const std::string& encoding = kUtf8) {
  try {
    return "read as " + to_utf8(bytes, encoding);
  } catch (const EncodingError& error) {
    return error.what();
  }
}

TEST(Encoding, IsUtf8WithOrWithoutAMark) {
  EXPECT_EQ(to_utf8("K猫"), "K猫");
  EXPECT_EQ(to_utf8("\uFEFFK猫"), "K猫");
  EXPECT_EQ(to_utf8("\uFEFFK猫", "UTF8"), "K猫");
  EXPECT_EQ(to_utf8(""), "");
}

TEST(Encoding, IsTheOneThatIsNamed) {
  EXPECT_EQ(to_utf8("K\xC3\xA8", "gbk"), "K猫");
  EXPECT_EQ(to_utf8("K\xC3\xA8", "CP1252"), "KÃ¨");
  EXPECT_EQ(to_utf8("K\xBF\xDF", "big5"), "K貓");
  EXPECT_EQ(to_utf8("K\x94\x4C\\", "shift_jis"), "K猫\\");
  EXPECT_EQ(to_utf8("\xFF\xFEK\0\x2B\x73"sv, "utf-16"), "K猫");
  EXPECT_EQ(to_utf8("\xFE\xFF\0K\x73\x2B"sv, "utf-16"), "K猫");
}

TEST(Encoding, IsNeverGuessed) {
  for (const auto bytes :
       {"K\xCD\xF5"sv, "\xFF\xFEK\0"sv, "\xFE\xFF\0K"sv, "K\0\x2B\x73"sv, "K\0\0\0"sv,
        "\xEF\xBB\xBF\xCD\xF5"sv, "\xED\xA0\x80"sv, "\xF4\x90\x80\x80"sv}) {
    EXPECT_EQ(refusal_of_bytes(bytes),
              "line 1: this is not UTF-8 text; save it as UTF-8, or name its encoding with "
              "--encoding: gbk, big5, shift_jis, cp1252 or utf-16");
  }
}

TEST(Encoding, NamesTheLineAndTheCause) {
  using ::testing::StartsWith;
  EXPECT_THAT(refusal_of_bytes("a\r\nb\rc\n\n\xFF"), StartsWith("line 5: this is not UTF-8"));
  EXPECT_THAT(refusal_of_bytes("a\n\xE7\x8C"),
              StartsWith("line 2: the file is cut off, or is not UTF-8"));
  EXPECT_THAT(refusal_of_bytes("a\n\x81 ", "gbk"), StartsWith("line 2: this is not gbk"));
  EXPECT_THAT(refusal_of_bytes("\xFF\xFEK\0"sv, "cp1252"),
              StartsWith("line 1: this is not cp1252"));
  EXPECT_THAT(refusal_of_bytes("\xFF\xFE\x00\xD8K\0"sv, "utf-16"),
              StartsWith("line 1: this is not utf-16"));
  EXPECT_THAT(refusal_of_bytes("\uFEFFK 2", "gbk"),
              StartsWith("line 1: the file is marked as UTF-8"));
}

TEST(Encoding, RefusesAnUnknownNameAndOneThatWouldDropBytes) {
  for (const char* name : {"klingon", "", " ", "gbk//IGNORE"}) {
    EXPECT_THROW(to_utf8("K", name), std::invalid_argument) << name;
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
