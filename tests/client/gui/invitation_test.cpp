// The QR code and the address that the waiting screen and the lobby show.

#include <gmock/gmock.h>

#include "client/gui/connect/invitation.hpp"
#include "client/gui/widgets/qr_code.hpp"
#include "tests/client/gui/support/examples.hpp"
#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

/// What the QR code on the canvas says. Empty if there is none.
std::string code_on(const FakeCanvas& canvas) {
  for (const FakeCanvas::Mark& picture : canvas.pictures) {
    if (picture.what.starts_with("qr ")) return picture.what.substr(3);
  }
  return "";
}

struct TheCode : WindowFixture {
  TheCode() { network.start_server(remote.port, {.serves_page = true}); }

  static std::string code_in(SimulatedWindow& window) { return code_on(window.drawn()); }
  static std::string id_in(const SimulatedWindow& window) {
    return std::to_string(window.match().summary.id);
  }
  SimulatedWindow& lobby_at(const net::Address& address) {
    SimulatedWindow& window = open("At " + address.host, {.address = address});
    EXPECT_TRUE(reaches<screen::Lobby>(window));
    return window;
  }
};

TEST_F(TheCode, OfAHostLeadsToItsSeatThenToWatchingAndInTheLobbyToTheServer) {
  SimulatedWindow& ann = host("Ann");
  EXPECT_EQ(code_in(ann), "http://192.168.1.20:24126/?join=" + id_in(ann));
  EXPECT_TRUE(ann.shows("type this address: 192.168.1.20:24126"));
  join("Bo", hosted);
  ASSERT_TRUE(comes_to_show(ann, "Scan to watch, or to play next"));
  EXPECT_EQ(code_in(ann), "http://192.168.1.20:24126/?watch=" + id_in(ann));
  ann.click("Back");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  EXPECT_EQ(code_in(ann), "http://192.168.1.20:24126/");
}

TEST_F(TheCode, OfAHostComesWithAdviceOnTheFirewallUntilAGuestIsIn) {
  SimulatedWindow& ann = host("Ann");
  EXPECT_TRUE(ann.has("firewall"));
  ann.click("firewall");
  EXPECT_TRUE(ann.shows("Let friends through the firewall"));
  ann.click("OK");
  SimulatedWindow& bo = join("Bo", hosted);
  ASSERT_TRUE(comes_to_show(ann, "Scan to watch, or to play next"));
  EXPECT_FALSE(ann.has("firewall"));
  EXPECT_FALSE(bo.has("firewall"));
  ann.click("Back");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  EXPECT_FALSE(ann.has("firewall"));
}

TEST_F(TheCode, OfALoneHostHasThatAdviceInTheLobbyAndOnTheBigScreen) {
  SimulatedWindow& ann = host("Ann");
  ann.click("Back");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  EXPECT_TRUE(wait_until([&] { return ann.has("firewall"); }));
  ann.click("Big screen");
  ASSERT_TRUE(reaches<screen::BigScreen>(ann));
  EXPECT_TRUE(wait_until([&] { return ann.has("firewall"); }));
  lobby_at(hosted);
  EXPECT_TRUE(wait_until([&] { return !ann.has("firewall"); }));
}

TEST_F(TheCode, OfAGuestHasNoAdviceOnTheFirewall) {
  EXPECT_FALSE(join("Bo", remote).has("firewall"));
}

TEST_F(TheCode, FollowsTheChosenAddressFromScreenToScreen) {
  SimulatedWindow& ann = host("Ann");
  ann.click("Try another address");
  EXPECT_EQ(code_in(ann), "http://[fd00::17]:24126/?join=" + id_in(ann));
  ann.click("Back");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  EXPECT_TRUE(ann.shows("[fd00::17]:24126"));
  ann.click("Try another address");
  EXPECT_EQ(code_in(ann), "http://192.168.1.20:24126/");
}

