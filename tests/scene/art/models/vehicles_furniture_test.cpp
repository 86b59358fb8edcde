// Vehicles and street furniture: the sizes that the street counts on, and meshes that draw cleanly.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>

#include "core/random.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/vehicles/vehicles.hpp"
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

template <class Check>
void for_each_variant(const std::vector<Style>& styles, Check check) {
  ASSERT_FALSE(styles.empty());
  for (const Style& style : styles) {
    for (int variant = 0; variant < style.variants; ++variant) {
      SCOPED_TRACE(std::string(style.name) + " " + std::to_string(variant));
      check(style, nth_design(style, variant));
    }
  }
}

std::vector<Style> vehicles_and_furniture() {
  std::vector<Style> styles = vehicle_styles();
  for (const Style& style : furniture_styles()) styles.push_back(style);
  return styles;
}

template <class Chosen>
Bounds bounds_where(const Mesh& mesh, Chosen chosen) {
  Bounds bounds;
  for (const std::uint32_t index : mesh.indices) {
    if (chosen(mesh.vertices[index])) bounds.hold(mesh.vertices[index].position_m);
  }
  return bounds;
}

/// Inside out, with a negative size, if the mesh has no such lamp.
Bounds lens_bounds(const Mesh& mesh, Lamp lamp) {
  return bounds_where(mesh, [&](const Vertex& vertex) { return mesh.materials[vertex.material].lamp == lamp; });
}

/// How far a ray runs to the first face that is turned towards it (Moeller and Trumbore).
std::optional<float> first_front_face_m(const Mesh& mesh, vec3 origin_m, vec3 direction) {
  std::optional<float> nearest_m;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const vec3 corner = mesh.vertices[mesh.indices[first]].position_m;
    const vec3 along = mesh.vertices[mesh.indices[first + 1]].position_m - corner;
    const vec3 across = mesh.vertices[mesh.indices[first + 2]].position_m - corner;
    const vec3 p = glm::cross(direction, across);
    const vec3 q = glm::cross(origin_m - corner, along);
    const float area = glm::dot(along, p);
    const float u = glm::dot(origin_m - corner, p);
    const float v = glm::dot(direction, q);
    if (area <= 0.0f || u < 0.0f || v < 0.0f || u + v > area) continue;
    nearest_m = std::min(nearest_m.value_or(1e30f), glm::dot(across, q) / area);
  }
  return nearest_m;
}

TEST(VehiclesAndFurniture, KeepTheirSizeWithDistanceAndStayWithinTheTriangleBudget) {
  for_each_variant(vehicles_and_furniture(), [](const Style& style, const Model& model) {
    ASSERT_GE(model.lods.size(), 2U);
    const vec3 size_m = model.lods[0].mesh.bounds().size();
    for (std::size_t lod = 1; lod < model.lods.size(); ++lod) {
      const Lod& coarser = model.lods[lod];
      // Each end may move by the stated error.
      EXPECT_NEAR(coarser.mesh.bounds().size().z, size_m.z, 2.0f * coarser.error_m);
      EXPECT_NEAR(coarser.mesh.bounds().size().x, size_m.x, 2.0f * coarser.error_m);
    }
    EXPECT_LE(model.lods.front().mesh.triangle_count(), 7000U);
    EXPECT_LE(model.lods.back().mesh.triangle_count(), style.name == "pylon" ? 300U : 80U);
  });
}

