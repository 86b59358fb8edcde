// Visibility for a lens that is not plain. No rasteriser can follow its curves, so compute shaders sort the triangles
// into cells of the image, and cast each pixel's own ray at those of its cell.
#pragma once

#include <deque>
#include <span>

#include "gl/passes/draw_lists.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

class RayCaster {
 public:
  RayCaster(const SceneStore& store, Dispatcher& dispatcher, const Limits& limits, int views);

  /// Takes a view as one of the batch, before `aim`.
  void set_view(std::size_t index, const View& view, const Weather& weather);
  /// Binds the rays of these cameras, which are also those of the view block, and finds them if they have changed.
  void aim(std::span<const ViewUniforms> views, int layers);
  /// In place of drawing one of the camera's passes: `pass_camera`, which clears the targets, `pass_small` or
  /// `pass_silhouettes`.
  void cast(const ViewTargets& targets, uint pass);
  /// Turns what a lidar's rays have met, and its albedo, into its returns.
  void find_returns(const ViewTargets& targets) const;
  /// Once their objects are listed.
  void pack_returns(const ViewTargets& targets) const;

 private:
  /// All that a view's rays depend on.
  using RayKey = std::array<vec4, 3>;

  /// For one size of view, with a layer for each view of a batch.
  struct RayTable {
    RayTable(ivec2 size, int layer_count);

    int layers;
    uint bound_count = 0;  ///< For each view.
    DeviceImage rays;
    Buffer bounds;
    DeviceImage bound_texels;
    Buffer cells;
    std::array<RayKey, max_batch> keys{};
  };

  void find_rays(const RayTable& table) const;
  void bin(uint pass) const;
  /// With enough invocations for so many jobs, where a CPU's take `turns` of them each.
  void run(std::size_t jobs, uint turns) const;

  const SceneStore& store_;
  Dispatcher& dispatcher_;
  uint capacity_;
  Buffer queues_;
  DeviceImage queue_texels_;
  Buffer links_;
  DeviceImage link_texels_;
  DeviceImage index_texels_;
  Buffer block_{max_batch * sizeof(LensUniforms)};
  std::array<LensUniforms, max_batch> uniforms_{};
  std::array<Lens, max_batch> lenses_{};  ///< Those that the uniforms describe.
  std::string_view sweep_define_;
  std::deque<RayTable> tables_;
  const RayTable* table_ = nullptr;  ///< The bound one.
};

}  // namespace everstreet::gl
