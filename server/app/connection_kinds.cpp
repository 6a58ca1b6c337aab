#include "server/app/connection_kinds.hpp"

namespace catfish::server {

Recognition recognise(std::string_view first_bytes, const std::vector<ConnectionKind>& kinds) {
  Recognition found;
  for (const ConnectionKind& kind : kinds) {
    for (const std::string& prefix : kind.prefixes) {
      if (first_bytes.starts_with(prefix))
        return found.needs_more_bytes ? found : Recognition{.kind = &kind};
      if (prefix.starts_with(first_bytes)) found.needs_more_bytes = true;
    }
  }
  return found;
}

}  // namespace catfish::server
