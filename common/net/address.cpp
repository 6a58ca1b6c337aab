#include "common/net/address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "common/text/utf8.hpp"

namespace catfish::net {
namespace {

using Kind = AddressError::Kind;

constexpr std::size_t kLongestHost = 253;

bool is_separator(char letter) {
  return std::string_view(".:[]").find(letter) != std::string_view::npos;
}

/// In ASCII as far as it goes, with no space around the separators.
std::string tidy_typing(std::string_view typed) {
  std::u32string letters = text::decode(text::trim(typed));
  for (char32_t& letter : letters) {
    letter = text::to_half_width(letter);
    if (letter == U'。' || letter == U'｡') letter = U'.';
    if (letter == U'【') letter = U'[';
    if (letter == U'】') letter = U']';
    if (text::is_space(letter)) letter = U' ';
  }
  std::string tidy;
  for (const char letter : text::encode(letters)) {
    if (letter == ' ' && (tidy.ends_with(' ') || is_separator(tidy.back()))) continue;
    if (is_separator(letter) && tidy.ends_with(' ')) tidy.pop_back();
    tidy += letter;
  }
  return tidy;
}

std::optional<unsigned> read_number(std::string_view digits, unsigned most) {
  unsigned number = 0;
  const char* const last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.begin(), last, number);
  if (error != std::errc() || end != last || number > most) return std::nullopt;
  return number;
}

bool is_name(std::string_view host) {
  const auto allowed = [](unsigned char letter) {
    return letter < 0x80 &&
           (std::isalnum(letter) != 0 || letter == '-' || letter == '.' || letter == '_');
  };
  return !host.empty() && host.size() <= kLongestHost && std::ranges::all_of(host, allowed);
}

/// The system would read 010 as octal, and 10.1 as 10.0.0.1; nobody who types them means that.
std::optional<std::string> read_ipv4(std::string_view host) {
  if (std::ranges::count(host, '.') != 3) return std::nullopt;
  std::string address;
  for (int part = 0; part < 4; ++part) {
    const std::size_t dot = host.find('.');
    const std::optional<unsigned> number = read_number(host.substr(0, dot), 255);
    if (!number) return std::nullopt;
    address += (part == 0 ? "" : ".") + std::to_string(*number);
    host.remove_prefix(dot + 1);
  }
  return address;
}

std::optional<std::string> read_host(const std::string& host) {
  if (host.find(':') != std::string::npos) {
    const std::size_t zone = host.find('%');
    in6_addr unused{};
    if (zone != std::string::npos && !is_name(host.substr(zone + 1))) return std::nullopt;
    if (host.find('\0') != std::string::npos) return std::nullopt;
    if (inet_pton(AF_INET6, host.substr(0, zone).c_str(), &unused) != 1) return std::nullopt;
    return host;
  }
  if (host.find_first_not_of("0123456789.") == std::string::npos) return read_ipv4(host);
  return is_name(host) ? std::optional(host) : std::nullopt;
}

std::string quoted(std::string_view typed) {
  return '"' + text::printable(typed, 60) + '"';
}

}  // namespace

Address parse_address(std::string_view typed) {
  std::string host = tidy_typing(typed);
  if (host.empty()) throw AddressError(Kind::Empty, "the address is empty");

  std::optional<std::string> port;
  const std::size_t colon = host.rfind(':');
  const bool bracketed = host.starts_with('[');
  if (colon != std::string::npos &&
      (bracketed ? host[colon - 1] == ']' : host.find(':') == colon)) {
    port = host.substr(colon + 1);
    host.resize(colon);
  }
  if (bracketed && host.ends_with(']')) host = host.substr(1, host.size() - 2);

  const std::optional<std::string> checked = read_host(host);
  if (!checked) {
    throw AddressError(Kind::BadHost, quoted(host) + " is not a host name or an IP address");
  }
  const unsigned number = port ? read_number(*port, 65535).value_or(0) : kDefaultPort;
  if (number == 0) {
    throw AddressError(Kind::BadPort, quoted(*port) + " is not a port from 1 to 65535");
  }
  return {*checked, static_cast<std::uint16_t>(number)};
}

std::string to_string(const Address& address) {
  const bool is_v6 = address.host.find(':') != std::string::npos;
  return (is_v6 ? "[" + address.host + "]" : address.host) + ":" + std::to_string(address.port);
}

std::string to_short_string(const Address& address) {
  return address.port == kDefaultPort ? address.host : to_string(address);
}

}  // namespace catfish::net
