#include "client/gui/services/local_server_service.hpp"

#include <utility>

#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

/// tr() puts invisible controls around a right-to-left name, and a server refuses a name with them.
std::string without_controls(std::string_view name) {
  std::u32string letters = text::decode(name);
  std::erase_if(letters, text::is_control);
  return text::encode(letters);
}

}  // namespace

void LocalServerService::carry_out(const ServerEffect& effect) {
  std::visit([this](const auto& kind) { apply(kind); }, effect);
}

void LocalServerService::apply(const effect::StartHostedServer& hosted) {
  const client::HostOptions options{without_controls(hosted.name), hosted.password,
                                    hosted.discovery, hosted.chat};
  start_into(hosted_, [options](const std::stop_token& cancel) {
    return client::LocalServer::start_hosted(options, cancel);
  });
}

void LocalServerService::apply(const effect::StartPrivateServer& start) {
  start_into(private_, std::bind_front(client::LocalServer::start_private, start.saved));
}

void LocalServerService::apply(const effect::StopServer& /*stop*/) {
  std::exchange(cancel_, {}).request_stop();
  results_ = {};
  worker_.post([this] { private_.reset(); });
}

void LocalServerService::start_into(std::optional<client::LocalServer>& server, Start start) {
  worker_.post(
      [&server, start = std::move(start), results = results_, cancel = cancel_.get_token()] {
        if (cancel.stop_requested()) return;
        try {
          server = start(cancel);
          results.put(event::ServerStarted{server->address(), server->seats_folder().string(),
                                           server->folder().string()});
          if (const auto& why = server->not_saving()) results.put(event::SaveFailed{why->code()});
        } catch (const std::exception& error) {
          results.put(
              event::ServerFailed{text::printable(error.what()), cause_of(error),
                                  text::printable(client::LocalServer::hosted_folder().string())});
        }
      });
}

}  // namespace catfish::gui
