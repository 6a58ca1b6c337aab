#pragma once

#include <optional>
#include <string>

#include "client/gui/screens/screen.hpp"
#include "client/gui/screens/steady_list.hpp"
#include "common/net/address.hpp"

namespace catfish::gui {

/// The first screen's saved matches, the servers on the network, and an address to type.
class JoinPanel {
 public:
  explicit JoinPanel(Context context) : context_(context) {}

  void show(Ui& ui, Rect room);
  /// The server whose row is the screen's main button. Null if none can be joined.
  const client::FoundServer* suggested_server() const;

 private:
  void show_seat(Ui& ui, Rect row, const client::SavedSeat& seat) const;
  void show_server(Ui& ui, Rect row, const client::FoundServer& server) const;
  void show_address(Ui& ui, Rect room);
  void connect(const std::string& typed);

  Context context_;
  SteadyList rows_;
  TextBuffer address_{300};
  std::optional<net::AddressError> mistake_;
};

}  // namespace catfish::gui
