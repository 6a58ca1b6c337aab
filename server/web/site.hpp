#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "server/base/connection_slot.hpp"
#include "server/web/host_names.hpp"
#include "server/web/page_files.hpp"
#include "server/web/refusals.hpp"

namespace catfish::server::web {

/// The connection closes behind it, so that an idle browser takes none of the server's connections.
struct Response {
  unsigned status = 0;
  std::string header;
  std::string_view body;   ///< Valid as long as the Site.
  std::string_view cause;  ///< Of a refusal that the host should know about.
};

struct Upgrade {
  std::string websocket_key;
  bool is_encrypted = false;
};

using Answer = std::variant<Response, Upgrade>;

/// Decides the answer to each HTTP request.
struct Site {
  PageFiles files;
  HostNames names;
  std::string bound_host;  ///< As --bind gave it; empty for every interface.
  std::string public_url;  ///< For friends, if the host has named an address.

  /// A WebSocket opens whatever its admission: the hub refuses it in a frame, which a page can
  /// read.
  Answer answer(std::string_view header, Admission admission) const;
};

Response response_to(const Refusal& refusal);
/// For a connection that is not admitted.
const Refusal& no_room(Admission admission);

}  // namespace catfish::server::web
