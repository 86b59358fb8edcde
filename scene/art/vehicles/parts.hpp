// The parts that cars, trucks and buses have in common.
#pragma once

#include <functional>
#include <string_view>

#include "scene/art/vehicles/hull.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

enum class Rims : std::uint8_t { five_spoke, twin_spoke, multi_spoke, dark_spoke, hub_cap, steel };

/// Two axles. The rear wheels of a heavy vehicle are wider, to stand for twin tyres.
struct RunningGear {
  float front_axle_m = 0.0f;
  float rear_axle_m = 0.0f;
  float outer_y_m = 0.0f;  ///< Of the tyres' outer walls.
  float radius_m = 0.0f;
  float front_width_m = 0.22f;
  float rear_width_m = 0.22f;
  float rim_share = 0.7f;  ///< Of the radius.
  Rims rims = Rims::five_spoke;

  [[nodiscard]] Arch arch(float axle_m) const { return {{axle_m, radius_m}, radius_m * 1.13f}; }
};

/// Where the light of the left-hand lamps leaves the vehicle.
struct LampPlaces {
  vec3 head_m{};
  vec3 tail_m{};
};

/// Builds every level of detail from `body`, and adds the wheels and the lights.
Model assemble_vehicle(const RunningGear& gear, const LampPlaces& lamps,
                       const std::function<void(MeshBuilder&, Detail)>& body);

/// Whether the parts being added are those of the vehicle's right side.
bool on_right_side(const MeshBuilder& mesh);

/// The amber lens of the side being added.
Material indicator(const MeshBuilder& mesh);

/// A box with soft edges, whose larger faces look along x.
void add_pillow(MeshBuilder& mesh, vec3 center_m, vec3 size_m, Detail detail);

/// A rear-view mirror's housing, with its glass facing back.
void add_mirror(MeshBuilder& mesh, const Material& housing, vec3 center_m, vec3 size_m, Detail detail);

/// A line of text on an upright plane, facing `yaw_deg` from +x.
void add_inscription(MeshBuilder& mesh, const Material& ink, std::string_view text, vec3 center_m, float yaw_deg,
                     vec2 size_m);

/// A number plate on the centre line, facing forwards if `center_m.x` is positive. `serial` picks its text.
void add_plate(MeshBuilder& mesh, vec3 center_m, int serial, Detail detail);

}  // namespace everstreet
