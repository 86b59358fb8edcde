#include "scene/art/kit/lettering.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "scene/art/kit/baked_fonts.hpp"

namespace everstreet {
namespace {

/// A triangle that faces away counts as much as one that does not.
float inked_area(const FlatMesh& mesh) {
  float area = 0.0f;
  for (const auto& [a, b, c] : mesh.triangles) {
    area += 0.5f * std::fabs(cross(mesh.points[b] - mesh.points[a], mesh.points[c] - mesh.points[a]));
  }
  return area;
}

TEST(Silhouette, CutsASquareWithTwoHolesIntoItsArea) {
  const FlatMesh mesh = triangles_of(without(read_path("M0 0H9V9H0"), read_path("M1 1H3V3H1 M5 1 8 1 8 7Z")), 0.0f);
  EXPECT_FLOAT_EQ(inked_area(mesh), 81.0f - 4.0f - 9.0f);
}

TEST(Silhouette, StrokesACircleAsARing) {
  EXPECT_NEAR(inked_area(triangles_of(stroked(read_path("O 0 0 5"), 1.0f, true), 0.0f)), math::tau * 5.0f, 0.1f);
}

TEST(Lettering, CoversEveryGlyphOfEveryFaceExactlyOnce) {
  EXPECT_TRUE(
      std::ranges::is_sorted(baked_glyphs(), {}, [](const BakedGlyph& g) { return std::pair(g.face, g.code); }));
  for (const BakedGlyph& glyph : baked_glyphs()) {
    std::vector<Contour> contours = read_path(glyph.path);
    for (Contour& contour : contours) {
      for (vec2& point : contour) point /= glyph.top - glyph.bottom;
    }
    const Silhouette figure = filled(contours);
    float area = 0.0f;
    for (const Contour& ring : figure) {
      for (std::size_t at = 0; at < ring.size(); ++at) area += 0.5f * cross(ring[at], ring[(at + 1) % ring.size()]);
    }
    EXPECT_NEAR(inked_area(triangles_of(figure, 0.0f)), area, 0.001f)
        << static_cast<int>(glyph.face) << " " << static_cast<int>(glyph.code);
  }
}

TEST(Lettering, InksAnIAsOneUprightStrokeOfItsWeight) {
  Texture texture = plain_texture(32, 32, 0x000000);
  draw_text(texture, "I", {16, 16}, {.height = 20, .weight = 0.2f, .face = Typeface::sans}, 0xff0000);
  for (int x = 0; x < 32; ++x) EXPECT_EQ(texture.rgba[4 * (16 * 32 + x)] == 255, x >= 14 && x < 18) << x;
  for (int y = 0; y < 32; ++y) EXPECT_EQ(texture.rgba[4 * (y * 32 + 16)] > 0, y >= 6 && y < 26) << y;
}

TEST(Lettering, GivesEveryCharacterAndEveryFaceAShapeOfItsOwn) {
  std::vector<std::vector<std::uint8_t>> shapes;
  const auto is_new = [&](std::string_view text, Typeface face) {
    Texture texture = plain_texture(48, 48, 0x000000);
    draw_text(texture, text, {24, 24}, {.height = 24, .face = face}, 0xffffff);
    shapes.push_back(texture.rgba);
    return std::ranges::count(shapes, texture.rgba) == 1;
  };
  for (const std::string_view letter : letters_of(" ABCOQZabcoqz0189.,:'!-+/&%←→éüß€£止まれラ")) {
    EXPECT_TRUE(is_new(letter, Typeface::road)) << letter;
  }
  for (int face = 0; face < static_cast<int>(Typeface::japanese); ++face) {
    EXPECT_TRUE(is_new("R", static_cast<Typeface>(face))) << face;
  }
}

TEST(Lettering, ReadsJapaneseAsWholeCharacters) {
  EXPECT_EQ(letters_of("A止まれ"), (std::vector<std::string_view>{"A", "止", "ま", "れ"}));
  MeshBuilder builder;
  add_text(builder.paint({}), "ー", {}, {.height = 1.0f});
  const vec3 dash_m = builder.finish().bounds().size();
  EXPECT_GT(dash_m.y, 0.7f);
  EXPECT_LT(dash_m.z, 0.2f);
}

TEST(Lettering, LeavesASpaceForWhatNoFaceHas) {
  EXPECT_EQ(set_text("A\U0001F600B", {}).points, set_text("A B", {}).points);
}

TEST(Lettering, CondensesLongTextToFitAndFacesForwards) {
  MeshBuilder builder;
  add_text(builder.paint({}), "HIGH STREET HOTEL", {1, 2, 3}, {.height = 0.5f, .max_width = 3.0f});
  const Mesh mesh = builder.finish();
  EXPECT_NEAR(mesh.bounds().low.y, 0.5f, 0.01f);
  EXPECT_NEAR(mesh.bounds().high.y, 3.5f, 0.01f);
  EXPECT_NEAR(mesh.bounds().size().z, 0.5f, 0.02f);
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](std::size_t at) { return mesh.vertices[mesh.indices[first + at]].position_m; };
    EXPECT_GT(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).x, 0.0f);
  }
}

TEST(Lettering, TakesFewTrianglesForARoadLetter) {
  const auto each = [](Curves curves) {
    return set_text("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", {.curves = curves}).triangles.size() / 36;
  };
  EXPECT_LE(each(Curves::coarse), 13U);
  EXPECT_GT(each(Curves::fine), each(Curves::coarse));
  EXPECT_LE(each(Curves::fine), 22U);
}

}  // namespace
}  // namespace everstreet
