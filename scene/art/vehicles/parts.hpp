// The parts that motor vehicles have in common.
#pragma once

#include <functional>
#include <string_view>

#include "scene/art/vehicles/coat.hpp"
#include "scene/types/cabin.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

enum class Rims : std::uint8_t { five_spoke, twin_spoke, multi_spoke, dark_spoke, hub_cap, steel, flanged };

inline constexpr std::array rims_names{"five_spoke", "twin_spoke", "multi_spoke", "dark_spoke", "hub_cap", "steel"};

/// The rear wheels of a heavy vehicle are wider, to stand for twin tyres.
struct RunningGear {
  float front_axle_m = 0.0f;
  float rear_axle_m = 0.0f;
  float outer_y_m = 0.0f;  ///< Of the tyres' outer walls.
  float radius_m = 0.0f;
  float front_width_m = 0.22f;
  float rear_width_m = 0.22f;
  float rim_share = 0.7f;  ///< Of the radius.
  Rims rims = Rims::five_spoke;
  std::vector<float> more_axles_m{};  ///< Behind the rear one.
  bool is_steered = true;

  [[nodiscard]] Arch arch(float axle_m) const { return {{axle_m, radius_m}, radius_m * 1.13f}; }
};

/// Where the light of the left-hand lamps leaves the vehicle.
struct LampPlaces {
  vec3 head_m{};
  vec3 tail_m{};
};

struct VehiclePlan {
  RunningGear gear;
  LampPlaces lamps;
  Cabin cabin;
  float dirt = 0.0f;
  float scale = 1.0f;         ///< Of the finished vehicle, so that a small one can be drawn as one of the usual size.
  float upper_deck_m = 0.0f;  ///< If not 0, how far a second deck lies above the first.
};

/// Builds every level of detail from `body`, adds the wheels and the lights, and puts the origin under the middle.
Model assemble_vehicle(const VehiclePlan& plan, const std::function<void(MeshBuilder&, Detail)>& body);

/// Darkens cavities, lays dirt on, and shares equal vertices.
Lod finish_lod(MeshBuilder& mesh, Detail detail, float dirt);

/// Adds the light of a head lamp and of a tail lamp.
void add_lights(Model& model, const LampPlaces& lamps);

/// Whether the parts being added are those of the vehicle's right side.
bool on_right_side(const MeshBuilder& mesh);

/// The amber lens of the side being added.
Material indicator(const MeshBuilder& mesh);

/// A box with soft edges, whose larger faces look along x.
void add_pillow(MeshBuilder& mesh, vec3 center_m, vec3 size_m, Detail detail);

/// A box with a rounded top. `foot_m` is the middle of its underside.
void add_roof_pod(MeshBuilder& mesh, vec3 foot_m, vec3 size_m, Detail detail);

/// A rear-view mirror's housing, with its glass facing back.
void add_mirror(MeshBuilder& mesh, const Material& housing, vec3 center_m, vec3 size_m, Detail detail);

/// A bar of warning lamps across a roof. `foot_m` is the middle of its underside.
void add_light_bar(MeshBuilder& mesh, vec3 foot_m, float width_m, WorldRegion region, Detail detail);

/// A ladder that lies along x. `corner_m` is the front end of its left side.
void add_ladder(MeshBuilder& mesh, vec3 corner_m, vec2 size_m, Detail detail);

}  // namespace everstreet
