#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace catfish::server::web {

/// The names under which a browser may reach this server. Any other name could be that of a site
/// which has pointed it at the LAN, to run its own scripts against us.
class HostNames {
 public:
  HostNames(std::string_view machine_name, const std::vector<std::string>& further_names);

  /// `host` is a Host header. One that is allowed is safe to repeat in a header of ours.
  bool allows(std::string_view host) const;

 private:
  std::set<std::string> names_;
};

/// Whether a page from `origin` was loaded from `host`. Both are the headers of those names.
bool is_same_site(std::string_view origin, std::string_view host);

}  // namespace catfish::server::web
