// The skull, and the covers that hair and hats are made of. The head's own frame has its origin at the height of the
// chin, under the ears.
#pragma once

#include "scene/art/people/parts.hpp"

namespace everstreet::people {

inline constexpr float crown_m = reference_body::head_height_m;
inline constexpr Binding on_head{Joint::head, Joint::head};

/// The height of an edge, given the angle from the front to either side in degrees.
using Edge = std::function<float(float angle_deg)>;

const Profile& skull();

inline float from_front_deg(float around) { return 360.0f * (0.5f - std::fabs(around - 0.5f)); }

/// A point of the skull, pushed out from its centre.
vec3 over_skull(float z_m, float angle_rad, float lift_m);

/// The same with the figure's own jaw.
vec3 over_face(const Figure& figure, float z_m, float angle_rad, float lift_m);

/// A cover from an edge up to the crown, thin at the edge and `depth_m` thick above it.
void add_shell(Tailor& tailor, const Material& material, const Edge& edge, float edge_depth_m, float depth_m,
               float unruliness);

}  // namespace everstreet::people
