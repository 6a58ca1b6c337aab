#include <string>
#include <vector>

#include "common/net/message_cipher.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace catfish::testing {
namespace {

using net::MessageCipher;

enum class Meddling : std::uint8_t { Send, Deliver, Drop, Repeat, Change, Insert, Reflect, Count };

/// Whatever happens to the client's messages, the server gets only the first ones, in their order.
void fuzz_cipher(Steps steps) {
  MessageCipher client(MessageCipher::Side::Client);
  MessageCipher server(MessageCipher::Side::Server);
  std::vector<std::string> wire{client.first_message()};
  std::vector<std::string> sent{""};
  std::string servers_key = server.first_message();
  require(client.receive(servers_key));

  std::size_t next = 0;
  std::size_t accepted = 0;
  bool is_disturbed = false;
  const auto deliver = [&](std::string message) {
    const bool is_key = !server.is_ready() && !is_disturbed;
    const bool is_right = accepted < wire.size() && message == wire[accepted];
    is_disturbed = is_disturbed || !is_right;
    const bool opens = server.receive(message);
    // Almost any 32 bytes are a key, but nothing of the client's then opens.
    if (is_key && !is_right) return;
    require(opens != is_disturbed);
    if (opens) require(message == sent[accepted++]);
  };
  while (steps.next()) {
    std::string bytes(steps.bytes);
    switch (static_cast<Meddling>(steps.what % static_cast<unsigned>(Meddling::Count))) {
      case Meddling::Send:
        sent.push_back(bytes);
        client.encrypt(wire.emplace_back(bytes));
        break;
      case Meddling::Deliver:
        if (next < wire.size()) deliver(wire[next++]);
        break;
      case Meddling::Drop: ++next; break;
      case Meddling::Repeat: deliver(wire[bytes.size() % wire.size()]); break;
      case Meddling::Change:
        if (next > 0 && next < wire.size()) {
          std::string changed = wire[next++];
          changed[bytes.size() % changed.size()] ^= 1;
          deliver(changed);
        }
        break;
      case Meddling::Insert: deliver(bytes); break;
      default:
        if (!server.is_ready()) break;
        server.encrypt(bytes);
        deliver(bytes);
    }
  }
}

}  // namespace
}  // namespace catfish::testing

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish::testing;
  fuzz_cipher(Steps(as_text(data, size)));
  return 0;
}
