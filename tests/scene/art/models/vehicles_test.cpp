// Vehicles: the sizes that lanes are checked for, and meshes that draw cleanly.
#include "scene/art/vehicles/vehicles.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "scene/art/people/people.hpp"
#include "scene/art/vehicles/finishes.hpp"
#include "scene/art/vehicles/motorcycle.hpp"
#include "scene/roads/network/permits.hpp"
#include "scene/types/cabin.hpp"
#include "scene/types/skeleton/cycling.hpp"
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

/// So many designs, of all the styles in turn.
template <class Check>
void for_vehicle_designs(const std::vector<Style>& styles, int count, Check check) {
  ASSERT_FALSE(styles.empty());
  for (int number = 0; number < count; ++number) {
    const Style& style = styles[number % styles.size()];
    SCOPED_TRACE(std::string(style.name) + " " + std::to_string(number));
    check(nth_design(style, number), nth_brief(style, number));
  }
}

template <class Chosen>
Bounds part_where(const Mesh& mesh, Chosen chosen) {
  Bounds bounds;
  for (const Vertex& vertex : mesh.vertices) {
    if (chosen(vertex, mesh.materials[vertex.material])) bounds.hold(vertex.position_m);
  }
  return bounds;
}

/// Inside out, with a negative size, if the mesh has no such lamp.
Bounds lenses_of(const Mesh& mesh, Lamp lamp) {
  return part_where(mesh, [&](const Vertex&, const Material& material) { return material.lamp == lamp; });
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

void expect_fit(const Model& model, const Envelope& envelope) {
  const vec3 reach_m = glm::max(-model.bounds.low, model.bounds.high);
  EXPECT_LE(2.0f * reach_m.x, envelope.length_m);
  EXPECT_LE(2.0f * reach_m.y, envelope.width_m);
  EXPECT_LT(reach_m.z, 4.5f) << "signals hang this low";
  EXPECT_NEAR(model.bounds.center().x, 0.0f, 0.15f);
}

void expect_wheels_on_the_ground(const Model& model) {
  for (std::size_t lod = 0; lod + 1 < model.lods.size(); ++lod) {
    const auto joint_bounds = [&](std::size_t joint) {
      return part_where(model.lods[lod].mesh,
                        [&](const Vertex& vertex, const Material&) { return vertex.joints[0] == joint; });
    };
    EXPECT_GT(joint_bounds(0).low.z, 0.09f);
    for (std::size_t index = 0; index < model.wheels.size(); ++index) {
      const Wheel& wheel = model.wheels[index];
      const Bounds tyre = joint_bounds(1 + index);
      EXPECT_NEAR(tyre.low.z, 0.0f, 1e-4f);
      EXPECT_NEAR(tyre.size().z, 2.0f * wheel.radius_m, 1e-4f);
      EXPECT_LT(glm::distance(tyre.center(), wheel.center_m), 0.05f);
      EXPECT_TRUE(!wheel.steered || wheel.center_m.x > 0.0f);
    }
  }
}

void expect_lamps_in_their_places(const Model& model) {
  for (const Lod& lod : model.lods) {
    const Bounds head = lenses_of(lod.mesh, Lamp::head);
    const Bounds tail = lenses_of(lod.mesh, Lamp::tail);
    EXPECT_GT(std::min(head.size().y, tail.size().y), model.class_id == ClassId::motorcycle ? 0.1f : 1.0f);
    EXPECT_GT(head.low.x, 0.3f);
    EXPECT_LT(tail.low.x, model.bounds.low.x + 0.4f);
  }
  for (const std::size_t lod : {0, 1}) {
    const Bounds left = lenses_of(model.lods[lod].mesh, Lamp::turn_left);
    const Bounds right = lenses_of(model.lods[lod].mesh, Lamp::turn_right);
    EXPECT_GT(std::min(left.size().x, right.size().x), 0.6f * model.bounds.size().x);
    EXPECT_GT(left.low.y, 0.0f);
    EXPECT_LT(right.high.y, 0.0f);
  }
}

TEST(Vehicles, FitTheirLanesStandOnTheirWheelsAndShowEachLampInItsPlace) {
  for_vehicle_designs(vehicle_styles(), 1000, [](const Model& model, const Brief&) {
    const bool is_short =
        (model.class_id == ClassId::car && model.style != "car_with_trailer") || model.class_id == ClassId::motorcycle;
    expect_fit(model, is_short ? car_envelope : long_envelope);
    expect_wheels_on_the_ground(model);
    expect_lamps_in_their_places(model);
    const vec3 size_m = model.lods[0].mesh.bounds().size();
    for (const Lod& lod : model.lods) {
      // Each end may move by the stated error.
      EXPECT_NEAR(lod.mesh.bounds().size().z, size_m.z, 2.0f * lod.error_m);
      EXPECT_NEAR(lod.mesh.bounds().size().x, size_m.x, 2.0f * lod.error_m);
    }
    EXPECT_LE(model.lods.front().mesh.triangle_count(), 7000U);
    EXPECT_LE(model.lods.back().mesh.triangle_count(), 110U);
  });
}

TEST(Vehicles, CannotBeSeenIntoFromAnySideOrFromAbove) {
  for_vehicle_designs(vehicle_styles(), 42, [](const Model& model, const Brief&) {
    for (int ray = 0; ray < 60 && model.class_id != ClassId::motorcycle; ++ray) {
      // A point inside the body, over the front axle or (but for a truck) anywhere between the first two axles.
      Random random(1, "sight line", ray);
      const Wheel& front = model.wheels[0];
      const float back = model.class_id == ClassId::truck ? 0.0f : random.uniform();
      const vec3 inside_m{glm::mix(front.center_m.x, model.wheels[2].center_m.x, back), random.uniform(-0.3f, 0.3f),
                          (model.class_id == ClassId::train ? 3.0f : 1.8f) * front.radius_m};
      const vec3 outwards = glm::normalize(vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(0, 0.6f)});
      for (const Lod& lod : model.lods) {
        ASSERT_LT(first_front_face_m(lod.mesh, inside_m + 20.0f * outwards, -outwards).value_or(1e30f), 20.0f)
            << "ray " << ray;
      }
    }
  });
}

