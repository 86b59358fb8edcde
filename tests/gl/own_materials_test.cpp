// Users' materials as they are drawn. Each model is a square that fills the middle 100 x 100 pixels.
#include <gtest/gtest.h>

#include <algorithm>

#include "scene/scenario/scenario_catalogue.hpp"
#include "tests/gl/studio.hpp"
#include "tests/gltf_panel.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet::gl {
namespace {

class OwnMaterials : public testing::Test {
 protected:
  void add_file(const std::filesystem::path& file, ClassId class_id = ClassId::clutter) {
    catalogue.add(
        class_id, "panel", 1.0f,
        import_models({{.file = file, .class_id = class_id, .height_m = 1.0, .forward = vec3(0, 0, 1)}}).models);
  }

  void add(const GltfPanel& panel, ClassId class_id = ClassId::clutter) {
    panel.write(folder / "panel.gltf");
    add_file(folder / "panel.gltf", class_id);
  }

  /// One picture of each model, which faces the camera along -x.
  std::vector<Picture> shoot(Output output, double time_h = 12.0) {
    const Context context;
    RenderSettings settings = label_settings();
    settings.outputs = {output, Output::semantic};
    settings.quality = Quality::fast;
    Renderer renderer(catalogue, ClassTable(), settings);
    std::vector<Picture> pictures(catalogue.models().size());
    for (uint index = 0; index < pictures.size(); ++index) {
      const PoseRecord pose = placed(Prop{index}, 1, {1, 0, 1}, vec3(1.0f), math::pi);
      renderer.upload_poses({&pose, 1});
      FrameScene scene{.views = {studio_view()}};
      scene.appearance.light.time_h = time_h;
      renderer.draw(scene);
      pictures[index].bytes = renderer.read_packed();
      pictures[index].views = renderer.unpack(pictures[index].bytes, {});
    }
    return pictures;
  }

  /// By hundredths of the square from its top left.
  static int pixel_at(int right, int down) { return (10 + down) * studio_lens.width + 30 + right; }
  static vec3 color_at(std::span<const std::uint8_t> image, int right, int down) {
    const int at = 3 * pixel_at(right, down);
    return {image[at], image[at + 1], image[at + 2]};
  }

  /// The strongest channels, as in "g" or "rg".
  static std::string hue_at(std::span<const std::uint8_t> image, int right, int down) {
    const vec3 color = color_at(image, right, down);
    std::string hue;
    for (int channel = 0; channel < 3; ++channel) {
      if (color[channel] > 0.7f * std::max({color.r, color.g, color.b})) hue += "rgb"[channel];
    }
    return hue;
  }

