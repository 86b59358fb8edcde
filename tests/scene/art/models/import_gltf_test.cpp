// Compressed glTF, its transparency, and files that would take too much memory or time.
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <webp/encode.h>
#include <zlib.h>

#include "scene/types/material_maps.hpp"
#include "tests/gltf_panel.hpp"
#include "tests/scene/art/models/import_fixture.hpp"

namespace everstreet {
namespace {

/// A pyramid without a base, 2 m square and 3 m high.
constexpr std::array<vec3, 5> pyramid_points{{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 3, 0}}};
constexpr std::array<unsigned, 12> pyramid_indices{1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4};

std::string glb_of(std::string json, std::string binary) {
  const auto word = [](std::size_t value) { return std::string(reinterpret_cast<const char*>(&value), 4); };
  json.append((4 - json.size() % 4) % 4, ' ');
  binary.append((4 - binary.size() % 4) % 4, '\0');
  return "glTF" + word(2) + word(28 + json.size() + binary.size()) + word(json.size()) + "JSON" + json +
         word(binary.size()) + std::string("BIN\0", 4) + binary;
}

/// Its corners are half red, as bytes.
std::string draco_pyramid() {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(4);
  const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  const int color = builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
  const Rgba red{128, 0, 0};
  for (unsigned face = 0; face < 4; ++face) {
    const auto point = [&](int corner) { return &pyramid_points[pyramid_indices[3 * face + corner]]; };
    builder.SetAttributeValuesForFace(position, draco::FaceIndex(face), point(0), point(1), point(2));
    builder.SetAttributeValuesForFace(color, draco::FaceIndex(face), &red, &red, &red);
  }
  draco::Encoder encoder;
  encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
  draco::EncoderBuffer buffer;
  EXPECT_TRUE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());
  return {buffer.data(), buffer.size()};
}

std::string draco_gltf(std::size_t length, std::string_view uri) {
  return fmt::format(
      R"({{"asset": {{"version": "2.0"}}, "extensionsRequired": ["KHR_draco_mesh_compression"], "nodes": [{{"mesh": 0}}],
      "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "COLOR_0": 2}}, "indices": 1, "extensions":
          {{"KHR_draco_mesh_compression": {{"bufferView": 0, "attributes": {{"POSITION": 0, "COLOR_0": 1}}}}}}}}]}}],
      "accessors": [{{"componentType": 5126, "count": 5, "type": "VEC3"}},
                    {{"componentType": 5123, "count": 12, "type": "SCALAR"}},
                    {{"componentType": 5121, "count": 5, "type": "VEC3", "normalized": true}}],
      "bufferViews": [{{"buffer": 0, "byteLength": {0}}}], "buffers": [{{"byteLength": {0}{1}}}]}})",
      length, uri);
}

/// The JSON and its one buffer.
std::pair<std::string, std::string> meshopt_pyramid(std::string_view uri) {
  std::array<unsigned char, 1000> bytes{};
  std::array<unsigned, 15> filtered{};
  meshopt_encodeFilterExp(filtered.data(), 5, 12, 16, &pyramid_points[0].x);
  const std::size_t points = meshopt_encodeVertexBuffer(bytes.data(), 500, filtered.data(), 5, 12);
  const std::size_t indices = meshopt_encodeIndexBuffer(&bytes[500], 500, pyramid_indices.data(), 12);
  return {
      fmt::format(
          R"({{"asset": {{"version": "2.0"}}, "extensionsRequired": ["EXT_meshopt_compression"], "nodes": [{{"mesh": 0}}],
      "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
      "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 5, "type": "VEC3"}},
                    {{"bufferView": 1, "componentType": 5123, "count": 12, "type": "SCALAR"}}],
      "bufferViews": [
        {{"buffer": 1, "byteLength": 60, "extensions": {{"EXT_meshopt_compression": {{"buffer": 0, "byteLength": {},
          "byteStride": 12, "count": 5, "mode": "ATTRIBUTES", "filter": "EXPONENTIAL"}}}}}},
        {{"buffer": 1, "byteOffset": 60, "byteLength": 24, "extensions": {{"EXT_meshopt_compression": {{"buffer": 0,
          "byteOffset": 500, "byteLength": {}, "byteStride": 2, "count": 12, "mode": "TRIANGLES"}}}}}}],
      "buffers": [{{"byteLength": 1000{}}},
                  {{"byteLength": 9000, "extensions": {{"EXT_meshopt_compression": {{"fallback": true}}}}}}]}})",
          points, indices, uri),
      {bytes.begin(), bytes.end()}};
}

