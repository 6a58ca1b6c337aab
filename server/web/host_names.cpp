#include "server/web/host_names.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "common/net/address.hpp"

namespace catfish::server::web {
namespace {

std::string lower_case(std::string_view text) {
  return boost::to_lower_copy(std::string(text), std::locale::classic());
}

std::string standard_name(std::string_view name) {
  if (name.ends_with('.')) name.remove_suffix(1);
  return lower_case(name);
}

}  // namespace

HostNames::HostNames(std::string_view machine_name, const std::vector<std::string>& further_names) {
  const std::string full = standard_name(machine_name);
  const std::string first_label = full.substr(0, full.find('.'));
  names_ = {"localhost", full, full + ".local", first_label, first_label + ".local"};
  for (const std::string& name : further_names) names_.insert(standard_name(name));
}

bool HostNames::allows(std::string_view host) const {
  // parse_address() forgives spaces and full-width forms, which no browser sends.
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789-_.:[]";
  if (lower_case(host).find_first_not_of(kLetters) != std::string::npos) return false;
  try {
    const std::string name = net::parse_address(host).host;
    if (net::is_v6(name)) return host.starts_with('[');
    return name.find_first_not_of("0123456789.") == std::string::npos ||
           names_.contains(standard_name(name));
  } catch (const net::AddressError&) {
    return false;
  }
}

// A proxy in front of the server may have served the page over https.
bool is_same_site(std::string_view origin, std::string_view host) {
  const std::string given = lower_case(origin);
  return given == "http://" + lower_case(host) || given == "https://" + lower_case(host);
}

}  // namespace catfish::server::web
