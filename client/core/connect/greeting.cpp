#include "client/core/connect/greeting.hpp"

#include <algorithm>

#include "common/wire/convert.hpp"
#include "common/wire/features.hpp"

namespace catfish::client {

Login Greeting::login_for(const std::string& key) const {
  Login login{key, token, password};
  const auto earlier = std::ranges::find(logins, key, &Login::key);
  if (earlier == logins.end()) return login;
  if (token.empty()) login.token = earlier->token;
  if (password.empty()) login.password = earlier->password;
  return login;
}

v1::ClientMessage Greeting::hello(const std::string& key) const {
  const Login login = login_for(key);
  v1::ClientMessage message = hello_without_secrets();
  message.mutable_hello()->set_password(login.password);
  message.mutable_hello()->set_resume_token(login.token);
  message.mutable_hello()->set_host_key(host_key);
  return message;
}

v1::ClientMessage Greeting::hello_without_secrets() const {
  v1::ClientMessage message;
  v1::Hello& out = *message.mutable_hello();
  out.set_protocol_version(kProtocolVersion);
  out.set_name(name);
  if (avatar) out.set_coat(wire::write(*avatar));
  out.set_role(static_cast<v1::Role>(role));
  for (const std::string& feature : Features::all().names()) {
    if (joins_class || feature != "class") out.add_features(feature);
  }
  return message;
}

std::optional<v1::ClientMessage> Greeting::identify(const ServerInfo& server,
                                                    const std::string& key) const {
  if (!secret_for || server.id.empty()) return std::nullopt;
  const std::string secret = secret_for(server.id, key);
  if (secret.empty()) return std::nullopt;
  v1::ClientMessage message;
  message.mutable_identify()->set_secret(secret);
  return message;
}

}  // namespace catfish::client
