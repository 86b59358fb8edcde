// What a batch's views draw, decided on the device: culling, posing, the indirect commands and the lists of compute
// jobs.
#pragma once

#include <span>

#include "gl/passes/commands.hpp"
#include "gl/passes/view_targets.hpp"
#include "gl/plan/render_settings.hpp"
#include "gl/store/scene_store.hpp"

namespace everstreet::gl {

/// The inputs of shaders/geometry/raster.vert. A command's base instance picks one of `instances` and of `numbers`,
/// which a pass that draws only depth does without.
Object make_raster_array(const SceneStore& store, const Buffer& instances, const Buffer* numbers = nullptr);

class DrawLists {
 public:
  DrawLists(const SceneStore& store, const RenderSettings& settings, Dispatcher& dispatcher, int views);

  void bind() const;
  /// Binds again what draw() needs, after other commands have been drawn.
  void bind_draws() const;
  /// Fills in the uniforms' counts and capacities, by their frame and size.
  void describe(ViewUniforms& uniforms) const;

  /// Culls by frustum and size, picks LODs, and poses and lists what `pass_camera` draws.
  void build(std::span<const ViewUniforms> views);
  /// Once that pass is drawn, takes what it hides out of the others, and poses and lists what is left.
  void build_rest(const ViewTargets& targets, bool culls_hidden) const;
  /// Draws one pass of one view into the bound framebuffer. `kind` is a define of the raster shaders.
  void draw(uint view, uint pass, std::string_view kind, const mat4& clip_from_position) const;
  void use_raster(std::string_view kind, bool two_sided, const mat4& clip_from_position) const;

  /// Runs the current program once for each job of a list.
  void dispatch_jobs(uint list) const;
  void clear_tile_jobs() const;

  /// Those of the first view's camera and of each cascade. It waits for the device.
  [[nodiscard]] std::vector<std::vector<DrawCommand>> read_commands() const;
  [[nodiscard]] const SceneStore& store() const { return store_; }

 private:
  void pose(uint list) const;
  void compact(uint first_pass, uint passes) const;
  [[nodiscard]] Counters empty_counters() const;

  const SceneStore& store_;
  Dispatcher& dispatcher_;
  Limits limits_;
  bool with_occlusion_;
  bool with_flow_;
  uint instance_capacity_;  ///< For each view.
  std::size_t batch_capacity_;
  uint job_capacity_ = 0;
  uint most_instances_ = 0;  ///< In a view of the present batch.
  Buffer instances_;
  DeviceImage instance_texels_;
  Buffer instance_numbers_;
  Buffer boxes_;
  Buffer tallies_;
  DeviceImage tally_texels_;
  Buffer choices_;
  Buffer commands_;
  Buffer motions_;
  DeviceImage motion_texels_;
  Buffer counters_{max_batch * sizeof(Counters)};
  Buffer jobs_;
  Buffer silhouettes_;
  Object vertex_array_;
};

}  // namespace everstreet::gl