TEST(Vehicles, SeatTheirDriverAwayFromTheKerbAndHaveYellowRearPlatesInBritain) {
  for_vehicle_designs(vehicle_styles(), 126, [](const Model& model, const Brief& brief) {
    if (model.class_id == ClassId::motorcycle) return;
    const Mesh& mesh = model.lods[0].mesh;
    const auto pane = std::ranges::find(mesh.vertices, Finish::window,
                                        [&](const Vertex& vertex) { return mesh.materials[vertex.material].finish; });
    ASSERT_NE(pane, mesh.vertices.end());
    const float driver_y_m = std::round(pane->uv.y / Cabin::step_code_m) * Cabin::step_m;
    EXPECT_GT(keeps_left(brief.locality.region) ? -driver_y_m : driver_y_m, 0.25f);
    if (model.class_id == ClassId::train || brief.locality.region != WorldRegion::britain) return;
    const Bounds yellow =
        part_where(mesh, [](const Vertex&, const Material& material) { return material.albedo == srgb(0xe0c038); });
    EXPECT_GT(yellow.size().y, 0.3f);
    EXPECT_LT(yellow.low.x, model.bounds.low.x + 0.35f);
    EXPECT_LT(yellow.high.x, 0.5f);
  });
}

/// From a point to the nearest vertex of a rider's joint, while it moves.
float gap_to_joint_m(const Model& rider, Joint joint, vec3 point_m) {
  float least_m = 1e30f;
  for (const Vertex& vertex : rider.lods[0].mesh.vertices) {
    if (vertex.joints[vertex.second_weight > 0.5f ? 1 : 0] != static_cast<int>(joint)) continue;
    const vec3 posed_m = skinned_position(rider.clips[static_cast<int>(ClipId::move)], 0, vertex);
    least_m = std::min(least_m, glm::distance(posed_m, point_m));
  }
  return least_m;
}

TEST(Motorcycles, HaveTheirGripsInTheirRidersHands) {
  const std::vector<Style> riders = rider_styles();
  std::vector<Style> styles = vehicle_styles();
  std::erase_if(styles, [](const Style& style) { return style.class_id != ClassId::motorcycle; });
  for_vehicle_designs(styles, 24, [&](const Model& model, const Brief& brief) {
    const auto style = std::ranges::find(riders, rider_style_for(model.style), &Style::name);
    ASSERT_NE(style, riders.end());
    // The grips are the only rubber on the body.
    const Bounds grip = part_where(model.lods[0].mesh, [](const Vertex& vertex, const Material& material) {
      return vertex.joints[0] == 0 && vertex.position_m.y > 0.0f && material == finishes::rubber;
    });
    EXPECT_LT(gap_to_joint_m(build_design(*style, brief), Joint::left_wrist, grip.center()), 0.05f);
  });
}

TEST(Bicycles, FitACycleLane) {
  for_vehicle_designs(bicycle_styles(), 1000, [](const Model& model, const Brief&) {
    expect_fit(model, bicycle_envelope);
    EXPECT_NEAR(model.lods[0].mesh.bounds().low.z, 0.0f, 0.005f);
  });
}

}  // namespace
}  // namespace everstreet
