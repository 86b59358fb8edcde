// A naked body as stacks of level cross-sections, and the means to cover it. Lengths are those of the reference body:
// a finished mesh is scaled to the figure's stature. Angles run round the body from the front (0) towards the left.
#pragma once

#include <functional>

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/art/people/figure.hpp"

namespace everstreet::people {

/// A rounded outline at one height.
struct Section {
  float z_m = 0.0f;
  float front_m = 0.0f;
  float back_m = 0.0f;
  float half_width_m = 0.0f;
  int last_lod = 0;  ///< The coarsest level of detail that has a ring here.
  vec2 center_m{};

  /// `squareness` is 0 for an ellipse and about 1 for a box with round corners.
  [[nodiscard]] vec3 point_m(float angle_rad, float squareness = 0.0f) const;
  [[nodiscard]] Section grown(float ease_m) const;
};

/// Sections from the bottom up.
struct Profile {
  std::vector<Section> sections;

  [[nodiscard]] Section at(float z_m) const;
  /// The heights of the rings from `low_m` to `high_m`, both included.
  [[nodiscard]] std::vector<float> rings(float low_m, float high_m, int lod) const;
};

/// Joints are named for the left side.
struct Binding {
  Joint first = Joint::pelvis;
  Joint second = Joint::pelvis;
  float second_weight = 0.0f;
};

struct SkinPoint {
  vec3 position_m{};
  Binding binding{};
  float shade = 1.0f;
  vec2 uv{};  ///< Used only with a texture.
};

struct Body {
  explicit Body(const Figure& figure);

  /// Whatever lies at this point of the trunk, or hangs from it, moves like this.
  [[nodiscard]] static Binding trunk_binding(vec3 position_m);
  [[nodiscard]] static Binding arm_binding(float z_m);
  [[nodiscard]] static Binding leg_binding(vec3 position_m);

  PerJoint<vec3> joints_m;
  Profile trunk;  ///< From below the knees, for what hangs from the hips, to the top of the neck.
  Profile arm;    ///< The left one.
  Profile leg;
};

inline constexpr float trunk_squareness = 0.42f;

/// Builds one level of detail, from 0 to 2, of one figure.
class Tailor {
 public:
  /// Takes a ring's height, or any other rising number, and how far round the ring the point is, from 0 to 1.
  using Shape = std::function<SkinPoint(float level, float around)>;

  Tailor(const Figure& dressed, const Body& naked, int level_of_detail)
      : figure(dressed), body(naked), lod(level_of_detail) {}

  template <class T>
  [[nodiscard]] T by_lod(T near, T middle, T far) const {
    return std::array<T, 3>{near, middle, far}[lod];
  }

  /// A skin of whole rings.
  void tube(const Material& material, const std::vector<float>& levels, int sides, const Shape& shape);
  /// A skin with two free edges, at `around` 0 and 1.
  void sheet(const Material& material, const std::vector<float>& levels, int spans, const Shape& shape);
  /// Shuts the lower end of a tube with a dark face.
  void shut(const Material& material, float level, int sides, const Shape& shape);

  /// Runs `parts` for the left side, and again mirrored and bound to the right side's joints.
  void both_sides(const std::function<void(BodySide)>& parts);
  /// For rigid parts made with `kit`.
  MeshBuilder& rigid(const Material& material, Joint joint);

  const Figure& figure;
  const Body& body;
  const int lod;
  MeshBuilder kit;

 private:
  void skin(const Material& material, const std::vector<float>& levels, int spans, bool closed, const Shape& shape);

  BodySide side_ = BodySide::left;
};

/// 0 before `from`, 1 after `to` and smooth between, whichever is greater.
inline float ramp(float from, float to, float x) {
  const float t = math::clamp((x - from) / (to - from), 0.0f, 1.0f);
  return t * t * (3.0f - 2.0f * t);
}

/// 1 at `center`, falling smoothly to 0 at `radius` from it.
inline float bump(float center, float radius, float x) { return ramp(radius, 0.0f, std::fabs(x - center)); }

/// Smooth noise from -1 to 1, with features a unit apart.
float wobble(vec2 point);

}  // namespace everstreet::people
