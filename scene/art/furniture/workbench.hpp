// A mesh builder that knows its level of detail, and the materials that street furniture shares.
#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

class Workbench : public MeshBuilder {
 public:
  explicit Workbench(int lod) : lod_(lod) {}

  /// As MeshBuilder::paint, but lets the parts below follow it.
  Workbench& paint(const Material& material) {
    MeshBuilder::paint(material);
    return *this;
  }

  [[nodiscard]] bool fine() const { return lod_ == 0; }
  [[nodiscard]] bool far() const { return lod_ == 2; }
  /// How many sides a round part has here, if it has `finest` close up.
  [[nodiscard]] int sides(int finest) const;
  /// The distance that keeps flat layers apart.
  [[nodiscard]] float layer_m() const { return far() ? 0.02f : (fine() ? 0.003f : 0.006f); }

  /// A lathe that, further away, keeps only the points of its outline that show.
  void spindle(std::initializer_list<vec2> outline_m, int finest_sides);
  void pipe(std::initializer_list<vec3> path_m, float radius_m);

  /// Flat shapes that face +x, given in y and z; corners run anticlockwise.
  void patch(float x_m, std::initializer_list<vec2> corners_m);
  void rectangle(float x_m, vec2 low_m, vec2 high_m);
  void disc(vec3 center_m, float radius_m, int finest_sides);
  void line(float x_m, std::initializer_list<vec2> path_m, float width_m);
  /// Left out far away.
  void label(std::string_view text, vec3 center_m, vec2 size_m);

  /// Runs `parts` turned about z, so that what faces +x faces that way.
  template <class Parts>
  void facing(float yaw_deg, Parts parts) {
    within(turned({0, 0, 1}, yaw_deg), parts);
  }

 private:
  int lod_;
};

/// Runs a recipe at three levels of detail, keeping those that save triangles. What is `standing` is dirty at its foot.
Model make_furniture(const std::function<void(Workbench&)>& recipe, bool standing = true);

Material enamel(std::uint32_t color);

namespace stock {
inline const Material galvanised{
    .albedo = {0.36f, 0.38f, 0.39f}, .roughness = 0.55f, .metallic = 0.5f, .surface = Surface::worn_metal};
inline const Material stainless{.albedo = vec3(0.6f), .roughness = 0.32f, .metallic = 0.9f};
inline const Material iron{.albedo = {0.025f, 0.027f, 0.03f}, .roughness = 0.5f};
inline const Material hollow{.albedo = vec3(0.02f), .roughness = 1.0f};
inline const Material concrete{.albedo = {0.38f, 0.37f, 0.34f}, .roughness = 0.9f, .surface = Surface::concrete};
inline const Material timber{.albedo = {0.24f, 0.13f, 0.06f}, .roughness = 0.7f, .surface = Surface::wood};
}  // namespace stock

}  // namespace everstreet
