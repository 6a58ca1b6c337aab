#include "client/core/greeting.hpp"

#include "common/wire/convert.hpp"

namespace catfish::client {

v1::ClientMessage Greeting::hello() const {
  v1::ClientMessage message;
  v1::Hello& out = *message.mutable_hello();
  out.set_protocol_version(kProtocolVersion);
  out.set_name(name);
  out.set_password(password);
  out.set_resume_token(token);
  if (coat) out.set_coat(wire::write(*coat));
  out.set_role(static_cast<v1::Role>(role));
  out.set_host_key(host_key);
  for (const std::string& feature : Features::all().names()) out.add_features(feature);
  return message;
}

std::optional<v1::ClientMessage> Greeting::identify(const ServerInfo& server) const {
  if (!secret_for || !server.features.has(Feature::Identify) || server.id.empty()) {
    return std::nullopt;
  }
  const std::string secret = secret_for(server.id);
  if (secret.empty()) return std::nullopt;
  v1::ClientMessage message;
  message.mutable_identify()->set_secret(secret);
  return message;
}

}  // namespace catfish::client