TEST(Vehicles, HaveRoadGoingSizesThatFitTheLanes) {
  struct Limits {
    vec3 least_m;
    vec3 most_m;  ///< With mirrors.
    float wheelbase_m;
  };
  const std::map<ClassId, Limits> limits{{ClassId::car, {{3.4f, 1.6f, 1.35f}, {5.4f, 2.35f, 2.6f}, 3.5f}},
                                         {ClassId::truck, {{6.0f, 2.1f, 2.2f}, {8.5f, 2.85f, 4.0f}, 5.0f}},
                                         {ClassId::bus, {{9.0f, 2.4f, 2.8f}, {10.6f, 2.85f, 4.0f}, 5.3f}}};
  for_each_variant(vehicle_styles(), [&](const Style& style, const Model& model) {
    const Limits& limit = limits.at(style.class_id);
    const Bounds bounds = model.lods[0].mesh.bounds();
    for (int axis = 0; axis < 3; ++axis) {
      EXPECT_GE(bounds.size()[axis], limit.least_m[axis]);
      EXPECT_LE(bounds.size()[axis], limit.most_m[axis]);
    }
    EXPECT_LT(glm::length(vec2(bounds.center())), 0.05f);
    ASSERT_EQ(model.wheels.size(), 4U);
    EXPECT_LE(model.wheels[0].center_m.x - model.wheels[1].center_m.x, limit.wheelbase_m + 1e-3f);
    EXPECT_LE(bounds.high.x - model.wheels[0].center_m.x, 2.2f);
  });
}

TEST(Vehicles, StandOnWheelsThatTurnAboutTheirOwnCentres) {
  for_each_variant(vehicle_styles(), [](const Style&, const Model& model) {
    for (std::size_t lod = 0; lod + 1 < model.lods.size(); ++lod) {
      const auto joint_bounds = [&](std::size_t joint) {
        return bounds_where(model.lods[lod].mesh, [&](const Vertex& vertex) { return vertex.joints[0] == joint; });
      };
      EXPECT_GT(joint_bounds(0).low.z, 0.1f);
      for (std::size_t index = 0; index < model.wheels.size(); ++index) {
        const Wheel& wheel = model.wheels[index];
        const Bounds tyre = joint_bounds(1 + index);
        EXPECT_NEAR(tyre.low.z, 0.0f, 1e-4f);
        EXPECT_NEAR(tyre.size().z, 2.0f * wheel.radius_m, 1e-4f);
        EXPECT_LT(glm::distance(tyre.center(), wheel.center_m), 0.05f);
        EXPECT_EQ(wheel.steered, wheel.center_m.x > 0.0f);
      }
    }
  });
}

TEST(Vehicles, CannotBeSeenIntoFromAnySideOrFromAbove) {
  for_each_variant(vehicle_styles(), [](const Style& style, const Model& model) {
    for (int ray = 0; ray < 150; ++ray) {
      // A point inside the body, over the front axle or (but for a truck) anywhere between the axles.
      Random random(1, "sight line", ray);
      const Wheel& front = model.wheels[0];
      const float back = style.class_id == ClassId::truck ? 0.0f : random.uniform();
      const vec3 inside_m{glm::mix(front.center_m.x, model.wheels[1].center_m.x, back), random.uniform(-0.3f, 0.3f),
                          1.8f * front.radius_m};
      const vec3 outwards = glm::normalize(vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(0, 0.6f)});
      for (const Lod& lod : model.lods) {
        ASSERT_LT(first_front_face_m(lod.mesh, inside_m + 20.0f * outwards, -outwards).value_or(1e30f), 20.0f)
            << "ray " << ray;
      }
    }
  });
}

TEST(Vehicles, ShowEachLampAtItsOwnEndOrSide) {
  for_each_variant(vehicle_styles(), [](const Style&, const Model& model) {
    for (const Lod& lod : model.lods) {
      ASSERT_GT(lens_bounds(lod.mesh, Lamp::head).size().y, 1.0f);
      ASSERT_GT(lens_bounds(lod.mesh, Lamp::tail).size().y, 1.0f);
      EXPECT_GT(lens_bounds(lod.mesh, Lamp::head).low.x, 1.0f);
      EXPECT_LT(lens_bounds(lod.mesh, Lamp::tail).high.x, -1.0f);
    }
    const Bounds left = lens_bounds(model.lods[0].mesh, Lamp::turn_left);
    const Bounds right = lens_bounds(model.lods[0].mesh, Lamp::turn_right);
    EXPECT_GT(std::min(left.size().x, right.size().x), 2.5f);
    EXPECT_GT(left.low.y, 0.0f);
    EXPECT_LT(right.high.y, 0.0f);
    EXPECT_EQ(model.lights.size(), 4U);
  });
}

