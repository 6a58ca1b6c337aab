#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/gui/base/geometry.hpp"
#include "common/wire/time.hpp"

namespace catfish::gui {

/// Starts and ends gently.
constexpr float ease(float progress) {
  const float t = std::clamp(progress, 0.F, 1.F);
  return t * t * (3 - 2 * t);
}

/// Up from 0 to 1 and down again.
inline float arc(float progress) {
  return std::sin(std::clamp(progress, 0.F, 1.F) * std::numbers::pi_v<float>);
}

inline Rect between(Rect from, Rect to, float share) {
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
          std::lerp(from.width, to.width, share), std::lerp(from.height, to.height, share)};
}

inline float seconds(Duration duration) {
  return std::chrono::duration<float>(duration).count();
}

}  // namespace catfish::gui
