#include "common/flags/command_line.hpp"

#include <charconv>
#include <cstdlib>
#include <iostream>

#include "common/net/address.hpp"
#include "common/text/utf8.hpp"

namespace catfish::flags {

void parse(CLI::App& app, int argc, char** argv) {
  app.set_version_flag("--version", app.get_name() + " " CATFISH_VERSION);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked_for_text) {
    std::exit(app.exit(asked_for_text));
  } catch (const CLI::ParseError& error) {
    std::cerr << app.get_name() << ": " << text::printable(error.what()) << "\nTry "
              << app.get_name() << " --help.\n";
    std::exit(kBadUsage);
  }
}

CLI::Validator number(std::uint64_t least, std::uint64_t most) {
  const std::string range = most == UINT64_MAX
                                ? "at least " + std::to_string(least)
                                : "from " + std::to_string(least) + " to " + std::to_string(most);
  const auto check = [=](std::string& typed) -> std::string {
    std::uint64_t value = 0;
    const char* const last = typed.data() + typed.size();
    const auto [end, error] = std::from_chars(typed.data(), last, value);
    if (error != std::errc() || end != last || value < least || value > most) {
      return '"' + typed + "\" is not a whole number " + (most == UINT64_MAX ? "of " : "") + range;
    }
    typed = std::to_string(value);
    return {};
  };
  return {check, ""};
}

CLI::Validator name(std::size_t longest) {
  const auto check = [=](const std::string& typed) -> std::string {
    if (text::is_plain_line(typed, longest)) return {};
    return "a name is 1 to " + std::to_string(longest) +
           " characters of UTF-8, none of them a control";
  };
  return {check, ""};
}

CLI::Validator password() {
  const auto check = [](const std::string& typed) -> std::string {
    if (text::is_utf8(typed) && text::decode(typed).size() <= kMaxPasswordLength) return {};
    return "a password is at most " + std::to_string(kMaxPasswordLength) + " characters of UTF-8";
  };
  return {check, ""};
}

CLI::Validator address() {
  const auto check = [](const std::string& typed) -> std::string {
    try {
      net::parse_address(typed);
      return {};
    } catch (const net::AddressError& error) {
      return error.what();
    }
  };
  return {check, ""};
}

}  // namespace catfish::flags
