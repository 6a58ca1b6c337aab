#include "client/gui/connect/invitation.hpp"

namespace catfish::gui {
namespace {

std::optional<net::Address> public_address_of(const client::ServerInfo& server) {
  if (server.public_address.empty()) return std::nullopt;
  try {
    return net::parse_address(server.public_address);
  } catch (const net::AddressError&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<Seat> seats_to_claim(const client::Summary& match) {
  std::vector<Seat> seats;
  if (match.phase != client::Phase::Playing || match.arena != 0) return seats;
  for (const Seat seat : kSeats) {
    if (!match.players[seat]->connected) seats.push_back(seat);
  }
  return seats;
}

std::optional<Invitation> invitation_to(const AppState& app) {
  if (!app.server || app.is_on_private_server()) return std::nullopt;
  Invitation invitation;
  if (const std::optional<net::Address> named = public_address_of(app.session.server)) {
    invitation.addresses = {*named};
  } else if (app.is_server_on_this_machine()) {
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
  if (const auto& match = app.session.match; match && !app.is_big_screen()) {
    const bool is_open = match->summary.has_free_seat() || !seats_to_claim(match->summary).empty();
    invitation.goal = is_open ? Invitation::Goal::Join : Invitation::Goal::Watch;
    query = (is_open ? "?join=" : "?watch=") + std::to_string(match->summary.id);
  }
  if (app.session.server.page && !invitation.addresses.empty()) {
    invitation.url = net::page_url(invitation.addresses.front()) + query;
  }
  return invitation;
}

}  // namespace catfish::gui