TEST_F(TheCode, OfAGuestNamesTheServerWithItsPort) {
  SimulatedWindow& bo = join("Bo", remote);
  EXPECT_EQ(code_in(bo), "http://10.0.0.1:24125/?join=" + id_in(bo));
  EXPECT_TRUE(bo.shows("10.0.0.1:24125"));
  EXPECT_FALSE(bo.shows("Try another address"));
}

TEST_F(TheCode, HasThePublicAddressOfAServerThatNamesOne) {
  network.server_at(remote.port)->hub().set_public_address("pond.example:8080");
  EXPECT_EQ(code_in(lobby_at({"127.0.0.1"})), "http://pond.example:8080/");
  network.server_at(remote.port)->hub().set_public_address("no address");
  EXPECT_EQ(code_in(lobby_at(remote)), "http://10.0.0.1:24125/");
}

TEST_F(TheCode, IsAtTheTableWhileAPlayerIsAway) {
  const auto [ann, bo] = start_a_match();
  EXPECT_EQ(code_in(ann), "");
  kill(bo);
  ASSERT_TRUE(comes_to_show(ann, "10.0.0.1:24125"));
  EXPECT_EQ(code_in(ann), "http://10.0.0.1:24125/?join=" + id_in(ann));
  open("Bo");
  EXPECT_TRUE(wait_until([&window = ann] { return code_in(window).empty(); }));
}

TEST_F(TheCode, ComesWithAdviceOnMobileDataOnEachScreenOfTheHost) {
  SimulatedWindow& ann = host("Ann");
  EXPECT_TRUE(ann.shows("mobile data"));
  ann.click("Back");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  EXPECT_TRUE(ann.shows("mobile data"));
  ann.click("Big screen");
  EXPECT_TRUE(reaches<screen::BigScreen>(ann) && ann.shows("mobile data"));
}

TEST_F(TheCode, NeverNamesLoopbackOrAZone) {
  EXPECT_EQ(code_in(lobby_at({"127.0.1.1"})), "http://192.168.1.20:24125/");
  EXPECT_EQ(code_in(lobby_at({"::1"})), "http://192.168.1.20:24125/");
  EXPECT_EQ(code_in(lobby_at({"fe80::1%eth0"})), "");
}

TEST_F(TheCode, HoldsNoPassword) {
  SimulatedWindow& ann = host("Ann", {.password = "tuna"});
  ann.click("Back");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ann.dispatch(client::request::create({}, "salmon"));
  ASSERT_TRUE(comes_to_show(ann, "Locked with a password"));
  EXPECT_EQ(code_in(ann), "http://192.168.1.20:24126/?join=" + id_in(ann));
}

TEST_F(TheCode, GivesWayToThePlainAddressOnAServerWithNoPage) {
  network.start_server(remote.port, {.serves_page = false});
  for (SimulatedWindow* window : {&lobby_at({"127.0.0.1"}), &join("Bo", {"127.0.0.1"})}) {
    EXPECT_EQ(code_in(*window), "");
    EXPECT_TRUE(window->shows("192.168.1.20"));
    EXPECT_FALSE(window->shows("browser"));
  }
}

TEST_F(TheCode, IsNotShownAloneWithTheCat) {
  SimulatedWindow& ann = open("Ann");
  ann.click("Play the cat");
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  ASSERT_TRUE(ann.state().session.server.page);
  EXPECT_EQ(code_in(ann), "");
  EXPECT_FALSE(ann.shows("riends"));
}

TEST_F(TheCode, GivesWayToAReasonWhenNobodyElseCanReachTheServer) {
  for (const auto& [window, reason] : {std::pair(&host("Ann"), "not on a network"),
                                       {&join("Bo", {"127.0.0.1"}), "Only this computer"},
                                       {&lobby_at({"127.0.0.1"}), "Friends can't join yet"}}) {
    window->dispatch(event::AddressesListed{});
    EXPECT_EQ(code_in(*window), "");
    EXPECT_TRUE(window->shows(reason)) << reason;
  }
}

