#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace catfish::server::web {

/// What we use of an HTTP request. Every string is the peer's own, and unchecked.
struct Request {
  enum class Method : std::uint8_t { Get, Head, Other };

  Method method = Method::Get;
  std::string path;   ///< Without the query, and not decoded.
  std::string query;  ///< From its question mark on.
  std::string host;
  std::optional<std::string> origin;
  std::string if_none_match;
  bool accepts_gzip = false;
  bool has_body = false;
  /// Only in a complete request for a WebSocket of version 13.
  std::optional<std::string> websocket_key;
  bool offers_encryption = false;  ///< Whether it names that subprotocol of the WebSocket.
};

/// How many of these bytes are the header, once its empty line has come.
std::optional<std::size_t> header_size(std::string_view bytes);

/// None unless it is a header of HTTP/1 with one Host and at most one Origin.
std::optional<Request> parse_request(std::string_view header);

/// Such as "Not Found".
std::string_view reason_phrase(unsigned status);

}  // namespace catfish::server::web
