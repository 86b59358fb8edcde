#include <stb/stb_image_write.h>

#include <algorithm>
#include <fstream>

#include "scene/types/material_maps.hpp"
#include "tests/scene/art/models/import_fixture.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

/// One triangle, (0, 0, 0), (1, 0, 0), (0, 1, 0), whose node has the members given.
std::string gltf_triangle(std::string_view node, std::string_view more = "") {
  return fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0{}}}],
    "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
    "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}}],
    "bufferViews": [{{"buffer": 0, "byteLength": 36}}],
    "buffers": [{{"uri": "Data/My%20Points.bin", "byteLength": 36}}]{}}})",
                     node, more);
}

/// Unit normals on the side that the winding shows, and levels that get cheaper and coarser.
void expect_drawable(const Model& model) {
  for (std::size_t level = 0; level < model.lods.size(); ++level) {
    const Mesh& mesh = model.lods[level].mesh;
    ASSERT_GT(mesh.triangle_count(), 0U);
    for (const Vertex& vertex : mesh.vertices) {
      ASSERT_NEAR(glm::length(vertex.normal), 1.0f, 1e-3f);
      ASSERT_LT(vertex.material, mesh.materials.size());
    }
    if (level == 0) continue;
    EXPECT_LT(mesh.triangle_count(), model.lods[level - 1].mesh.triangle_count());
    EXPECT_GT(model.lods[level].error_m, model.lods[level - 1].error_m);
  }
}

TEST_F(Import, AVanComesOutTheSameInAnyUnitWithYOrZUp) {
  put("metres.obj", obj_box({-1, 0, -2}, {1, 1.5f, 3}));
  put("centimetres.obj", obj_box({900, -250, 0}, {1100, 250, 150}));
  put("sideways.obj", obj_box({0, 0, -1000}, {5000, 1500, 1000}));
  for (const std::string name : {"metres", "centimetres", "sideways"}) {
    expect_box(load("class: car, file: " + name + ".obj"), {-2.5f, -1, 0}, {2.5f, 1, 1.5f});
    EXPECT_EQ(warnings.empty(), name == "metres") << warnings;
    expect_box(load("class: car, length_m: 4, file: " + name + ".obj"), {-2, -0.8f, 0}, {2, 0.8f, 1.2f});
    expect_box(load("class: car, height_m: 0.75, file: " + name + ".obj"), {-1.25f, -0.5f, 0}, {1.25f, 0.5f, 0.75f});
  }
}

TEST_F(Import, ForwardNamesTheAxisThatEndsUpAlongX) {
  put("post.obj", obj_box({-0.1f, 0, -0.1f}, {0.1f, 3, 0.1f}) + obj_box({-0.1f, 2.8f, 0.1f}, {0.1f, 3, 1}, 8));
  expect_box(load("class: tree, file: post.obj"), {-0.1f, -0.1f, 0}, {1, 0.1f, 3});
  expect_box(load("class: tree, file: post.obj, forward: -z"), {-1, -0.1f, 0}, {0.1f, 0.1f, 3});
  // Facing +x with y up, +z is on the right.
  expect_box(load("class: tree, file: post.obj, forward: x"), {-0.1f, -1, 0}, {0.1f, 0.1f, 3});
  EXPECT_TRUE(mentions(error_of("class: tree, file: post.obj, forward: y, up: y"), "same axis"));
}

TEST_F(Import, ASignHangsByItsBackAndAFenceRunsAlongTheRoad) {
  put("plate.obj", obj_box({0, 0, 0}, {1, 2, 0.1f}));
  expect_box(load("class: traffic_sign, file: plate.obj"), {0, -0.5f, -1}, {0.1f, 0.5f, 1});
  put("panel.obj", obj_box({0, 0, 0}, {0.1f, 1, 2}));
  expect_box(load("class: fence, file: panel.obj"), {-0.05f, -1, 0}, {0.05f, 1, 1});
}