TEST_F(TheCode, DoesNotBlameTheNetworkForAServerThatIsDown) {
  SimulatedWindow& ann = host("Ann");
  network.server_at(hosted.port)->kill();
  ASSERT_TRUE(comes_to_show(ann, "Reconnecting..."));
  ann.dispatch(event::AddressesListed{});
  EXPECT_FALSE(invitation_to(ann.state()).has_value());
}

TEST_F(TheCode, FillsTheWindowUntilEscapeAClickOrAGuest) {
  SimulatedWindow& ann = host("Ann");
  const std::string url = code_in(ann);
  ann.click("code");
  EXPECT_FALSE(ann.shows("I'm ready"));
  EXPECT_EQ(code_in(ann), url);
  ann.press(Key::Escape);
  wait(std::chrono::seconds(1));
  EXPECT_TRUE(ann.shows("I'm ready"));
  ann.click("code");
  ann.click("code");
  EXPECT_TRUE(ann.shows("I'm ready"));
  ann.click("code");
  join("Bo", hosted);
  EXPECT_TRUE(comes_to_show(ann, "I'm ready"));
}

TEST(EveryCode, IsLargeEnoughAndHasItsWholeAddressInTheSmallestWindow) {
  int codes = 0;
  for (const ScreenExample& example : menu_examples()) {
    for (const Language language : {Language::English, Language::Chinese}) {
      SCOPED_TRACE(example.name + " " + std::string(code_of(language)));
      ScreenFixture fixture({480, 360});
      set_language(language);
      example.arrange(fixture, fixture.driver);
      std::string words = fixture.words();
      if (code_on(fixture.canvas).empty()) continue;
      ++codes;
      std::erase(words, ' ');
      EXPECT_THAT(words, ::testing::HasSubstr(to_string(fixture.app.addresses_to_share.front())));
      const Rect code = std::ranges::find(fixture.canvas.pictures, "qr " + code_on(fixture.canvas),
                                          &FakeCanvas::Mark::what)
                            ->rect;
      EXPECT_GE(code.width, fixture.app.session.match ? 300 : 160);
      for (const FakeCanvas::Mark& text : fixture.canvas.texts) {
        EXPECT_FALSE(text.rect.overlaps(code)) << text.what;
      }
      if (fixture.driver.has("watch 1")) {
        EXPECT_TRUE(fixture.driver.has("watch 4"));
      }
    }
  }
  EXPECT_EQ(codes, 14);
}

TEST(AQrCode, HasWholeModulesInBlackAndWhiteAndAQuietZone) {
  // This text takes 25 modules, so 33 with the quiet zone.
  const Picture picture = qr_code("http://192.168.1.20:24125/");
  for (const std::size_t side : {33U, 80U, 99U, 131U}) {
    const std::size_t module = side / 33;
    const std::size_t edge = (side - 25 * module) / 2;
    const Bitmap bitmap = picture.paint(static_cast<int>(side), static_cast<int>(side));
    const auto at = [&](std::size_t x, std::size_t y) { return bitmap.pixels.at(y * side + x); };
    const auto is_inside = [&](std::size_t n) { return n >= edge && n < edge + 25 * module; };
    const auto start_of = [&](std::size_t n) { return n - (n - edge) % module; };
    EXPECT_EQ(at(edge, edge), 0xFF000000);
    EXPECT_EQ(at(edge + 25 * module - 1, edge), 0xFF000000);
    for (std::size_t y = 0; y < side; ++y) {
      for (std::size_t x = 0; x < side; ++x) {
        ASSERT_EQ(at(x, y),
                  is_inside(x) && is_inside(y) ? at(start_of(x), start_of(y)) : 0xFFFFFFFF);
      }
    }
  }
}

}  // namespace
}  // namespace catfish::gui
