// Where things lie across a street, in metres from its centre line. Both halves are alike; traffic keeps right.
#pragma once

namespace everstreet::cross_section {

inline constexpr float lane_center_m = 1.95f;
inline constexpr float lane_edge_m = 3.65f;
inline constexpr float cycle_center_m = 4.35f;
inline constexpr float cycle_edge_m = 4.9f;
inline constexpr float parking_center_m = 5.95f;
inline constexpr float kerb_m = 7.0f;
inline constexpr float sidewalk_edge_m = 11.2f;
inline constexpr float tile_edge_m = 24.0f;

inline constexpr float kerb_height_m = 0.14f;

}  // namespace everstreet::cross_section
