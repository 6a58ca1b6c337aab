#include "common/text/encoding.hpp"

#include <boost/locale/encoding.hpp>
#include <stdexcept>

#include "common/text/utf8.hpp"

namespace catfish::text {

std::string to_utf8(std::string_view bytes) {
  namespace conv = boost::locale::conv;
  const char* encoding = "GB18030";  // It contains GBK.
  if (bytes.starts_with("\xEF\xBB\xBF") || is_utf8(bytes)) encoding = "UTF-8";
  if (bytes.starts_with("\xFF\xFE")) encoding = "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) encoding = "UTF-16BE";
  const char* const refusal = "this is not text in UTF-8, UTF-16 with a byte-order mark, or GBK";
  try {
    const std::string text = conv::to_utf<char>(std::string(bytes), encoding, conv::stop);
    // UTF-32, and UTF-16 with no mark, convert without an error, but to text with NULs in it.
    if (text.find('\0') != std::string::npos || !is_utf8(text)) throw std::runtime_error(refusal);
    return text.substr(text.starts_with("\uFEFF") ? 3 : 0);
  } catch (const conv::conversion_error&) {
    throw std::runtime_error(refusal);
  }
}

}  // namespace catfish::text
