// What the window says about encryption and about a server's key.

#include "tests/client/gui/support/examples.hpp"

namespace catfish::gui {
namespace {

void show_link_details(ScreenHarness& harness, Driver& driver) {
  arrange_example("lobby", harness, driver);
  driver.click("link");
}

ScreenExample key_error(const char* name, const client::Error& error) {
  return {name, [=](ScreenHarness& harness, Driver&) {
            harness.app.server = {.address = {"192.168.1.20"}};
            ScriptedMatch(harness, shuffled_deal({}, 1), {}, Seat::First).enter(5);
            harness.app.session.status = client::Status::Failed;
            harness.app.session.error = error;
            harness.wait(std::chrono::seconds(1));
          }};
}

/// Every button that a header can have.
void show_fullest_header(ScreenHarness& harness, Driver& driver) {
  arrange_example("waiting", harness, driver);
  harness.app.session.server.status.we_are_host = true;
  harness.app.session.arena.emplace();
}

}  // namespace

std::vector<ScreenExample> link_examples() {
  using enum client::ErrorCode;
  const std::string known = kExampleFingerprint;
  return {
      {"link-fullest-header", show_fullest_header},
      {"link-details", show_link_details},
      key_error("link-key-changed", {.code = KeyChanged,
                                     .known_fingerprint = known,
                                     .shown_fingerprint = "b0d8-8d0b-40dd-b808-d0b4"}),
      key_error("link-keys-unreadable", {.code = KeysUnreadable,
                                         .detail = "/home/ann/.local/share/catfish/known-keys",
                                         .shown_fingerprint = known}),
  };
}

}  // namespace catfish::gui
