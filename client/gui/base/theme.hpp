#pragma once

#include <algorithm>
#include <cstdint>

namespace catfish::gui {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  constexpr Colour faded(float opacity) const {
    const float scaled = static_cast<float>(alpha) * std::clamp(opacity, 0.F, 1.F);
    return {red, green, blue, static_cast<std::uint8_t>(scaled)};
  }
  friend bool operator==(const Colour&, const Colour&) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex)};
}

/// `from` at 0, `to` at 1.
constexpr Colour mix(Colour from, Colour to, float amount) {
  const auto channel = [amount](float a, float b) {
    return static_cast<std::uint8_t>(a + (b - a) * std::clamp(amount, 0.F, 1.F));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

/// A pond on a summer afternoon: cream paper on teal water, with goldfish for what to press next.
namespace theme {

inline constexpr Colour kShallows = rgb(0x3AA6A6);
inline constexpr Colour kWater = rgb(0x1F7F8A);
inline constexpr Colour kDeepWater = rgb(0x11505F);
inline constexpr Colour kFoam = rgb(0xDDF3EE);  ///< Quiet text on water.
inline constexpr Colour kLily = rgb(0x3F9B5B);
inline constexpr Colour kLotus = rgb(0xF29CB1);
inline constexpr Colour kGoldfish = rgb(0xFFA53D);
inline constexpr Colour kSun = rgb(0xFFD95E);
inline constexpr Colour kAmber = rgb(0xA85A00);  ///< Marks a preset deal.
inline constexpr Colour kBerry = rgb(0xC63D3D);  ///< Warnings.
inline constexpr Colour kPaper = rgb(0xFFF9EC);  ///< Panels, and text on water.
inline constexpr Colour kSand = rgb(0xF1E4C8);
inline constexpr Colour kInk = rgb(0x1E3640);  ///< Text on paper.
inline constexpr Colour kFaintInk = rgb(0x5A7078);
inline constexpr Colour kWoodInk = rgb(0x4A2F14);  ///< Text on a jetty.
inline constexpr Colour kFirstSeat = rgb(0xF59A3C);
inline constexpr Colour kSecondSeat = rgb(0xA9B8CC);
inline constexpr Colour kWhite = rgb(0xFFFFFF);
inline constexpr Colour kNight = rgb(0x06242C);  ///< Faded, it dims what lies beneath.
inline constexpr Colour kShadow = kNight.faded(0.28F);

inline constexpr float kSmallText = 17;
inline constexpr float kBodyText = 21;
inline constexpr float kHeadingText = 27;

inline constexpr float kGap = 12;
inline constexpr float kMargin = 24;
inline constexpr float kRadius = 14;
inline constexpr float kControlHeight = 50;

}  // namespace theme
}  // namespace catfish::gui
