// What whole windows say about the link, and whom they trust.

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

struct TheLink : WindowFixture {
  TheLink() { network.start_server(remote.port); }

  /// Ann's window, in a match whose server has just come back with this key.
  SimulatedWindow& come_back_with(const std::string& key) {
    const auto [ann, bo] = start_a_match();
    kill(bo);
    network.server_at(remote.port)->kill();
    network.keys[remote.port] = key;
    network.server_at(remote.port)->start();
    EXPECT_TRUE(comes_to_show(ann, "Don't connect"));
    return ann;
  }

  const std::string another_key = std::string(SimulatedNetwork::kUsualKey.size(), 'b');
};

TEST_F(TheLink, HasItsDetailsInTheLobbyBeforeTheDealAndInTheSettingsAtTheTable) {
  SimulatedWindow& ann = open("Ann", {.address = remote});
  const auto expect_details = [&] {
    EXPECT_FALSE(ann.shows("ncrypted"));
    ann.click("link");
    EXPECT_TRUE(ann.shows("This link is encrypted"));
    EXPECT_TRUE(ann.shows(ann.state().session.server.fingerprint));
    ann.click("OK");
  };
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ASSERT_NE(ann.state().session.server.fingerprint, "");
  expect_details();
  ann.click("Play anyone");
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  expect_details();
  ann.press(Key::Space);
  join("Bo", remote);
  ASSERT_TRUE(reaches<screen::Table>(ann));
  ann.click("Settings");
  expect_details();
}

TEST_F(TheLink, HasTheSameFingerprintForAGuestAsInTheHostsControls) {
  SimulatedWindow& ann = host("Ann");
  SimulatedWindow& bo = join("Bo", hosted);
  const std::string fingerprint = bo.state().session.server.fingerprint;
  ASSERT_NE(fingerprint, "");
  bo.click("link");
  EXPECT_TRUE(bo.shows(fingerprint));
  ann.click("Host's controls");
  ann.click("Details");
  EXPECT_TRUE(ann.shows(fingerprint));
}

TEST_F(TheLink, AsksAboutAChangedKeyWithBothFingerprintsAndGoesOnIfTold) {
  SimulatedWindow& ann = come_back_with(another_key);
  const client::Error error = ann.state().session.error.value();
  EXPECT_NE(error.known_fingerprint, error.shown_fingerprint);
  EXPECT_TRUE(ann.shows(error.known_fingerprint) && ann.shows(error.shown_fingerprint));
  wait(1s);
  ann.click("Trust the new key");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  EXPECT_EQ(ann.state().session.server.fingerprint, error.shown_fingerprint);
}

TEST_F(TheLink, TakesNoAnswerFromKeysThatAreStillPlayingAndThenEnterRefuses) {
  SimulatedWindow& ann = come_back_with(another_key);
  for (int round = 0; round < 5; ++round) {
    for (const Key key : {Key::Right, Key::Right, Key::Space, Key::Enter}) {
      ann.press(key);
      wait(500ms);
    }
  }
  EXPECT_TRUE(ann.shows("This server's key has changed."));
  EXPECT_FALSE(ann.has("Trust the new key"));
  wait(2s);
  ann.press(Key::Space);
  EXPECT_TRUE(ann.shows("This server's key has changed."));
  ann.press(Key::Enter);
  EXPECT_TRUE(comes_to_show(ann, "Continue"));
}

TEST_F(TheLink, ShowsTheFingerprintWithThePasswordQuestionAndSendsThePasswordToThatKeyAlone) {
  network.start_server(remote.port, {.password = "tuna"});
  std::string heard;
  network.server_at(remote.port)->tap_requests = [&](const auto&, std::string_view bytes) {
    heard += bytes;
  };
  SimulatedWindow& ann = open("Ann", {.password = "tuna"});
  ann.dispatch(command::Connect{remote});
  ASSERT_TRUE(comes_to_show(ann, "Fingerprint aaaa-aaaa-aaaa-aaaa-aaaa"));
  network.keys[remote.port] = another_key;
  ann.press(Key::Enter);
  ASSERT_TRUE(comes_to_show(ann, "This server's key has changed."));
  EXPECT_EQ(heard.find("tuna"), std::string::npos);

  network.keys.clear();
  ann.dispatch(client::command::Retry{});
  EXPECT_TRUE(reaches<screen::Lobby>(ann));
}

TEST_F(TheLink, CarriesThePasswordFromTheCommandLineToOneServerOnly) {
  network.start_server(remote.port, {.password = "tuna"});
  network.start_server(hosted.port, {.password = "tuna"});
  network.keys[hosted.port] = another_key;
  SimulatedWindow& ann = open("Ann", {.address = remote, .password = "tuna"});
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ann.click("Back");
  ann.dispatch(command::Connect{hosted});
  ASSERT_TRUE(comes_to_show(ann, "This server needs a password."));
  ann.click("Back");
  ann.dispatch(command::Connect{remote});
  EXPECT_TRUE(reaches<screen::Lobby>(ann));
}

}  // namespace
}  // namespace catfish::gui
