#include "server/web/request.hpp"

// Boost 1.74 uses <utility> without including it.
// clang-format off
#include <utility>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
// clang-format on

#include <algorithm>
#include <limits>

#include "common/net/websocket_connection.hpp"
#include "server/base/limits.hpp"

namespace catfish::server::web {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using Header = http::request_header<>;

// Sixteen bytes in base 64.
constexpr std::size_t kWebSocketKeySize = 24;

/// A list may be spread over several lines of one name.
std::string joined(const Header& header, http::field name) {
  std::string list;
  for (auto [line, end] = header.equal_range(name); line != end; ++line) {
    if (!list.empty()) list += ',';
    list.append(line->value().data(), line->value().size());
  }
  return list;
}

bool has_weight_zero(const http::param_list& parameters) {
  for (const auto& [name, value] : parameters) {
    if (beast::iequals(name, "q")) return value.find_first_not_of("0.") == beast::string_view::npos;
  }
  return false;
}

bool allows_gzip(const std::string& accept_encoding) {
  // Without a comma behind it, Beast 1.74 gives the last coding the parameters of the one before.
  const std::string list = accept_encoding + ',';
  bool allows_any = false;
  for (const auto& [coding, parameters] : http::ext_list(list)) {
    if (beast::iequals(coding, "gzip")) return !has_weight_zero(parameters);
    if (coding == "*") allows_any = !has_weight_zero(parameters);
  }
  return allows_any;
}

bool offers_encryption(const std::string& subprotocols) {
  for (const beast::string_view name : http::token_list(subprotocols)) {
    if (std::string_view(name.data(), name.size()) == net::kEncryptedSubprotocol) return true;
  }
  return false;
}

std::optional<std::string> websocket_key(const Header& header) {
  std::string key = joined(header, http::field::sec_websocket_key);
  const bool is_complete = beast::websocket::is_upgrade(header) &&
                           header[http::field::sec_websocket_version] == "13" &&
                           key.size() == kWebSocketKeySize;
  return is_complete ? std::optional(std::move(key)) : std::nullopt;
}

}  // namespace

// Lines that end in a bare \n count here, so that the parser refuses them and nobody waits.
std::optional<std::size_t> header_size(std::string_view bytes) {
  const std::size_t last_line_end = std::min(bytes.find("\n\r\n"), bytes.find("\n\n"));
  if (last_line_end == std::string_view::npos) return std::nullopt;
  return bytes.find('\n', last_line_end + 1) + 1;
}

std::optional<Request> parse_request(std::string_view header) {
  http::request_parser<http::empty_body> parser;
  parser.header_limit(limits::kHttpHeaderBytes);
  // The body is never read. A large one must get the same refusal as a small one.
  parser.body_limit(std::numeric_limits<std::uint64_t>::max());
  beast::error_code error;
  parser.put(boost::asio::const_buffer(header.data(), header.size()), error);
  const Header& parsed = parser.get();
  if (error || !parser.is_header_done() || parsed.count(http::field::host) != 1 ||
      parsed.count(http::field::origin) > 1) {
    return std::nullopt;
  }
  Request request;
  request.method = parsed.method() == http::verb::get    ? Request::Method::Get
                   : parsed.method() == http::verb::head ? Request::Method::Head
                                                         : Request::Method::Other;
  request.path = std::string(parsed.target().substr(0, parsed.target().find('?')));
  request.query = std::string(parsed.target().substr(request.path.size()));
  request.host = joined(parsed, http::field::host);
  if (parsed.count(http::field::origin) > 0) request.origin = joined(parsed, http::field::origin);
  request.if_none_match = joined(parsed, http::field::if_none_match);
  request.accepts_gzip = allows_gzip(joined(parsed, http::field::accept_encoding));
  request.has_body = !parser.is_done() || parsed.count(http::field::transfer_encoding) > 0;
  request.websocket_key = websocket_key(parsed);
  request.offers_encryption =
      offers_encryption(joined(parsed, http::field::sec_websocket_protocol));
  return request;
}

std::string_view reason_phrase(unsigned status) {
  const beast::string_view phrase = http::obsolete_reason(http::int_to_status(status));
  return {phrase.data(), phrase.size()};
}

}  // namespace catfish::server::web