std::string base64_of(std::string_view bytes) {
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const auto byte = [&](std::size_t at) { return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U; };
    text +=
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[(byte(bit / 8) << 8U | byte(bit / 8 + 1)) >>
                                                                               (10 - bit % 8) &
                                                                           63U];
  }
  return text.append((4 - text.size() % 4) % 4, '=');
}

TEST_F(Import, DracoAndMeshoptFilesHoldTheShapeThatWasPacked) {
  const std::string draco = draco_pyramid();
  put("draco.bin", draco);
  put("draco.gltf", draco_gltf(draco.size(), R"(, "uri": "draco.bin")"));
  put("draco.glb", glb_of(draco_gltf(draco.size(), ""), draco));
  put("meshopt.bin", meshopt_pyramid("").second);
  put("meshopt.gltf", meshopt_pyramid(R"(, "uri": "meshopt.bin")").first);
  put("meshopt.glb", glb_of(meshopt_pyramid("").first, meshopt_pyramid("").second));
  for (const std::string name : {"draco.gltf", "draco.glb", "meshopt.gltf", "meshopt.glb"}) {
    SCOPED_TRACE(name);
    const Model model = load("class: clutter, file: " + name);
    expect_box(model, {-1, -1, 0}, {1, 1, 3});
    const Mesh& mesh = model.lods[0].mesh;
    EXPECT_NEAR(area_of(mesh), 4 * std::sqrt(10.0f), 0.01f);
    for (const Vertex& vertex : mesh.vertices) EXPECT_GT(vertex.normal.z, 0.3f);
    if (name.starts_with("draco")) {
      EXPECT_LT(glm::distance(mesh.paints.at(0).tint, vec3(128 / 255.0f, 0, 0)), 1e-5f);
    }
  }
}

TEST_F(Import, DamagedCompressedDataLoadsOrIsRefused) {
  Random random(4, "damaged packing");
  const std::string draco = draco_pyramid();
  int refused = 0;
  for (int trial = 0; trial < 200; ++trial) {
    auto [json, bytes] = trial % 2 == 0 ? std::pair(draco_gltf(draco.size(), ""), draco) : meshopt_pyramid("");
    if (trial % 4 < 2) {
      bytes[random.integer(0, 60)] = static_cast<char>(random.bits());
    } else {
      json[json.find_first_of("0123456789", random.integer(0, json.size() - 100))] = "0123456789"[random.integer(0, 9)];
    }
    put("a.glb", glb_of(json, bytes));
    refused += error_of("class: clutter, file: a.glb") != "no error" ? 1 : 0;
  }
  EXPECT_GT(refused, 30);
  EXPECT_LT(refused, 190);
}

TEST_F(Import, WebpIsReadFromAFileOrADataUri) {
  const std::vector<std::uint8_t> texels{200, 10, 20, 255, 0, 90, 250, 255};
  std::uint8_t* encoded = nullptr;
  const std::size_t size = WebPEncodeLosslessRGBA(texels.data(), 2, 1, 8, &encoded);
  const std::string webp(encoded, encoded + size);
  WebPFree(encoded);
  put("a.webp", webp);
  for (const std::string& uri : {std::string("a.webp"), "data:image/webp;base64," + base64_of(webp)}) {
    GltfPanel{.picture = uri}.write(folder / "a.gltf");
    change("a.gltf", R"("source": 0)", R"("extensions": {"EXT_texture_webp": {"source": 0}})");
    const Material material = load("class: clutter, file: a.gltf").lods[0].mesh.materials[0];
    ASSERT_TRUE(material.texture) << warnings;
    EXPECT_EQ(material.texture->rgba, texels);
    EXPECT_FALSE(material.maps) << "a plain material needs no slower shaders";
  }
  put("a.webp", webp.substr(0, 28));
  GltfPanel{.picture = "a.webp"}.write(folder / "a.gltf");
  EXPECT_TRUE(mentions(error_of("class: clutter, file: a.gltf"), "a.webp is damaged"));
}

TEST_F(Import, InstancesOfAMeshAreAllPlaced) {
  GltfPanel{.material = ""}.write(folder / "a.gltf");
  change("a.gltf", R"({"mesh": 0})",
         R"({"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}})");
  const Model model = load("class: clutter, file: a.gltf");
  expect_box(model, {0, -1, 0}, {0, 1, 2});
  EXPECT_NEAR(area_of(model.lods[0].mesh), 4.0f, 1e-4f);
}

