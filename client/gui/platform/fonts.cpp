#include "client/gui/platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>

namespace catfish::gui {
namespace {

/// fontconfig always offers something, so what it offers must be checked.
std::optional<std::string> first_font_with(const char* request, std::u32string_view letters) {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(request)), FcPatternDestroy);
  FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts(
      FcFontSort(nullptr, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
  if (!fonts) return std::nullopt;

  for (const FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont))) {
    FcChar8* file = nullptr;
    FcCharSet* charset = nullptr;
    FcBool is_outline = FcFalse;
    int face = 0;
    FcPatternGetString(font, FC_FILE, 0, &file);
    FcPatternGetCharSet(font, FC_CHARSET, 0, &charset);
    FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
    FcPatternGetInteger(font, FC_INDEX, 0, &face);
    const auto has = [charset](char32_t letter) { return FcCharSetHasChar(charset, letter) != 0; };
    // SFML loads only the first face of a collection.
    if (file != nullptr && is_outline == FcTrue && face == 0 && std::ranges::all_of(letters, has)) {
      return reinterpret_cast<const char*>(file);
    }
  }
  return std::nullopt;
}

}  // namespace

FontFile find_font() {
  if (auto path = first_font_with("WenQuanYi Micro Hei,sans-serif:lang=zh-cn", U"Aa1小猫钓鱼")) {
    return {*path, true};
  }
  if (auto path = first_font_with("sans-serif", U"Aa1")) return {*path, false};
  throw std::runtime_error("no font was found; install fonts-wqy-microhei");
}

}  // namespace catfish::gui
