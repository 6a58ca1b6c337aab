#include "common/flags/command_line.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <iostream>

#include "common/net/address.hpp"
#include "common/os/environment.hpp"
#include "common/os/standard_streams.hpp"
#include "common/text/utf8.hpp"

namespace catfish::flags {
namespace {

/// Leaves out which flags need or exclude each other. That crowds the help, and an error says it.
class PlainHelp : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    if (option->get_items_expected_max() == 0) return "";
    const std::string type = option->get_type_name();
    if (type.starts_with("TEXT:")) return " " + type.substr(type.find(':') + 1);
    if (option->get_positional()) return "";
    return " " + type + (option->get_required() ? " (required)" : "");
  }
};

void use_plain_help(CLI::App& app) {
  app.formatter(std::make_shared<PlainHelp>());
  for (CLI::App* command : app.get_subcommands({})) use_plain_help(*command);
}

bool takes_value(const CLI::App& app, const std::string& flag) {
  const CLI::Option* option = flag.starts_with("--") ? app.get_option_no_throw(flag) : nullptr;
  if (option != nullptr) return option->get_items_expected_max() > 0;
  return std::ranges::any_of(app.get_subcommands({}),
                             [&](const CLI::App* command) { return takes_value(*command, flag); });
}

/// The arguments, last first, as CLI11 wants them. It would take the word after `--flag=` for the
/// value, so that becomes `--flag` and an empty word.
std::vector<std::string> arguments_for(const CLI::App& app, int argc, char** argv) {
  std::vector<std::string> words;
  bool is_value = false;
  bool flags_ended = false;
  for (const std::string& word : os::arguments(argc, argv)) {
    words.push_back(word);
    if (std::exchange(is_value, false) || flags_ended) continue;
    flags_ended = word == "--";
    is_value = takes_value(app, word);
    if (word.ends_with('=') && takes_value(app, word.substr(0, word.size() - 1))) {
      words.back().pop_back();
      words.emplace_back();
    }
  }
  std::ranges::reverse(words);
  return words;
}

/// CLI11's own envname() skips a bad value, and so would leave a server unlocked.
void inherit_password(CLI::App& app) {
  for (CLI::App* command : app.get_subcommands()) inherit_password(*command);
  CLI::Option* option = app.get_option_no_throw("--password");
  const std::optional<std::string> inherited = os::environment("CATFISH_PASSWORD");
  if (option == nullptr || option->count() > 0 || !inherited) return;
  const std::string fault = password()(*inherited);
  if (!fault.empty()) throw CLI::ValidationError("CATFISH_PASSWORD", fault);
  option->add_result(*inherited)->run_callback();
}

}  // namespace

void parse(CLI::App& app, int argc, char** argv) {
  os::prepare_standard_streams();
  app.set_version_flag("--version", app.get_name() + " " CATFISH_VERSION);
  app.footer(app.get_footer() +
             "\n\nThe exit status is 0 when done, 1 for a failure, and 2 for bad usage or input.");
  use_plain_help(app);
  try {
    app.parse(arguments_for(app, argc, argv));
    inherit_password(app);
  } catch (const CLI::Success& asked_for_text) {
    const int status = app.exit(asked_for_text);
    os::flush_standard_output();
    std::exit(status);
  } catch (const CLI::ParseError& error) {
    std::cerr << app.get_name() << ": " << text::printable(error.what()) << "\nTry "
              << app.get_name() << " --help.\n";
    std::exit(kBadUsage);
  }
}

void warn(const CLI::App& app, const std::string& text) {
  if (app.get_parent() != nullptr) return warn(*app.get_parent(), text);
  std::cerr << app.get_name() << ": " << text::printable(text) << '\n';
}

void warn_if_given(const CLI::App& app, const std::string& flag, const std::string& when) {
  if (app.count(flag) > 0) warn(app, flag + " has no effect " + when);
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
    if (text::is_plain_line(typed, longest)) {
      return text::is_blank(typed) ? "a name needs a character that can be seen" : "";
    }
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
