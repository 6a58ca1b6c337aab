#include "client/gui/connect/invitation.hpp"

namespace catfish::gui {

std::optional<Invitation> invitation_to(const AppState& app) {
  if (!app.server || app.is_on_private_server()) return std::nullopt;
  Invitation invitation;
  if (app.is_server_on_this_machine()) {
    // A server that is down listens at no address, which says nothing about the network.
    const bool is_down = app.session.status != client::Status::Online;
    if (is_down && app.addresses_to_share.empty()) return std::nullopt;
    invitation.addresses = app.addresses_to_share;
  } else {
    // Not the name that was dialled, which the server may refuse from a browser. An IPv6 zone
    // names an interface of this machine, so it is of no use to others.
    const std::string& ip = app.server->ip;
    if (ip.empty() || ip.find('%') != std::string::npos) return std::nullopt;
    invitation.addresses = {{ip, app.server->address.port}};
  }

  std::string query;
  // The big screen invites people to the server, whichever match it shows.
  if (const auto& match = app.session.match; match && !app.is_projector()) {
    const bool is_open = match->summary.has_free_seat();
    invitation.goal = is_open ? Invitation::Goal::Join : Invitation::Goal::Watch;
    query = (is_open ? "?join=" : "?watch=") + std::to_string(match->summary.id);
  }
  if (app.session.server.page && !invitation.addresses.empty()) {
    invitation.url = net::page_url(invitation.addresses.front()) + query;
  }
  return invitation;
}

}  // namespace catfish::gui
