// The measurements from which a truck is built: a cab, a ladder frame, and one of several bodies.
#pragma once

#include "scene/art/vehicles/parts.hpp"

namespace everstreet {

enum class TruckBody : std::uint8_t { box, curtains, container, tipper, flatbed, refuse, tank, mixer, fire };

struct Truck {
  Coat coat;  ///< Its paint is the cab's.
  TruckBody body = TruckBody::box;
  Material body_paint;
  float length_m = 0.0f;
  float half_width_m = 0.0f;  ///< Of the load body; the cab is a little narrower.
  float wheelbase_m = 0.0f;
  float wheel_radius_m = 0.0f;
  float bonnet_m = 0.0f;  ///< 0 for a cab over the engine.
  float cab_m = 0.0f;
  float cab_height_m = 0.0f;
  float rake_m = 0.0f;
  float body_height_m = 0.0f;  ///< Above the deck.
  int grille_bars = 3;
  bool has_tandem = false;
  bool is_articulated = false;  ///< Its body is a semi-trailer's, which stays in line with the tractor.
  bool has_deflector = false;
  bool has_shutter = false;
  float scale = 1.0f;
  std::uint64_t load_key = 0;

  [[nodiscard]] float nose_m() const { return 0.5f * length_m; }
  [[nodiscard]] float tail_m() const { return -0.5f * length_m + 0.05f; }
  [[nodiscard]] float cab_front_m() const { return nose_m() - bonnet_m; }
  [[nodiscard]] float cab_back_m() const { return cab_front_m() - cab_m; }
  [[nodiscard]] float load_front_m() const { return cab_back_m() - (is_articulated ? 0.55f : 0.12f); }
  [[nodiscard]] float load_m() const { return load_front_m() - tail_m(); }
  [[nodiscard]] float cab_half_m() const { return half_width_m - 0.08f; }
  [[nodiscard]] float frame_m() const { return 2.0f * wheel_radius_m + 0.17f; }
  [[nodiscard]] float deck_m() const { return frame_m() + (is_articulated ? 0.2f : 0.0f); }
  [[nodiscard]] float roof_m() const { return deck_m() + body_height_m; }
};

Truck sample_truck(const Ranges& ranges);
Model build_truck(const Truck& truck);

/// Each adds a whole body, both sides of it.
void add_closed_body(MeshBuilder& mesh, const Truck& truck, Detail detail);
void add_tipper_body(MeshBuilder& mesh, const Truck& truck, Detail detail);
void add_flatbed_body(MeshBuilder& mesh, const Truck& truck, Detail detail);
void add_refuse_body(MeshBuilder& mesh, const Truck& truck, Detail detail);
void add_tank_body(MeshBuilder& mesh, const Truck& truck, Detail detail);
void add_mixer_body(MeshBuilder& mesh, const Truck& truck, Detail detail);
void add_fire_body(MeshBuilder& mesh, const Truck& truck, Detail detail);

/// Slanting red and yellow stripes that face back, from their inner lower corner.
void add_hazard_board(MeshBuilder& mesh, vec3 corner_m);

}  // namespace everstreet
