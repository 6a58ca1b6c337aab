#include "client/gui/platform/texture_cache.hpp"

#include <utility>

#include "client/gui/platform/sfml_versions.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kMostPixelsKept = 48'000'000;

}  // namespace

std::vector<std::uint8_t> to_rgba(const Bitmap& bitmap) {
  std::vector<std::uint8_t> bytes(4 * bitmap.pixels.size());
  auto next = bytes.begin();
  for (const std::uint32_t pixel : bitmap.pixels) {
    for (const unsigned shift : {16U, 8U, 0U, 24U})
      *next++ = static_cast<std::uint8_t>(pixel >> shift);
  }
  return bytes;
}

const sf::Texture& TextureCache::get(const Picture& picture, sf::Vector2u size) {
  const auto [place, is_new] = entries_.try_emplace({picture.key, size.x, size.y});
  Entry& entry = place->second;
  entry.used = true;
  if (is_new && sfml::resize(entry.texture, size)) {
    entry.texture.update(
        to_rgba(picture.paint(static_cast<int>(size.x), static_cast<int>(size.y))).data());
    entry.texture.setSmooth(true);
    pixels_ += std::size_t{size.x} * size.y;
  }
  return entry.texture;
}

void TextureCache::end_frame() {
  const bool crowded = pixels_ > kMostPixelsKept;
  for (auto place = entries_.begin(); place != entries_.end();) {
    if (std::exchange(place->second.used, false) || !crowded) {
      ++place;
      continue;
    }
    const sf::Vector2u size = place->second.texture.getSize();
    pixels_ -= std::size_t{size.x} * size.y;
    place = entries_.erase(place);
  }
}

void TextureCache::clear() {
  entries_.clear();
  pixels_ = 0;
}

}  // namespace catfish::gui