/// A thousand designs of the styles together, in every region, place and season.
template <class Check>
void for_many_designs(const std::vector<Style>& styles, Check check) {
  for (int number = 0; number < 1000 && !testing::Test::HasFailure(); ++number) {
    const Style& style = styles[number % styles.size()];
    SCOPED_TRACE(std::string(style.name) + " " + std::to_string(number));
    check(style, nth_design(style, number));
  }
}

TEST(Furniture, LampsFencesAndClutterKeepTheirHeightAndAreCheapFromAfar) {
  for (const auto styles :
       {streetlamp_styles, fence_styles, clutter_styles, local_clutter_styles, yard_clutter_styles}) {
    for_many_designs(styles(), [](const Style&, const Model& model) {
      for (const Lod& lod : model.lods)
        EXPECT_NEAR(lod.mesh.bounds().size().z, model.lods[0].mesh.bounds().size().z, 2.0f * lod.error_m);
      EXPECT_LE(model.lods.back().mesh.triangle_count(), 80U);
    });
  }
}

TEST(Furniture, ClutterStandsWithinTheStripAlongTheKerb) {
  const auto check = [](const Style&, const Model& model) {
    for (const Lod& lod : model.lods) {
      const Bounds bounds = lod.mesh.bounds();
      EXPECT_LE(std::max(bounds.high.x, -bounds.low.x), 0.475f);
      EXPECT_LE(std::max(bounds.high.y, -bounds.low.y), 2.0f);
      EXPECT_NEAR(bounds.low.z, 0.0f, 0.02f);
    }
  };
  for_many_designs(clutter_styles(), check);
  for_many_designs(local_clutter_styles(), check);
}

TEST(Furniture, FenceSectionsAreTwoMetresLongAndThin) {
  for_many_designs(fence_styles(), [](const Style&, const Model& model) {
    for (const Lod& lod : model.lods) {
      const Bounds bounds = lod.mesh.bounds();
      EXPECT_FLOAT_EQ(bounds.low.y, -1.0f);
      EXPECT_FLOAT_EQ(bounds.high.y, 1.0f);
      EXPECT_LE(bounds.size().x, 0.6f);
    }
  });
}

TEST(Furniture, StreetlampsShineFromTheirLenses) {
  for_many_designs(streetlamp_styles(), [](const Style& style, const Model& model) {
    ASSERT_EQ(model.lights.size(), style.name == "motorway" ? 2U : 1U);
    for (const Lod& lod : model.lods) {
      for (const LightSource& light : model.lights) {
        const Bounds lens = bounds_where(lod.mesh, [&](const Vertex& vertex) {
          return lod.mesh.materials[vertex.material].lamp == Lamp::street &&
                 vertex.position_m.x * light.position_m.x >= 0.0f;
        });
        EXPECT_LT(glm::distance(lens.center(), light.position_m), 0.2f);
      }
    }
  });
}

TEST(Furniture, WiresHangClearOfLorriesFromTheSameMountsOnEveryPole) {
  for_many_designs(overhead_line_styles(), [](const Style& style, const Model& model) {
    EXPECT_GE(model.mounts_m.size(), 3U);
    EXPECT_TRUE(style.name == "pylon" || model.mounts_m == nth_design(style, 0).mounts_m);
    for (const vec3 mount_m : model.mounts_m) {
      EXPECT_GT(mount_m.z, 5.5f);
      const Bounds near = bounds_where(
          model.lods[0].mesh, [&](const Vertex& vertex) { return glm::distance(vertex.position_m, mount_m) < 0.35f; });
      EXPECT_GE(near.size().x, 0.0f) << "nothing carries the wire at " << mount_m.z << " m";
    }
  });
}

}  // namespace
}  // namespace everstreet
