#include "client/gui/platform/texture_cache.hpp"

#include <algorithm>

#include "client/gui/platform/sfml_versions.hpp"

namespace catfish::gui {
namespace {

/// A small texture counts for more than its pixels, which bounds how many are kept.
std::size_t pixels_charged(const sf::Texture& texture) {
  return std::max<std::size_t>(std::size_t{texture.getSize().x} * texture.getSize().y, 4096);
}

std::shared_ptr<render::Texture> paint_texture(const Picture& picture, sf::Vector2u size) {
  auto texture = std::make_shared<render::Texture>();
  if (!sfml::resize(texture->sfml, size)) return texture;
  const Bitmap bitmap = picture.paint(static_cast<int>(size.x), static_cast<int>(size.y));
  texture->sfml.update(to_rgba(bitmap).data());
  texture->opaque_inset = render::opaque_inset_of(bitmap);
  return texture;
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

render::Image TextureCache::get(const Picture& picture, sf::Vector2u size) {
  Entry& entry = entries_[{picture.key, size.x, size.y}];
  entry.last_frame = frame_;
  if (!entry.texture) {
    entry.texture = paint_texture(picture, size);
    pixels_ += pixels_charged(entry.texture->sfml);
  }
  const sf::Vector2f made(entry.texture->sfml.getSize());
  return {entry.texture, {made.x, made.y}, entry.texture->opaque_inset};
}

void TextureCache::end_frame() {
  if (pixels_ > most_pixels_) {
    std::erase_if(entries_, [this](const auto& one) { return one.second.last_frame != frame_; });
    pixels_ = 0;
    for (const auto& [key, entry] : entries_) pixels_ += pixels_charged(entry.texture->sfml);
  }
  ++frame_;
}

void TextureCache::clear() {
  entries_.clear();
  pixels_ = 0;
}

}  // namespace catfish::gui
