#include "client/gui/widgets/qr_code.hpp"

#include <algorithm>
#include <qrcodegen.hpp>

namespace catfish::gui {
namespace {

constexpr int kQuietModules = 4;
constexpr std::uint32_t kBlackPixel = 0xFF000000;
constexpr std::uint32_t kWhitePixel = 0xFFFFFFFF;

Bitmap paint_code(const std::string& text, int width, int height) {
  // A screen has no smudges to correct, and less correction means larger modules.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  const int module = std::min(width, height) / (code.getSize() + 2 * kQuietModules);
  const int left = (width - module * code.getSize()) / 2;
  const int top = (height - module * code.getSize()) / 2;
  Bitmap bitmap{width, height, {}};
  bitmap.pixels.reserve(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const bool is_dark = module > 0 && x >= left && y >= top &&
                           code.getModule((x - left) / module, (y - top) / module);
      bitmap.pixels.push_back(is_dark ? kBlackPixel : kWhitePixel);
    }
  }
  return bitmap;
}

}  // namespace

Picture qr_code(const std::string& text) {
  return {"qr " + text, [text](int width, int height) { return paint_code(text, width, height); }};
}

}  // namespace catfish::gui
