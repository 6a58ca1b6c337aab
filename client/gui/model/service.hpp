#pragma once

#include <optional>

#include "client/gui/model/effect.hpp"

namespace catfish::gui {

/// Carries out one group of effects. The drawing thread calls it, so neither function may wait
/// for a process, a socket or the disk.
template <typename ItsEffect>
class Service {
 public:
  virtual ~Service() = default;

  virtual void carry_out(const ItsEffect& effect) = 0;
  /// The next result, if one has arrived.
  virtual std::optional<Event> poll(Time now) = 0;
};

/// All of the window's input and output, apart from the display and the loudspeaker.
struct Services {
  Service<ConnectionEffect>& connections;
  Service<ServerEffect>& local_servers;
  Service<LanEffect>& lan;
  Service<FileEffect>& files;
};

}  // namespace catfish::gui
