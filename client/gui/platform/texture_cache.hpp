#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "client/gui/render/shape.hpp"

namespace catfish::gui {

struct render::Texture {
  sf::Texture sfml;
  std::optional<float> opaque_inset;
};

/// Bytes in the order red, green, blue, alpha; still premultiplied.
std::vector<std::uint8_t> to_rgba(const Bitmap& bitmap);

/// Pictures as textures, at each size in pixels that was asked for lately.
class TextureCache {
 public:
  explicit TextureCache(std::size_t most_pixels) : most_pixels_(most_pixels) {}

  /// An image of `picture`, yet to be placed.
  render::Image get(const Picture& picture, sf::Vector2u size);
  /// Frees what the last frame didn't use, if too much is kept.
  void end_frame();
  void clear();

 private:
  struct Entry {
    std::shared_ptr<render::Texture> texture;
    std::uint64_t last_frame = 0;
  };

  std::map<std::tuple<std::string, unsigned, unsigned>, Entry> entries_;
  std::size_t most_pixels_;
  std::size_t pixels_ = 0;
  std::uint64_t frame_ = 0;
};

}  // namespace catfish::gui
