#include "server/base/log_text.hpp"

#include "common/text/utf8.hpp"

namespace catfish::server {

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text::printable(text)) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    quoted += byte;
  }
  return quoted + '"';
}

}  // namespace catfish::server
