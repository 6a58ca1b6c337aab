#include "client/gui/platform/texture_cache.hpp"

#include <algorithm>

#include "client/gui/platform/sfml_versions.hpp"

namespace catfish::gui {
namespace {

/// A small texture counts for more than its pixels, which bounds how many are kept.
std::size_t pixels_charged(const sf::Texture& texture) {
  return std::max<std::size_t>(std::size_t{texture.getSize().x} * texture.getSize().y, 4096);
}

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
  entry.last_frame = frame_;
  if (is_new && sfml::resize(entry.texture, size)) {
    entry.texture.update(
        to_rgba(picture.paint(static_cast<int>(size.x), static_cast<int>(size.y))).data());
    entry.texture.setSmooth(true);
  }
  if (is_new) pixels_ += pixels_charged(entry.texture);
  return entry.texture;
}

void TextureCache::end_frame() {
  if (pixels_ > most_pixels_) {
    std::erase_if(entries_, [this](const auto& one) { return one.second.last_frame != frame_; });
    pixels_ = 0;
    for (const auto& [key, entry] : entries_) pixels_ += pixels_charged(entry.texture);
  }
  ++frame_;
}

void TextureCache::clear() {
  entries_.clear();
  pixels_ = 0;
}

}  // namespace catfish::gui
