// OBJ's polygons, its upward axis, its maps, and files that would take too much memory or time.
#include "scene/art/kit/polygon.hpp"
#include "scene/types/material_maps.hpp"
#include "tests/gltf_panel.hpp"
#include "tests/scene/art/models/import_fixture.hpp"

namespace everstreet {
namespace {

/// Boxes are given with z up, and are written moved by `shift` and with either axis up.
std::string obj_boxes(const std::vector<std::array<vec3, 2>>& boxes, bool has_y_up, vec3 shift = {}) {
  const auto written = [&](vec3 point) {
    point += shift;
    return has_y_up ? vec3(point.x, point.z, -point.y) : point;
  };
  std::string text;
  for (int first = 0; const auto& [low, high] : boxes) {
    text += obj_box(glm::min(written(low), written(high)), glm::max(written(low), written(high)), first);
    first += 8;
  }
  return text;
}

/// A body on wheels, with a cabin of this height towards its rear.
std::vector<std::array<vec3, 2>> boxy_vehicle(vec3 size_m) {
  std::vector<std::array<vec3, 2>> boxes{{vec3(-0.5f, -0.5f, 0.15f), vec3(0.5f, 0.5f, 0.6f)},
                                         {vec3(-0.4f, -0.45f, 0.6f), vec3(0.2f, 0.45f, 1.0f)}};
  for (const vec3 corner :
       {vec3(-0.35f, -0.5f, 0), vec3(-0.35f, 0.4f, 0), vec3(0.25f, -0.5f, 0), vec3(0.25f, 0.4f, 0)}) {
    boxes.push_back({corner, corner + vec3(0.1f, 0.1f, 0.3f)});
  }
  for (auto& [low, high] : boxes) std::tie(low, high) = std::pair(low * size_m, high * size_m);
  return boxes;
}

double shoelace_area(const std::vector<vec3>& outline) {
  double sum = 0.0;
  for (std::size_t at = 0; at < outline.size(); ++at)
    sum += glm::cross(dvec3(outline[at]), dvec3(outline[(at + 1) % outline.size()])).z;
  return 0.5 * sum;
}

/// A jagged star with up to four holes, each joined to the corner of the star that lies straight beyond it.
std::vector<vec3> star_with_holes(Random& random) {
  const int per_quarter = random.integer(2, 9);
  const bool is_on_grid = random.chance(0.5f);  // Which puts many corners in line.
  const auto point = [&](vec2 at) { return vec3(is_on_grid ? glm::round(at) : at, 0.0f); };
  std::vector<vec3> outline;
  for (int corner = 0; corner < 4 * per_quarter; ++corner) {
    const float angle_rad = math::tau * corner / (4 * per_quarter);
    const vec3 tip = point(random.uniform(16.0f, 24.0f) * direction_of(angle_rad));
    outline.push_back(tip);
    if (corner % per_quarter != 0 || random.chance(0.3f)) continue;
    for (int step = 0, count = random.integer(3, 6); step <= count; ++step) {
      outline.push_back(
          point(8.0f * direction_of(angle_rad) + 4.0f * direction_of(angle_rad - math::tau * (step % count) / count)));
    }
    outline.push_back(tip);
  }
  std::ranges::rotate(outline, outline.begin() + random.integer(0, outline.size() - 1));
  return outline;
}

TEST(Polygon, TrianglesCoverAnyOutlineOnceAndLeaveItsHolesOpen) {
  Random random(5, "polygons");
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<vec3> outline = star_with_holes(random);
    if (random.chance(0.5f)) std::ranges::reverse(outline);
    const dmat3 turn =
        trial % 2 == 0 ? dmat3(1.0) : attitude<double>(random.uniform(0.0f, 6.0f), random.uniform(0.0f, 6.0f), 1.0);
    std::vector<vec3> turned;
    turned.reserve(outline.size());
    for (const vec3 point : outline) turned.emplace_back(turn * dvec3(point));
    std::int64_t steps = 1'000'000;
    // Overlaps, or triangles that wind the other way, would make this sum larger.
    double area = 0.0;
    for (const auto& [a, b, c] : cut_polygon(turned, steps)) {
      const double part = shoelace_area({outline[a], outline[b], outline[c]}) * glm::sign(shoelace_area(outline));
      ASSERT_GT(part, -1e-3) << "trial " << trial;
      area += std::fabs(part);
    }
    ASSERT_NEAR(area, std::fabs(shoelace_area(outline)), 1e-2) << "trial " << trial;
  }
}

TEST_F(Import, AFaceWithAHoleOrHundredsOfCornersKeepsItsArea) {
  const std::string ring = std::filesystem::absolute("tests/fixtures/models/ring.obj");
  EXPECT_NEAR(area_of(load("class: thing, height_m: 1, file: " + ring).lods[0].mesh), 2 * 0.75f, 1e-4f);

  std::string points;
  std::string face = "f";
  for (int corner = 0; corner < 1000; ++corner) {
    const vec2 at = direction_of(math::tau * corner / 1000);
    points += fmt::format("v {} {} 0\n", at.x, at.y + 1);
    face += fmt::format(" {}", corner + 1);
  }
  put("disc.obj", points + face + " # a disc\no other\nv 0 3 0\nv 1 3 0\nv 0 4 0\nf -3 -2 -1\n");
  EXPECT_NEAR(area_of(load("class: thing, file: disc.obj").lods[0].mesh), 2 * (math::pi + 0.5f), 1e-3f);
}

TEST_F(Import, AVehicleStandsOnItsWheelsWhicheverAxisIsUpAndWhereverItsOriginIs) {
  expect_box(load("class: car, file: " + std::filesystem::absolute("tests/fixtures/models/car_z_up.obj").string()),
             {-2.2f, -0.95f, 0}, {2.2f, 0.95f, 1.4f});
  Random random(6, "vehicles");
  for (int trial = 0; trial < 40; ++trial) {
    const vec3 size_m(random.uniform(4.0f, 7.0f), random.uniform(1.6f, 2.4f), random.uniform(1.2f, 3.0f));
    const vec3 shift =
        random.pick(std::array{vec3(0.0f), vec3(0, 0, -0.5f), vec3(0.5f, 0.5f, 0), vec3(3, -2, 7)}) * size_m;
    put("a.obj", obj_boxes(boxy_vehicle(size_m), trial % 2 == 0, shift));
    SCOPED_TRACE(trial);
    expect_box(load(trial % 4 < 2 ? "class: car, file: a.obj" : "class: truck, file: a.obj"),
               size_m * vec3(-0.5f, -0.5f, 0), size_m * vec3(0.5f, 0.5f, 1));
  }
}

TEST_F(Import, AShapeThatLeavesItsUpwardAxisOpenIsAskedForIt) {
  put("square.obj", obj_box({-2, -0.9f, -0.9f}, {2, 0.9f, 0.9f}));
  EXPECT_TRUE(mentions(error_of("class: car, file: square.obj"), "add `up: y` or `up: z`"));
  EXPECT_EQ(error_of("class: car, file: square.obj, up: z"), "no error");

  // A centred bollard with z up could be a lamp on a wall with y up.
  const std::vector<std::array<vec3, 2>> bollard{{vec3(-0.3f, -0.3f, -0.5f), vec3(0.3f, 0.3f, -0.4f)},
                                                 {vec3(-0.1f, -0.1f, -0.4f), vec3(0.1f, 0.1f, 0.5f)}};
  put("stump.obj", obj_boxes(bollard, false));
  EXPECT_TRUE(mentions(error_of("class: clutter, file: stump.obj"), "add `up: y` or `up: z`"));
  for (const std::string& text : {obj_boxes(bollard, true), obj_boxes(bollard, false, {0, 0, 0.5f})}) {
    put("stump.obj", text);
    expect_box(load("class: clutter, file: stump.obj"), {-0.3f, -0.3f, 0}, {0.3f, 0.3f, 1});
  }
  put("plate.obj", obj_box({-0.3f, -0.4f, 0}, {0.3f, 0.4f, 0.02f}));
  expect_box(load("class: traffic_sign, file: plate.obj"), {0, -0.3f, -0.4f}, {0.02f, 0.3f, 0.4f});
}

TEST_F(Import, ABusIsMeasuredWithoutItsMirrors) {
  const auto bus = [](float half_width_m, float mirror_m) {
    return obj_boxes({{vec3(-6, -half_width_m, 0), vec3(6, half_width_m, 3.2f)},
                      {vec3(5.9f, 1.2f, 2), vec3(6.3f, mirror_m, 2.5f)},
                      {vec3(5.9f, -1.5f, 2), vec3(6.3f, -1.2f, 2.5f)}},
                     true);
  };
  put("bus.obj", bus(1.275f, 1.65f));
  expect_box(load("class: bus, file: bus.obj"), {-6.15f, -1.5f, 0}, {6.15f, 1.65f, 3.2f});
  put("bus.obj", bus(1.4f, 1.65f));
  EXPECT_TRUE(mentions(error_of("class: bus, file: bus.obj"), "without mirrors it is 12.00 m long and 2.80 m wide"));
  put("bus.obj", bus(1.275f, 2.2f));
  EXPECT_TRUE(mentions(error_of("class: bus, file: bus.obj"), "with mirrors it is 12.30 m long and 3.70 m wide"));
}

TEST_F(Import, AnMtlFileGivesWrapsNormalsEmissionAndGlass) {
  write_picture(folder / "blue.png", 2, [](int, int) { return Rgba{128, 128, 255, 255}; });
  write_picture(folder / "grey.png", 2, [](int, int) { return Rgba{70, 70, 70, 255}; });
  put("a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 1\nf 1/1 2/1 3/1\n");
  const auto material_with = [&](const std::string& lines) {
    put("a.mtl", "newmtl m\n" + lines);
    return load("class: clutter, file: a.obj").lods[0].mesh.materials[0];
  };
  const Material mapped = material_with("map_Kd -clamp on grey.png\nmap_Bump -bm 1 blue.png\nKe 1 0.5 0\n");
  ASSERT_TRUE(mapped.maps);
  EXPECT_EQ(mapped.maps->color_wraps, (Wraps{Wrap::clamp, Wrap::clamp}));
  EXPECT_TRUE(mapped.maps->normal_map);
  EXPECT_EQ(mapped.maps->emission, vec3(1, 0.5f, 0));
  EXPECT_FALSE(material_with("bump grey.png\n").maps);
  EXPECT_EQ(material_with("map_d grey.png\n").finish, Finish::glass);
  EXPECT_EQ(material_with("d 0.3\n").finish, Finish::glass);
}

TEST_F(Import, AnObjFileThatWouldTakeTooMuchIsRefused) {
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  std::string libraries;
  for (int index = 0; index < 200; ++index) libraries += fmt::format("mtllib {}.mtl\n", index);
  put("many.mtl", times(10'001, "newmtl a\n"));
  const std::vector<std::array<std::string, 2>> cases{
      {points + "f" + times(33'334, " 1 2 3"), "line 4: a face has over 10000 corners"},
      {points + times(450, "f" + times(3000, " 1 2 3") + "\n"), "over 4000000 triangles"},
      {points + times(20'000, "f 1 2 3\n"), "meet at single points"},
      {libraries, "over 100 material files"},
      {"mtllib many.mtl\n", "over 10000 materials"}};
  for (const auto& [text, cause] : cases) {
    put("a.obj", text);
    const std::string error = error_of("class: clutter, file: a.obj");
    EXPECT_TRUE(mentions(error, cause)) << error;
  }
}

}  // namespace
}  // namespace everstreet
