#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "scene/art/buildings/families/families.hpp"
#include "scene/art/buildings/tenants.hpp"
#include "scene/art/kit/lettering.hpp"
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

/// The styles in turn. Every other round is fitted to a lot, and many lots are as narrow or as wide as one may be.
template <class Check>
void for_each_building(int count, Check check) {
  const std::vector<Style> styles = building_styles();
  for (int number = 0; number < count; ++number) {
    const Style& style = styles[number % styles.size()];
    const int round = number / static_cast<int>(styles.size());
    Brief brief = nth_brief(style, round);
    if (round % 2 == 1) {
      const float share = std::clamp(brief.random("lot").uniform(0.5f, 1.55f), 0.8f, 1.25f);
      brief.lot_width_m = share * nth_design(style, count + round).footprint.size().y;
    }
    SCOPED_TRACE(testing::Message() << style.name << " " << round << " on a lot of " << brief.lot_width_m);
    check(build_design(style, brief), brief);
  }
}

const Style& building_style(std::string_view name) {
  static const std::vector<Style> styles = building_styles();
  return *std::ranges::find(styles, name, &Style::name);
}

/// Whether a ray meets the front of any triangle.
bool meets_a_front_face(const Mesh& mesh, vec3 origin_m, vec3 direction) {
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](std::size_t index) {
      return mesh.vertices[mesh.indices[first + index]].position_m - origin_m;
    };
    const auto inside = [&](std::size_t from, std::size_t to) {
      return glm::dot(direction, glm::cross(corner(from), corner(to) - corner(from))) <= 0.0f;
    };
    if (inside(0, 1) && inside(1, 2) && inside(2, 0)) return true;
  }
  return false;
}

void expect_fit_for_its_lot(const Model& model, const Brief& brief) {
  const std::set<std::string> deep{"glass_tower", "stone_tower",      "concrete_tower", "tower_flats", "block",
                                   "car_park",    "scaffolded_block", "shed",           "warehouse",   "factory"};
  if (brief.lot_width_m > 0.0f) {
    EXPECT_EQ(model.footprint.size().y, brief.lot_width_m);
  } else {
    EXPECT_LE(model.footprint.size().y, 40.0f);
  }
  EXPECT_LE(model.footprint.high.x - model.bounds.low.x, deep.contains(model.style) ? 21.0f : 11.8f);
  EXPECT_EQ(vec2(model.footprint.center()), vec2(0.0f));
  EXPECT_NEAR(model.bounds.low.z, -0.2f, 0.01f);
  EXPECT_LE(model.bounds.high.z, 130.0f);
}

void expect_clear_of_others(const Model& model) {
  vec3 worst_m(0.0f);  // Sideways, forwards below the headroom, and forwards above it.
  for (const Lod& lod : model.lods) {
    for (const Vertex& vertex : lod.mesh.vertices) {
      const vec3 beyond_m = glm::abs(vertex.position_m) - model.footprint.high;
      worst_m = glm::max(worst_m, {beyond_m.y, vertex.position_m.z < 2.6f ? beyond_m.x : 0.0f, beyond_m.x});
    }
  }
  EXPECT_LE(worst_m.x, 0.001f);
  EXPECT_LE(worst_m.y, 0.251f);
  EXPECT_LE(worst_m.z, 0.901f);
}

void expect_cheap_from_afar(const Model& model) {
  EXPECT_LE(model.lods.back().mesh.triangle_count(), model.bounds.high.z > 22.0f ? 500U : 200U);
}

TEST(Buildings, FillTheirLotsExactlyKeepClearOfOthersAndCostLittleFromAfar) {
  for_each_building(1000, [](const Model& model, const Brief& brief) {
    expect_fit_for_its_lot(model, brief);
    expect_clear_of_others(model);
    expect_cheap_from_afar(model);
  });
}

TEST(Buildings, HaveMoreWindowsOnAWiderLotAndNoWiderOnes) {
  const auto pane_widths_m = [](float lot_width_m) {
    const Model model = build_design(building_style("townhouse"), {.key = 3, .lot_width_m = lot_width_m});
    const Mesh& mesh = model.lods[0].mesh;
    std::vector<float> widths_m;
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
      const Vertex& corner = mesh.vertices[index];
      if (mesh.materials[corner.material].finish != Finish::window || corner.normal.x < 0.9f) continue;
      widths_m.push_back(mesh.vertices[index + 1].position_m.y - corner.position_m.y);
      index += 3;
    }
    return widths_m;
  };
  const std::vector<float> narrow = pane_widths_m(5.6f);
  const std::vector<float> wide = pane_widths_m(11.0f);
  EXPECT_GT(wide.size(), 1.5 * narrow.size());
  EXPECT_NEAR(wide.at(0), narrow.at(0), 1e-4f);
}

TEST(Buildings, KeepTheirShapeThroughTheSeasons) {
  for_each_building(200, [](const Model& model, Brief brief) {
    brief.season = static_cast<Season>((static_cast<int>(brief.season) + 1) % 4);
    EXPECT_EQ(build_design(building_style(model.style), brief).design, model.design);
  });
}

TEST(Buildings, NameTheirShopsInTheRegionsScriptAndSeldomAlike) {
  for (const WorldRegion region :
       {WorldRegion::europe, WorldRegion::britain, WorldRegion::north_america, WorldRegion::japan}) {
    std::set<std::string> names;
    for (std::uint64_t key = 0; key < 300; ++key)
      names.insert(buildings::sample_tenant("shop", {.key = key, .locality = {.region = region}}, 0).name);
    EXPECT_GT(names.size(), 100U);
    for (const std::string& name : names) {
      EXPECT_EQ(letters_of(name)[0].size() == 3, region == WorldRegion::japan) << name;
      EXPECT_EQ(name.find('*'), std::string::npos) << name;
    }
  }
}

void expect_solid(const Model& model) {
  Random random(0, "sight lines");
  const vec3 inner_m = model.footprint.high - 0.5f;
  for (int ray = 0; ray < 120; ++ray) {
    const vec3 target_m = inner_m * vec3{random.uniform(-1.0f, 1.0f), random.uniform(-1.0f, 1.0f), random.uniform()};
    const vec3 eye_m{(10.0f + inner_m.x + inner_m.y) * direction_of(random.uniform(0.0f, math::tau)),
                     random.uniform(1.0f, 25.0f)};
    for (std::size_t level = 0; level < model.lods.size(); ++level) {
      EXPECT_TRUE(meets_a_front_face(model.lods[level].mesh, eye_m, target_m - eye_m))
          << "LOD " << level << ", ray " << ray;
    }
  }
}

/// Cells that lie behind a footprint are not drawn, so one that has height must be a solid block.
TEST(Buildings, CannotBeSeenThroughAsHighAsTheirFootprints) {
  int solid = 0;
  for_each_building(160, [&](const Model& model, const Brief& /*brief*/) {
    if (model.footprint.high.z < 1.0f) return;
    expect_solid(model);
    ++solid;
  });
  EXPECT_GT(solid, 80);
}

}  // namespace
}  // namespace everstreet
