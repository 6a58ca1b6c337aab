#pragma once

#include "client/gui/services/connection_service.hpp"
#include "client/gui/services/file_service.hpp"
#include "client/gui/services/lan_service.hpp"
#include "client/gui/services/local_server_service.hpp"

namespace catfish::gui {

/// The real services. Destroying them waits for all that they were asked to do, such as saving a
/// seat and ending the private server, so destroy the window first.
class SystemServices {
 public:
  explicit SystemServices(const std::filesystem::path& settings_file)
      : files_(seat_worker_, settings_file) {}

  Services all() { return {connections_, local_servers_, lan_, files_}; }
  void finish_saving() { files_.finish_saving(); }

 private:
  /// Shared, so that seats are listed only after an ended session has given up its seat file.
  Worker seat_worker_;
  ConnectionService connections_{seat_worker_};
  LocalServerService local_servers_;
  LanService lan_;
  FileService files_;
};

}  // namespace catfish::gui
