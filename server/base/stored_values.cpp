#include "server/base/stored_values.hpp"

#include <spdlog/spdlog.h>

#include "common/wire/frame.hpp"

namespace catfish::server {

void StoredValues::take_into(const std::string& key, google::protobuf::MessageLite& message) {
  const auto node = loaded_.extract(key);
  if (node.empty() || wire::parse(node.mapped(), message)) return;
  spdlog::error("the stored {} are damaged, and start afresh", key);
  message.Clear();
}

}  // namespace catfish::server
