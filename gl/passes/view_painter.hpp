// Turns a batch of views into their images and object lists.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "gl/passes/developing.hpp"
#include "gl/passes/ray_caster.hpp"
#include "gl/passes/shading.hpp"
#include "gl/passes/shadow_maps.hpp"
#include "gl/plan/batch.hpp"
#include "gl/plan/packed_view.hpp"

namespace everstreet::gl {

/// One view to paint.
struct BatchView {
  View view;
  int sensor = 0;  ///< Its place among the frame's views.
  int frame = 0;   ///< In the store and the look.
  dvec3 origin_m{};
  std::optional<Carrier> carrier;
  const PackedView* packed = nullptr;
  std::size_t first_byte = 0;  ///< Of its outputs, in the packed buffer.
  Weather weather{};
};

/// What a view's lists of draws hold. No pixel depends on it.
enum class DrawnLists {
  unhidden,
  all,
  all_and_still_casters,  ///< For a snapshot. Other frames list those casters on the host alone.
};

class ViewPainter {
 public:
  ViewPainter(const SceneStore& store, const FrameLook& look, const RenderSettings& settings, const Batch& batch);

  /// They have one size, are all plain, all sweeps or all neither, and come in the order of their bytes. The store and
  /// the look must be bound.
  void paint(std::span<const BatchView> batch_views, const Buffer& packed, DrawnLists drawn);

  [[nodiscard]] const DrawLists& lists() const { return lists_; }
  [[nodiscard]] const std::vector<ShaderVariant>& used_shaders() const { return dispatcher_.used(); }

 private:
  /// Those of a size that rays are cast into. They and the caster are made when a lens first needs them.
  const ViewTargets& cast_targets(ivec2 size);
  void bind(const ViewTargets& targets, const Buffer& packed) const;
  [[nodiscard]] ViewUniforms uniforms_of(const BatchView& batch_view, int sample) const;
  [[nodiscard]] Cascades cascades_of(const BatchView& batch_view) const;
  void set_uniforms(int sample, bool is_halved = false);
  void draw_visibility(const ViewTargets& targets, uint pass);
  void draw_shadows();
  void survey(const ViewTargets& targets, bool with_tally);
  void shade_whole(const ViewTargets& targets, const PackedView& layout);
  void shade_halved(const ViewTargets& targets);
  void measure_silhouettes(const ViewTargets& targets);
  void pack_labels(const PackedView& packed);
  void take_sweep(const ViewTargets& targets);
  void pack_albedo(const PackedView& packed);

  const FrameLook& look_;
  QualitySettings quality_;
  Limits limits_;
  int batch_views_at_most_;
  bool with_occlusion_;
  PassReport finished_;
  Dispatcher dispatcher_;
  DrawLists lists_;
  ShadowMaps shadow_maps_;
  Shading shading_;
  Developing developing_;
  std::span<const BatchView> batch_views_;  ///< While they are painted.
  DrawnLists drawn_ = DrawnLists::unhidden;
  std::array<ViewUniforms, max_batch> uniforms_{};
  Buffer view_block_{max_batch * sizeof(ViewUniforms)};
  Buffer look_block_{max_batch * sizeof(LookUniforms)};
  Object linear_sampler_ = make_sampler();
  std::vector<ViewTargets> targets_;
  std::vector<ViewTargets> half_targets_;
  std::deque<ViewTargets> cast_targets_;
  std::optional<RayCaster> caster_;
};

}  // namespace everstreet::gl
