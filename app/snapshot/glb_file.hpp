// Writes a scene as binary glTF. It takes our axes, with z up, and gives glTF's, with y up.
#pragma once

#include <memory>
#include <string>

#include "capture/files/json_text.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet {

class GlbFile {
 public:
  /// Materials are named by the class that labels them.
  GlbFile(std::uint64_t design_seed, const ClassTable& classes);
  ~GlbFile();

  /// Colours go into the vertices, so that an object has a primitive for each picture and finish, not for each colour.
  void add_mesh(const std::string& name, const Mesh& mesh, dvec3 position_m, float yaw_rad, const JsonObject& extras);
  void add_camera(const std::string& name, const View& view);
  void add_sun(vec3 direction, vec3 lux);

  [[nodiscard]] std::string bytes(const JsonObject& extras) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace everstreet