TEST_F(Import, GlassOfAnyKindIsSolidButLeavesAndDecalsKeepTheirHoles) {
  const auto framed = [](int alpha) { return [=](int ring) { return ring < 8 ? alpha : 255; }; };
  const auto fading = [](int ring) { return std::clamp(60 * (12 - ring), 0, 255); };
  struct Case {
    std::string class_name;
    std::string material;
    std::function<int(int)> alpha;  ///< By the distance from the middle, up to 16.
    bool has_holes;
  };
  const std::string blend = R"("alphaMode": "BLEND", )";
  const std::string mask = R"("alphaMode": "MASK", )";
  const std::vector<Case> cases{
      {"car", blend, framed(60), false},
      {"car", blend, framed(0), false},
      {"building", mask, framed(90), false},
      {"shelter", blend, framed(30), false},
      {"shelter", blend, [](int) { return 70; }, false},
      {"shelter", blend + R"("name": "Side Glass", )", framed(0), false},
      {"shelter", mask + R"("extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}, )", framed(0),
       false},
      {"car", blend, fading, true},
      {"bush", blend, fading, true},
      {"tree", blend, framed(60), true},
      {"fence", mask, framed(0), true},
      {"fence", blend, framed(0), true}};
  for (const Case& one : cases) {
    write_picture(folder / "picture.png", 32, [&](int column, int row) {
      return Rgba{200, 200, 200,
                  static_cast<std::uint8_t>(one.alpha(std::max(std::abs(column - 16), std::abs(row - 16))))};
    });
    GltfPanel{.material = one.material + GltfPanel().material}.write(folder / "a.gltf");
    const Mesh mesh = load("file: a.gltf, forward: z, class: " + one.class_name).lods[0].mesh;
    EXPECT_EQ(mesh.materials[0].cutout, one.has_holes) << "case " << &one - cases.data();
    EXPECT_EQ(mesh.triangle_count(), one.has_holes ? 2U : 4U) << "glass is seen from behind too";
  }
}

TEST_F(Import, AGltfFileThatWouldTakeTooMuchIsRefusedBeforeItIsUnpacked) {
  const std::string nodes = R"("nodes": [{"mesh": 0}])";
  const std::vector<std::array<std::string, 3>> cases{
      {nodes, nodes + R"(, "extras": )" + std::string(20'000, '[') + std::string(20'000, ']'), "nested more than 64"},
      {R"("mesh": 0)", R"("extensions": )" + times(20'000, R"({"a":)") + "1" + std::string(20'000, '}'), "nested more"},
      {nodes, nodes + R"(, "extras": [)" + times(1'000'000, "0,") + "0]", "over 1000000 values"},
      {R"("materials": [)", R"("materials": [)" + times(10'000, "{},"), "over 10000 materials"},
      {R"("count": 4, "type": "VEC3")", R"("count": 4000000000, "type": "VEC3")", "over 4000000 triangles"},
      {R"("bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4)",
       R"("componentType": 5126, "count": 9000000)", "has no data"}};
  for (const auto& [from, to, cause] : cases) {
    GltfPanel{.material = ""}.write(folder / "a.gltf");
    change("a.gltf", from, to);
    const std::string error = error_of("class: clutter, file: a.gltf");
    EXPECT_TRUE(mentions(error, cause)) << error;
  }
  GltfPanel{.material = ""}.write(folder / "a.gltf");
  change("a.gltf", R"({"mesh": 0})", times(3000, R"({"mesh": 0},)") + "{}");
  change("a.gltf", R"("primitives": [)", R"("primitives": [)" + times(3000, R"({"attributes": {"POSITION": 0}},)"));
  EXPECT_TRUE(mentions(error_of("class: clutter, file: a.gltf"), "simplify it"));

  GltfPanel{.material = R"("name": ")" + std::string(100, '[') + R"(\"[[")"}.write(folder / "a.gltf");
  EXPECT_EQ(error_of("class: clutter, file: a.gltf"), "no error") << "brackets in a name nest nothing";
}

TEST_F(Import, AHugePictureIsRefusedByItsHeader) {
  const auto big_endian = [](std::uint32_t value) {
    return std::string{static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
                       static_cast<char>(value)};
  };
  const std::string header = "IHDR" + big_endian(16000) + big_endian(16000) + std::string("\x08\x06\0\0\0", 5);
  const std::string png = "\x89PNG\r\n\x1a\n" + big_endian(13) + header +
                          big_endian(crc32(0, reinterpret_cast<const Bytef*>(header.data()), header.size()));
  const std::string tga("\0\0\x0a\0\0\0\0\0\0\0\0\0\x80\x3e\x80\x3e\x18\0", 18);
  for (const std::string& bytes : {png, tga}) {
    put("picture.png", bytes);
    GltfPanel().write(folder / "a.gltf");
    EXPECT_TRUE(mentions(error_of("class: clutter, file: a.gltf"), "has 16000 x 16000 pixels"));
  }
}

}  // namespace
}  // namespace everstreet
