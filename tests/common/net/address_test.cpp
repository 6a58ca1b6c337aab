#include "common/net/address.hpp"

#include <gtest/gtest.h>

namespace catfish::net {
namespace {

TEST(AnAddress, IsReadAsPeopleTypeIt) {
  for (const auto& [typed, meant] : std::vector<std::pair<const char*, const char*>>{
           {"192.168.1.20", "192.168.1.20:24125"},
           {"  192.168. 1 .20 : 80\t", "192.168.1.20:80"},
           {"192.168.001.020", "192.168.1.20:24125"},
           {"１９２．１６８．１．２０：２４１２６", "192.168.1.20:24126"},
           {"192。168。1。20\u3000", "192.168.1.20:24125"},
           {"010.0.00.100", "10.0.0.100:24125"},
           {"::1", "[::1]:24125"},
           {"[::1]", "[::1]:24125"},
           {"[::1]:24125", "[::1]:24125"},
           {"【：：1】：9", "[::1]:9"},
           {"fe80::1%eth0", "[fe80::1%eth0]:24125"},
           {"http://192.168.1.5:24126/", "192.168.1.5:24126"},
           {" HTTP://attic:9/?join=7&name=a/b:c#top\n", "attic:9"},
           {"http://[fd00::7]:9", "[fd00::7]:9"},
           {"http://attic", "attic:24125"},
           {"192.168.1.5:24126/?watch=7", "192.168.1.5:24126"},
           {"attic.local", "attic.local:24125"},
           {"Attic-PC:1", "Attic-PC:1"}}) {
    EXPECT_EQ(to_string(parse_address(typed)), meant) << typed;
  }
}

TEST(AnAddress, ThatMakesNoSenseSaysWhichPartIsWrong) {
  using enum AddressError::Kind;
  for (const auto& [typed, kind] :
       std::vector<std::pair<const char*, AddressError::Kind>>{{" ", Empty},
                                                               {"192.168.1", BadHost},
                                                               {"192.168.1.256", BadHost},
                                                               {"10..0.1", BadHost},
                                                               {"fe80::1%", BadHost},
                                                               {"two words", BadHost},
                                                               {":80", BadHost},
                                                               {"[::1", BadHost},
                                                               {"1::2::3", BadHost},
                                                               {"https://attic:9/", BadHost},
                                                               {"http://attic/other", BadHost},
                                                               {"192.168.1.0/24", BadHost},
                                                               {"http://", Empty},
                                                               {"http://attic:0/", BadPort},
                                                               {"attic:", BadPort},
                                                               {"attic:0", BadPort},
                                                               {"attic:65536", BadPort},
                                                               {"[::1]:http", BadPort}}) {
    try {
      ADD_FAILURE() << typed << " was read as " << to_string(parse_address(typed));
    } catch (const AddressError& error) {
      EXPECT_EQ(error.kind(), kind) << typed;
    }
  }
}

TEST(AnAddress, OfEveryInterfaceIsReachedFromThisMachineByLoopback) {
  EXPECT_EQ(to_string(from_this_machine({"0.0.0.0", 9})), "127.0.0.1:9");
  EXPECT_EQ(to_string(from_this_machine({"::", 9})), "127.0.0.1:9");
  EXPECT_EQ(to_string(from_this_machine({"192.168.1.5", 9})), "192.168.1.5:9");
}

TEST(AUrl, NamesAMatchOnlyByAWholeKeyAndNumberInItsQuery) {
  EXPECT_EQ(match_in_url("http://attic:9/?join=7\n", "join"), 7);
  EXPECT_EQ(match_in_url("attic/?lang=zh&watch=0&auto=1", "watch"), 0);
  EXPECT_EQ(match_in_url("attic/?join=7#top", "join"), 7);
  for (const char* url :
       {"attic", "attic/?watch=7", "attic/?rejoin=7", "attic/?join=", "attic/?join=7x",
        "attic/?join=-1", "attic/#?join=7", "attic/?join=99999999999999999999"}) {
    EXPECT_EQ(match_in_url(url, "join"), std::nullopt) << url;
  }
}

TEST(AnAddress, IsShownWithoutTheDefaultPort) {
  EXPECT_EQ(to_short_string({"fd00::7"}), "fd00::7");
  EXPECT_EQ(to_short_string({"fd00::7", 9}), "[fd00::7]:9");
}

TEST(ThePagesUrl, AlwaysHasThePort) {
  EXPECT_EQ(page_url({"192.168.1.20"}), "http://192.168.1.20:24125/");
  EXPECT_EQ(page_url({"fd00::7", 9}), "http://[fd00::7]:9/");
}

}  // namespace
}  // namespace catfish::net
