#include "common/flags/encoding_flag.hpp"

#include "common/text/encoding.hpp"

namespace catfish::flags {

CLI::Option* add_encoding_flag(CLI::App& app, std::string& encoding) {
  const auto check = [](const std::string& typed) -> std::string {
    try {
      const text::Decoder decoder(typed);
      return {};
    } catch (const std::invalid_argument& error) {
      return error.what();
    }
  };
  encoding = text::kUtf8;
  return app
      .add_option("--encoding", encoding,
                  std::string("For a file that is not UTF-8: ") + text::kCommonEncodings)
      ->type_name("NAME")
      ->check(CLI::Validator(check, ""));
}

}  // namespace catfish::flags
