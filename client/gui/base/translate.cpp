#include "client/gui/base/translate.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <boost/locale/gnu_gettext.hpp>
#include <cstdlib>
#include <locale>

#include "common/os/paths.hpp"

namespace catfish::gui {
namespace {

using Catalogue = boost::locale::message_format<char>;

Language current_language = Language::English;

/// Builds the facet directly, so that it works where the system has no Chinese locale.
std::locale load_chinese() {
  boost::locale::gnu_gettext::messages_info info;
  info.language = std::string(code_of(Language::Chinese));
  info.country = "CN";
  info.encoding = "UTF-8";
  info.paths.push_back((os::program_folder() / "../share/locale").string());
  info.domains.emplace_back("catfish");
  return {std::locale::classic(), boost::locale::gnu_gettext::create_messages_facet<char>(info)};
}

const Catalogue& chinese() {
  static const std::locale kHolder = load_chinese();
  return std::use_facet<Catalogue>(kHolder);
}

}  // namespace

std::string_view code_of(Language language) {
  return language == Language::Chinese ? "zh" : "en";
}

std::optional<Language> language_from(std::string_view code) {
  if (code == "en") return Language::English;
  if (code == "zh") return Language::Chinese;
  return std::nullopt;
}

Language system_language() {
  for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value == nullptr || *value == '\0') continue;
    return std::string_view(value).starts_with("zh") ? Language::Chinese : Language::English;
  }
  return Language::English;
}

void set_language(Language language) {
  // The first call comes before the window opens, so no frame waits for the catalogue to be read.
  chinese();
  current_language = language;
}

Language language() {
  return current_language;
}

std::string detail::look_up(const char* one, const char* many, std::uint64_t count) {
  if (current_language == Language::Chinese) {
    // Chinese has one form for every count.
    const char* found = chinese().get(0, nullptr, one);
    if (found != nullptr) return found;
  }
  return count == 1 ? one : many;
}

std::string detail::fill_in(const std::string& pattern, std::initializer_list<std::string> values) {
  if (values.size() == 0) return pattern;
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const std::string& value : values) store.push_back(value);
  return fmt::vformat(pattern, store);
}

}  // namespace catfish::gui
