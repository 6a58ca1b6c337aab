#pragma once

#include <memory>
#include <string_view>

#include "common/net/address.hpp"
#include "common/net/connection.hpp"

/// Frames inside a WebSocket. Each send() must be whole frames, and goes out in a binary message. A
/// text message, or one that holds part of a frame, ends the connection. Both functions take over
/// the socket of `tcp`, as take_socket() does. Call start() before the loop runs again.
namespace catfish::net {

inline constexpr std::string_view kWebSocketPath = "/ws";
/// With this subprotocol, every message goes through a MessageCipher.
inline constexpr std::string_view kEncryptedSubprotocol = "catfish-box-1";

/// The server's end. The caller has read and checked the request; this answers it. `key` is its
/// Sec-WebSocket-Key, and `unread` is what came behind it.
std::unique_ptr<Connection> accept_websocket(std::unique_ptr<Connection> tcp, std::string_view key,
                                             std::string_view unread, bool is_encrypted = false);

/// A program's end. What is sent during the handshake waits for it. A refusal closes it.
std::unique_ptr<Connection> open_websocket(std::unique_ptr<Connection> tcp, const Address& server,
                                           bool is_encrypted = false);

}  // namespace catfish::net
