#pragma once

#include <functional>
#include <map>
#include <string>

#include "catfish/v1/store.pb.h"

namespace catfish::server {

/// The store's small values, as messages: those that it had at the start, and a way to write more.
class StoredValues {
 public:
  using Write = std::function<void(const std::string& key, std::string value)>;

  StoredValues(std::map<std::string, std::string> loaded, Write write)
      : loaded_(std::move(loaded)), write_(std::move(write)) {}

  /// Each can be taken once. One that is missing is empty, and so is a damaged one, which is
  /// logged.
  template <typename Message>
  Message take(const std::string& key) {
    Message message;
    take_into(key, message);
    return message;
  }
  void save(const std::string& key, const google::protobuf::MessageLite& message) {
    write_(key, message.SerializeAsString());
  }

 private:
  void take_into(const std::string& key, google::protobuf::MessageLite& message);

  std::map<std::string, std::string> loaded_;
  Write write_;
};

}  // namespace catfish::server