TEST_F(Import, ADenseModelIsSimplifiedAndItsLevelsKeepItsShape) {
  constexpr int side = 170;
  const auto hill_m = [](float x, float y) { return 4.0f - 0.5f * (x * x + y * y); };
  std::string text;
  for (int point = 0; point < side * side; ++point) {
    const vec2 at = vec2(ivec2(point % side, point / side)) * (4.0f / (side - 1)) - 2.0f;
    text += fmt::format("v {} {} {}\n", at.x, at.y, hill_m(at.x, at.y));
    if (point % side > 0 && point > side) text += fmt::format("f -1 -2 {} {}\n", -side - 2, -side - 1);
  }
  put("hill.obj", text);
  const Model model = load("class: hill, file: hill.obj, up: z");
  expect_drawable(model);
  EXPECT_TRUE(mentions(warnings, "57122 triangles are simplified")) << warnings;
  EXPECT_LE(model.lods.front().mesh.triangle_count(), 2 * 50'000U);  // It is open, and so has two sides.
  EXPECT_LE(model.lods.back().mesh.triangle_count(), 60U);
  for (const Lod& lod : model.lods) {
    for (std::size_t first = 0; first < lod.mesh.indices.size(); first += 3) {
      vec3 middle_m{};
      for (int corner = 0; corner < 3; ++corner)
        middle_m += lod.mesh.vertices[lod.mesh.indices[first + corner]].position_m / 3.0f;
      const float slope_factor = glm::length(vec3(middle_m.x, middle_m.y, 1));
      ASSERT_LE((hill_m(middle_m.x, middle_m.y) - middle_m.z) / slope_factor, 1.5f * lod.error_m + 0.002f);
    }
  }
}

TEST_F(Import, AClosedBoxGetsFlatOutwardNormalsAndAnOpenSheetTwoSides) {
  put("box.obj", obj_box({-1, 0, -1}, {1, 2, 1}));
  const Mesh box = load("class: clutter, file: box.obj").lods[0].mesh;
  EXPECT_EQ(box.triangle_count(), 12U);
  for (const Vertex& vertex : box.vertices)
    EXPECT_FLOAT_EQ(glm::dot(vertex.normal, vertex.position_m - vec3(0, 0, 1)), 1);

  put("sheet.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\n");
  const Mesh sheet = load("class: clutter, file: sheet.obj").lods[0].mesh;
  ASSERT_EQ(sheet.triangle_count(), 2U);
  EXPECT_EQ(sheet.vertices.front().normal, -sheet.vertices.back().normal);
}

TEST_F(Import, TexturesAreFoundHoweverTheyAreSpeltAndEveryInputIsHashed) {
  put("pack/a.obj",
      "\xef\xbb\xbfmtllib My Paint.mtl\r\nusemtl red\r\nv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nvt 0 1\r\nf 1/1 2/1 3/1\r\n");
  const std::array<std::uint8_t, 3> red{200, 10, 20};
  fs::create_directories(folder / "pack/Maps");
  stbi_write_png((folder / "pack/Maps/red paint.png").c_str(), 1, 1, 3, red.data(), 3);
  for (const std::string path : {R"(maps\RED paint.PNG)", R"(C:\Users\me\Maps\red paint.png)"}) {
    put("pack/my paint.mtl", "newmtl red\nmap_Kd " + path + "\n");
    const ImportedModels imported = load_all("- {class: crate, file: pack/a.obj}");
    const Mesh& mesh = imported.models[0].lods[0].mesh;
    ASSERT_TRUE(mesh.materials[0].texture) << warnings;
    EXPECT_EQ(mesh.materials[0].texture->rgba, (std::vector<std::uint8_t>{200, 10, 20, 255}));
    EXPECT_EQ(mesh.vertices[0].uv, vec2(0, 0));  // OBJ's v = 1 is the picture's first row.
    EXPECT_EQ(imported.input_hashes.size(), 3U);
    for (const char* name : {"pack/a.obj", "pack/my paint.mtl", "pack/Maps/red paint.png"}) {
      EXPECT_TRUE(imported.input_hashes.contains(name)) << name;
    }
  }

  put("pack/Maps/red paint.png", "\x89PNG and no more");
  EXPECT_TRUE(mentions(error_of("class: crate, file: pack/a.obj"), "red paint.png is damaged"));
  fs::remove(folder / "pack/Maps/red paint.png");
  EXPECT_FALSE(load("class: crate, file: pack/a.obj").lods[0].mesh.materials[0].texture);
  EXPECT_TRUE(mentions(warnings, "red paint.png is missing")) << warnings;
}

TEST_F(Import, ColoursOnVerticesAreDrawn) {
  put("a.obj", "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\nf 1 2 3\n");
  const Mesh mesh = load("class: clutter, file: a.obj").lods[0].mesh;
  EXPECT_TRUE(is_painted(mesh.materials[0]));
  EXPECT_EQ(mesh.paints.at(0).tint, vec3(1, 0, 0));
}

TEST_F(Import, GltfNodesMoveTheirMeshesAndAMirrorKeepsTheFront) {
  put_triangle_points();
  put("a.gltf", gltf_triangle(R"(, "scale": [-2, 3, 1])"));
  const ImportedModels imported = load_all("- {class: clutter, file: a.gltf}");
  expect_box(imported.models[0], {0, -1, 0}, {0, 1, 3});
  EXPECT_EQ(imported.models[0].lods[0].mesh.vertices[0].normal, vec3(1, 0, 0));
  EXPECT_TRUE(imported.input_hashes.contains("data/my points.bin"));
}

TEST_F(Import, ABrokenFileIsAnErrorThatNamesItAndTheScenariosLine) {
  put_triangle_points();
  std::string long_accessor = gltf_triangle("");
  long_accessor.replace(long_accessor.find("\"count\": 3"), 10, "\"count\": 9");
  const std::vector<std::array<std::string, 3>> cases{
      {"empty.obj", "", "no triangles"},
      {"word.obj", "v 0 0 0\nv 1 nan 0\n", "line 2"},
      {"index.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3 4\n", "line 4"},
      {"cut.obj", "v 0 0 0\nv 1 0 0\nf 1 2", "line 3"},
      {"cut.glb", "glTF\x02", "not valid glTF"},
      {"long.gltf", long_accessor, "past the end"},
      {"loop.gltf", gltf_triangle(R"(, "children": [0])"), "tree"},
      {"packed.gltf", gltf_triangle("", R"(, "extensionsRequired": ["NEW_mesh_compression"])"), "NEW_mesh"},
      {"van.fbx", "x", "convert it"}};
  for (const auto& [name, bytes, cause] : cases) {
    put(name, bytes);
    const std::string error = error_of("class: clutter, file: " + name);
    EXPECT_TRUE(mentions(error, "street.yaml:2") && mentions(error, name) && mentions(error, cause)) << error;
  }
  EXPECT_TRUE(mentions(error_of("class: car, file: absent.obj"), "no such file"));
}

TEST_F(Import, ADamagedFileLoadsOrIsRefused) {
  put_triangle_points();
  Random random(3, "damaged models");
  int refused = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const std::string name = trial % 2 == 0 ? "a.obj" : "a.gltf";
    std::string text = trial % 2 == 0 ? obj_box({0, 0, 0}, {1, 2, 3}) : gltf_triangle(R"(, "scale": [1, 2, 3])");
    const std::size_t digit = text.find_first_of("0123456789", random.integer(0, text.size() - 6));
    text[digit] = "0123456789-/e"[random.integer(0, 12)];
    put(name, text);
    try {
      expect_drawable(load("class: clutter, file: " + name));
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 30);
  EXPECT_LT(refused, 270);
}

TEST_F(Import, AVehicleThatOverfillsALaneIsRefused) {
  put("bus.obj", obj_box({-1.3f, 0, -6}, {1.3f, 3, 6}));
  put("wide.obj", obj_box({-1.4f, 0, -3}, {1.4f, 3, 3}));
  EXPECT_EQ(error_of("class: bus, file: bus.obj"), "no error");
  EXPECT_TRUE(mentions(error_of("class: bus, file: bus.obj, length_m: 12.5"), "12.50 m long"));
  EXPECT_TRUE(mentions(error_of("class: truck, file: wide.obj"), "2.80 m wide"));
}

TEST_F(Import, ModelsThatShareAStyleAreItsVariants) {
  put("a.obj", obj_box({-1, 0, -1}, {1, 2, 1}));
  Catalogue catalogue;
  add_imported(catalogue, load_all("- {class: kiosk, file: a.obj, style: s}\n- {class: clutter, file: a.obj}\n"
                                   "- {class: kiosk, file: a.obj, style: s, height_m: 3}"));
  ASSERT_EQ(catalogue.styles().size(), 2U);
  const CatalogueStyle& kiosk = catalogue.styles()[1];
  EXPECT_EQ(kiosk.class_id, ClassId::first_user);
  EXPECT_EQ(kiosk.model_count, 2);
  EXPECT_EQ(kiosk.weight, 1.0f);
  EXPECT_FLOAT_EQ(catalogue.models()[kiosk.first_model + 1].bounds.high.z, 3.0f);
}

/// Other people's files, which are not part of this repository.
class ImportSamples : public Import {
 protected:
  void SetUp() override {
    if (!fs::exists(samples)) GTEST_SKIP() << samples << " is absent";
  }

  Model load_sample(const fs::path& file, const std::string& keys) {
    return load(fmt::format("file: '{}', {}", (samples / file).string(), keys));
  }

  const fs::path samples = fs::absolute("../shared/data/models");
};

TEST_F(ImportSamples, EveryOneLoads) {
  int count = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(samples)) {
    if (file.extension() != ".obj" && file.extension() != ".gltf" && file.extension() != ".glb") continue;
    SCOPED_TRACE(file);
    const Model model = load_sample(file, "class: sample, length_m: 2");
    expect_drawable(model);
    EXPECT_EQ(mentions(warnings, "rest pose"), mentions(file.string(), "AnimationLibrary"));
    const std::size_t finest = model.lods.front().mesh.triangle_count();
    EXPECT_LE(model.lods.back().mesh.triangle_count(), std::max<std::size_t>(finest / 5, 60));
    ++count;
  }
  EXPECT_GE(count, 25);
}

TEST_F(ImportSamples, OneLampInBothFormatsHasOneShapeAndReachesOverTheRoad) {
  const Model gltf = load_sample("kaykit-city/gltf/streetlight.gltf", "class: streetlamp, height_m: 6");
  const Bounds box = gltf.lods[0].mesh.bounds();
  expect_box(load_sample("kaykit-city/obj/streetlight.obj", "class: streetlamp, height_m: 6"), box.low, box.high);
  EXPECT_GT(box.high.x, -3 * box.low.x);
}

TEST_F(ImportSamples, PartsNamedAsWheelsRollAndTheFrontOnesSteer) {
  const Model gltf = load_sample("kaykit-city/gltf/car_sedan.gltf", "class: car, length_m: 4");
  ASSERT_EQ(gltf.wheels.size(), 4U);
  for (const Wheel& wheel : gltf.wheels) {
    EXPECT_NEAR(wheel.center_m.z, wheel.radius_m, 0.01f);
    EXPECT_EQ(wheel.steered, wheel.center_m.x > 0);
  }
}

}  // namespace
}  // namespace everstreet
