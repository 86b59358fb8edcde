// Turns one view of a frame into its images and its object list.
#pragma once

#include <vector>

#include "gl/packed_view.hpp"
#include "gl/passes/developing.hpp"
#include "gl/passes/shading.hpp"

namespace everstreet::gl {

class ViewPainter {
 public:
  ViewPainter(const SceneStore& store, const FrameLook& look, const RenderSettings& settings);

  /// Writes into the range that is bound to `binding_packed`. The store and the look must be bound too.
  void paint(const FrameScene& scene, const View& view, const PackedView& packed);

  [[nodiscard]] const DrawLists& lists() const { return lists_; }

 private:
  void set_uniforms(const FrameScene& scene, const View& view, const PackedView& packed, int sample,
                    bool is_halved = false);
  void draw_visibility(const ViewTargets& targets);
  void survey(const ViewTargets& targets, bool with_tally);
  void shade_whole(const FrameScene& scene, const View& view, const PackedView& packed, const ViewTargets& targets);
  void shade_halved(const FrameScene& scene, const View& view, const PackedView& packed, const ViewTargets& targets);
  void measure_silhouettes(const ViewTargets& targets);
  void pack_labels(const PackedView& packed);
  void pack_albedo(const PackedView& packed);

  const FrameLook& look_;
  QualitySettings quality_;
  bool with_occlusion_;
  PassReport finished_;
  Programs programs_;
  DrawLists lists_;
  Shading shading_;
  Developing developing_;
  Buffer uniforms_{sizeof(ViewUniforms)};
  std::vector<ViewTargets> targets_;
  std::vector<ViewTargets> half_targets_;
};

}  // namespace everstreet::gl
