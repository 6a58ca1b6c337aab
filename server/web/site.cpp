#include "server/web/site.hpp"

#include <fmt/format.h>

#include "common/net/websocket_connection.hpp"
#include "server/web/invitation.hpp"
#include "server/web/request.hpp"

namespace catfish::server::web {
namespace {

std::string header_of(unsigned status, std::string_view fields) {
  return fmt::format(
      "HTTP/1.1 {} {}\r\n{}"
      "X-Content-Type-Options: nosniff\r\n"
      "Referrer-Policy: no-referrer\r\n"
      "Connection: close\r\n\r\n",
      status, reason_phrase(status), fields);
}

/// Older Safari doesn't count ws: as 'self'. A policy has no way to name an IPv6 address.
std::string security_policy(const std::string& host) {
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
      "worker-src 'self'; connect-src 'self'{}; base-uri 'none'; form-action 'none'; "
      "frame-ancestors 'none'",
      host.starts_with('[') ? "" : " ws://" + host);
}

Response file_response(const Request& request, const PageFile& file) {
  const bool is_packed = request.accepts_gzip && file.gzip;
  const FileForm& form = is_packed ? *file.gzip : file.plain;
  std::string fields = fmt::format(
      "ETag: {}\r\nCache-Control: no-cache\r\nVary: Accept-Encoding\r\n"
      "Content-Security-Policy: {}\r\n",
      form.etag, security_policy(request.host));
  // A tag is quoted and has no quote inside, so it can't be found as a part of another.
  if (request.if_none_match == "*" || request.if_none_match.find(form.etag) != std::string::npos) {
    return {304, header_of(304, fields)};
  }
  fields += fmt::format("Content-Type: {}\r\nContent-Length: {}\r\n{}", file.type,
                        form.bytes.size(), is_packed ? "Content-Encoding: gzip\r\n" : "");
  return {200, header_of(200, fields), form.bytes};
}

/// It is small and made for each request, so it goes out as a part of the header.
Response invitation_response(const Request& request, const Site& site) {
  const std::string url =
      !site.public_url.empty()
          ? site.public_url
          : url_for_friends(request.host, site.bound_host.empty() ? "::" : site.bound_host);
  const std::string json = invitation_json(url, net::match_in_url(request.query, "join"));
  const std::string fields = fmt::format(
      "Content-Type: application/json\r\nContent-Length: {}\r\nCache-Control: no-store\r\n",
      json.size());
  return {200, header_of(200, fields) + (request.method == Request::Method::Head ? "" : json)};
}

Answer websocket_answer(const Request& request) {
  if (request.origin && !is_same_site(*request.origin, request.host)) {
    return response_to(kOtherSite);
  }
  if (!request.websocket_key) return response_to(kNotAWebSocket);
  return Upgrade{*request.websocket_key, request.offers_encryption};
}

Answer answer_to(const Site& site, const Request& request, Admission admission) {
  if (!site.names.allows(request.host)) return response_to(kUnknownHost);
  if (request.method == Request::Method::Other) return response_to(kBadMethod);
  if (request.has_body) return response_to(kHasBody);
  if (request.path == net::kWebSocketPath) return websocket_answer(request);
  if (admission != Admission::Admitted) return response_to(no_room(admission));
  if (request.path == kInvitationPath) return invitation_response(request, site);
  const PageFiles& files = site.files;
  if (const auto file = files.by_path.find(request.path); file != files.by_path.end()) {
    return file_response(request, file->second);
  }
  if (request.path != "/") return response_to(kNotFound);
  return response_to(files.why_missing.empty()
                         ? kNoPage
                         : Refusal{kNoPage.status, files.why_missing, "", kNoPage.cause});
}

}  // namespace

Answer Site::answer(std::string_view header, Admission admission) const {
  const std::optional<Request> request = parse_request(header);
  if (!request) return response_to(kBadRequest);
  Answer answer = answer_to(*this, *request, admission);
  if (request->method == Request::Method::Head) std::get<Response>(answer).body = {};
  return answer;
}

Response response_to(const Refusal& refusal) {
  const std::string fields = fmt::format(
      "{}Content-Type: text/plain; charset=utf-8\r\nContent-Length: {}\r\n"
      "Cache-Control: no-store\r\nContent-Security-Policy: default-src 'none'\r\n",
      refusal.headers, refusal.text.size());
  return {refusal.status, header_of(refusal.status, fields), refusal.text, refusal.cause};
}

const Refusal& no_room(Admission admission) {
  return admission == Admission::AddressFull ? kAddressFull : kServerFull;
}

}  // namespace catfish::server::web
