// What a view draws, decided on the device: culling, posing and the indirect commands, and the lists of compute jobs.
#pragma once

#include "gl/renderer.hpp"
#include "gl/shaders.hpp"
#include "gl/store/scene_store.hpp"

namespace everstreet::gl {

class DrawLists {
 public:
  DrawLists(const SceneStore& store, const RenderSettings& settings, Programs& programs);

  void bind() const;
  /// Fills in the uniforms' counts and capacities.
  void describe(ViewUniforms& uniforms) const;

  /// Culls, picks LODs, poses and writes the commands of every pass.
  void build() const;
  /// Draws one pass into the bound framebuffer. `kind` is a define of the raster shaders.
  void draw(uint pass, std::string_view kind) const;

  /// Runs the current program once for each job of a list.
  void dispatch_jobs(uint list) const;
  void clear_tile_jobs() const;

  /// Those of the camera and of each cascade. It waits for the device.
  [[nodiscard]] std::vector<std::vector<DrawCommand>> read_commands() const;

 private:
  const SceneStore& store_;
  Programs& programs_;
  Limits limits_;
  bool with_occlusion_;
  bool with_flow_;
  uint pose_capacity_;
  uint instance_capacity_;
  uint job_capacity_ = 0;
  Buffer instances_;
  Image instance_texels_;
  Buffer instance_numbers_;
  Buffer tallies_;
  Buffer choices_;
  Buffer commands_;
  Buffer motions_;
  Image motion_texels_;
  Buffer counters_{sizeof(Counters)};
  Buffer jobs_;
  Buffer silhouettes_;
  Object vertex_array_ = make_vertex_array();
};

}  // namespace everstreet::gl
