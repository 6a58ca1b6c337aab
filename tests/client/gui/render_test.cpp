#include <gmock/gmock.h>

#include <cmath>

#include "client/gui/render/frame.hpp"
#include "client/gui/render/mesh.hpp"

namespace catfish::gui::render {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr Rect kTarget{0, 0, 100, 100};
constexpr Rect kLeftSquare{10, 10, 20, 20};
constexpr Rect kRightSquare{60, 50, 20, 20};

Shape filled(Rect rect, Colour colour = theme::kInk, float radius = 0) {
  return {Fill{rect, radius}, colour, kTarget};
}

/// With an opaque middle, inside a margin of two pixels.
Image image_over(Rect rect) {
  Image image;
  image.size = rect.size();
  image.opaque_inset = 2;
  image.centre = rect.centre();
  return image;
}

Shape shape_of(const Image& image) {
  return {image, theme::kWhite, kTarget};
}

std::vector<Rect> changed(const std::vector<Shape>& before, const std::vector<Shape>& after) {
  return changes_between(before, after).parts_in(kTarget);
}

/// The area of the triangles, less what their fading edges let through.
float ink_of(const Shape& shape, const std::vector<Rect>& parts) {
  const std::vector<Vertex> vertices = triangles_of(shape, parts);
  float ink = 0;
  for (std::span rest(vertices); !rest.empty(); rest = rest.subspan(3)) {
    const Point one = rest[1].at - rest[0].at;
    const Point another = rest[2].at - rest[0].at;
    ink += std::abs(one.x * another.y - one.y * another.x) / 2 *
           (rest[0].coverage + rest[1].coverage + rest[2].coverage) / 3;
  }
  return ink;
}

TEST(Changes, AreNoneBetweenEqualFrames) {
  const std::vector frame{filled(kTarget), shape_of(image_over(kLeftSquare))};
  EXPECT_THAT(changed(frame, frame), IsEmpty());
}

TEST(Changes, AreWhereAShapeWasAndWhereItIs) {
  const Shape over_all = filled(kTarget, theme::kShadow);
  EXPECT_THAT(changed({filled(kTarget), filled(kLeftSquare), over_all},
                      {filled(kTarget), filled(kRightSquare), over_all}),
              ElementsAre(kLeftSquare, kRightSquare));
}

TEST(Changes, HoldAShapeThatComesGoesOrFades) {
  EXPECT_THAT(changed({}, {filled(kLeftSquare)}), ElementsAre(kLeftSquare));
  EXPECT_THAT(changed({filled(kLeftSquare)}, {}), ElementsAre(kLeftSquare));
  EXPECT_THAT(changed({filled(kLeftSquare)}, {filled(kLeftSquare, theme::kInk.faded(0.5F))}),
              ElementsAre(kLeftSquare));
}

TEST(Changes, HoldTheOverlapOfTwoShapesThatSwapTheirOrder) {
  const Shape one = filled(kLeftSquare);
  const Shape another = filled(kLeftSquare.moved({10, 10}), theme::kSun);
  const std::vector before{one, another};
  const std::vector after{another, one};
  const Rect overlap{20, 20, 10, 10};
  EXPECT_THAT(changes_between(before, after).parts_in(overlap), ElementsAre(overlap));
}

TEST(Changes, HoldEveryPixelThatIsTouchedButNoneOutsideTheClip) {
  EXPECT_THAT(changed({}, {filled({10.7F, 10.2F, 5, 5})}), ElementsAre(Rect{10, 10, 6, 6}));
  EXPECT_THAT(changed({}, {Shape{Fill{kTarget}, theme::kInk, kLeftSquare}}),
              ElementsAre(kLeftSquare));
  Image turned = image_over(kRightSquare);
  turned.degrees = 45;
  EXPECT_THAT(changed({}, {shape_of(turned)}), ElementsAre(kRightSquare.inset(-5)));
}

TEST(VisibleParts, LeaveOutWhatIsCoveredOrOutsideTheRegion) {
  const std::vector frame{filled(kTarget), filled(kRightSquare), filled({0, 0, 20, 100})};
  EXPECT_THAT(
      visible_parts(frame, Region(kLeftSquare)),
      ElementsAre(ElementsAre(Rect{20, 10, 10, 20}), IsEmpty(), ElementsAre(Rect{10, 10, 10, 20})));
}

TEST(OpaquePart, IsEmptyForWhatIsTranslucentHollowOrTurned) {
  EXPECT_EQ(filled(kLeftSquare, theme::kInk.faded(0.99F)).opaque_part(), Rect{});
  EXPECT_EQ((Shape{Outline{kLeftSquare, 0, 2}, theme::kInk, kTarget}.opaque_part()), Rect{});
  Image turned = image_over(kLeftSquare);
  turned.degrees = 1;
  EXPECT_EQ(shape_of(turned).opaque_part(), Rect{});
}

TEST(OpaquePart, OfAnImageLeavesOutItsMarginAndWhatIsFiltered) {
  Image image = image_over(kLeftSquare);
  EXPECT_EQ(shape_of(image).opaque_part(), kLeftSquare.inset(2));
  image.scale = {-1, 1};
  EXPECT_EQ(shape_of(image).opaque_part(), kLeftSquare.inset(3));
}

TEST(OpaquePart, OfARoundedFillIsCoveredInFull) {
  for (const float radius : {0.F, 0.3F, 1.F, 2.F, 7.F, 20.F, 50.F}) {
    const Shape shape = filled({5.3F, 5.9F, 80, 80}, theme::kInk, radius);
    const Rect part = shape.opaque_part();
    EXPECT_GT(part.width, 40);
    EXPECT_NEAR(ink_of(shape, {part.inset(0.5F)}), (part.width - 1) * (part.height - 1), 0.01)
        << radius;
  }
}

TEST(OpaqueInset, ReachesPastTheInnermostPixelThatIsNotOpaque) {
  Bitmap bitmap{9, 7, std::vector<std::uint32_t>(63, 0xFF102030)};
  EXPECT_EQ(opaque_inset_of(bitmap), 0.F);
  bitmap.pixels[5 * 9 + 4] = 0xFE102030;
  EXPECT_EQ(opaque_inset_of(bitmap), 2.F);
  bitmap.pixels[3 * 9 + 4] = 0;
  EXPECT_EQ(opaque_inset_of(bitmap), std::nullopt);
}

TEST(Triangles, CutIntoPartsHaveTheInkOfTheWholeShape) {
  const std::vector<Rect> parts{{0, 0, 100, 12}, {0, 12, 19, 88}, {19, 12, 81, 88}};
  for (const Shape& shape : {filled(kLeftSquare, theme::kInk, 6), shape_of(image_over(kLeftSquare)),
                             Shape{Outline{kLeftSquare, 6, 3}}, Shape{Line{{5, 5}, {40, 30}, 2}}}) {
    EXPECT_GT(ink_of(shape, {kTarget}), 80);
    EXPECT_NEAR(ink_of(shape, parts), ink_of(shape, {kTarget}), 0.01);
  }
}

TEST(Triangles, OfACutImageKeepEachTexelOnItsPixel) {
  const Rect part{15, 0, 85, 22};
  const std::vector<Vertex> vertices = triangles_of(shape_of(image_over(kLeftSquare)), {&part, 1});
  ASSERT_EQ(vertices.size(), 6U);
  for (const Vertex& vertex : vertices) {
    EXPECT_TRUE(part.contains(Rect{vertex.at.x, vertex.at.y}));
    EXPECT_NEAR(vertex.texel.x, vertex.at.x - kLeftSquare.x, 0.001);
    EXPECT_NEAR(vertex.texel.y, vertex.at.y - kLeftSquare.y, 0.001);
  }
}

}  // namespace
}  // namespace catfish::gui::render