  ScratchFolder folder;
  Catalogue catalogue;
};

TEST_F(OwnMaterials, WrapModesHoldAlongEachAxisForColoursAndHoles) {
  // Red, green and blue thirds across, and a hole in the lowest quarter.
  write_picture(folder / "picture.png", 12, [](int column, int row) {
    Rgba texel{0, 0, 0, static_cast<std::uint8_t>(row < 9 ? 255 : 0)};
    texel[column / 4] = 255;
    return texel;
  });
  const std::string masked = R"("alphaMode": "MASK", )" + GltfPanel().material;
  for (const char* sampler : {"", R"("wrapS": 33071, "wrapT": 33648)", R"("wrapS": 33648, "wrapT": 33071)"}) {
    add({.material = masked, .sampler = sampler, .uv_box = {-1, 0, 2, 2}});
  }
  for (const char* name : {"wrap_clamp", "wrap_mirror"}) add_file(fmt::format("tests/fixtures/models/{}.gltf", name));
  const std::vector<Picture> pictures = shoot(Output::albedo);
  const std::array colors{"rgbrgbrgb", "rrrrgbbbb", "bgrrgbbgr"};
  const std::array holes{"###.###.", "###..###", "###....."};
  for (std::size_t index = 0; index < colors.size(); ++index) {
    std::string across;
    std::string down;
    for (int band = 0; band < 9; ++band) across += hue_at(pictures[index]->albedo, 5 + 11 * band, 10);
    for (int band = 0; band < 8; ++band) {
      down += ClassId{pictures[index]->semantic[pixel_at(50, 6 + 25 * band / 2)]} == ClassId::sky ? '.' : '#';
    }
    EXPECT_EQ(across, colors[index]);
    EXPECT_EQ(down, holes[index]);
  }
  EXPECT_EQ(hue_at(pictures[3]->albedo, 50, 50), "g");
  EXPECT_EQ(hue_at(pictures[4]->albedo, 50, 50), "g");
}

TEST_F(OwnMaterials, ColoursOnVerticesBlendAndMultiplyTheTexture) {
  write_picture(folder / "picture.png", 8, [](int, int row) {
    return row < 4 ? Rgba{255, 255, 255, 255} : Rgba{255, 0, 0, 255};
  });
  add({.left_color = {1, 0, 0}, .right_color = {0, 1, 0}});
  add({.material = "", .left_color = {1, 0, 0}, .right_color = {0, 1, 0}});
  add_file("tests/fixtures/models/vertex_tint.gltf");
  const std::vector<Picture> pictures = shoot(Output::albedo);
  for (const int index : {0, 1}) {
    // White is 0.85. A quarter and three quarters of that are 127 and 209 in sRGB.
    EXPECT_LT(glm::distance(color_at(pictures[index]->albedo, 25, 20), vec3(209, 127, 0)), 6.0f);
    EXPECT_LT(glm::distance(color_at(pictures[index]->albedo, 75, 20), vec3(127, 209, 0)), 6.0f);
  }
  EXPECT_LT(glm::distance(color_at(pictures[0]->albedo, 75, 80), vec3(127, 0, 0)), 6.0f);
  EXPECT_EQ(hue_at(pictures[2]->albedo, 50, 50), "g");
}

TEST_F(OwnMaterials, AWindowInATextureHasTheLabelOfItsCar) {
  add_file("tests/fixtures/models/window_alpha.gltf", ClassId::car);
  EXPECT_EQ(std::ranges::count(shoot(Output::depth)[0]->semantic, static_cast<int>(ClassId::car)), 100 * 100);
}

TEST_F(OwnMaterials, ANormalMapTurnsTheSurfaceToTheSunOrAway) {
  // Quarters that lean right, left, up and down. The camera looks east, so the noon sun is high on its right.
  write_picture(folder / "picture.png", 16, [](int column, int) {
    return std::array{Rgba{218, 128, 218, 255}, Rgba{38, 128, 218, 255}, Rgba{128, 218, 218, 255},
                      Rgba{128, 38, 218, 255}}[column / 4];
  });
  const std::string grey = R"("pbrMetallicRoughness": {"baseColorFactor": [0.4, 0.4, 0.4, 1], "metallicFactor": 0}, )";
  add({.material = grey + R"("normalTexture": {"index": 0})"});
  add({.material = grey + R"("normalTexture": {"index": 0, "scale": 0})"});
  const std::vector<Picture> pictures = shoot(Output::rgb, 13.0);
  const auto gain = [&](int right) {
    return color_at(pictures[0]->rgb, right, 50).g - color_at(pictures[1]->rgb, right, 50).g;
  };
  EXPECT_GT(gain(12), 10.0f);
  EXPECT_LT(gain(37), -10.0f);
  EXPECT_GT(gain(62), 10.0f);
  EXPECT_LT(gain(87), -10.0f);
}

TEST_F(OwnMaterials, AnEmissionMapGlowsWhereItsOwnCoordinatesPutIt) {
  write_picture(folder / "picture.png", 8, [](int column, int) {
    return column < 4 ? Rgba{255, 255, 255, 255} : Rgba{0, 0, 0, 255};
  });
  const std::string glowing = R"("emissiveFactor": [0, 1, 0], "pbrMetallicRoughness": {"metallicFactor": 0,
                                 "baseColorFactor": [0, 0, 0, 1], "baseColorTexture": {"index": 0}}, )";
  add({.material = glowing + R"("emissiveTexture": {"index": 0})"});
  add({.material = glowing + R"("emissiveTexture": {"index": 0, "texCoord": 1})", .second_uv_box = {1, 0, 0, 1}});
  for (const double time_h : {13.0, 0.0}) {
    const std::vector<Picture> pictures = shoot(Output::rgb, time_h);
    for (const auto& [index, lit, dark] : {std::array{0, 25, 75}, {1, 75, 25}}) {
      EXPECT_EQ(hue_at(pictures[index]->rgb, lit, 50), "g") << time_h;
      EXPECT_GT(color_at(pictures[index]->rgb, lit, 50).g, color_at(pictures[index]->rgb, dark, 50).g + 80) << time_h;
    }
  }
}

}  // namespace
}  // namespace everstreet::gl
