// The passes that turn one view of a frame into its images and its object list.
#pragma once

#include <array>
#include <vector>

#include "gl/packed_view.hpp"
#include "gl/passes/draw_lists.hpp"
#include "gl/passes/frame_look.hpp"
#include "gl/passes/quality_settings.hpp"
#include "gl/passes/view_targets.hpp"

namespace everstreet::gl {

class ViewPainter {
 public:
  ViewPainter(const SceneStore& store, const FrameLook& look, const RenderSettings& settings);

  /// Writes into the range that is bound to `binding_packed`. The store and the look must be bound too.
  void paint(const View& view, dvec3 origin_m, const PackedView& packed);

 private:
  void set_uniforms(const View& view, dvec3 origin_m, const PackedView& packed, int sample);
  void finished(std::string_view pass) const;
  void draw_shadows();
  void draw_visibility(const ViewTargets& targets, bool with_tally);
  void measure_silhouettes(const ViewTargets& targets);
  void pack_labels(const PackedView& packed);
  void resolve_materials(const ViewTargets& targets);
  void find_ambient_occlusion(const ViewTargets& targets);
  void light(const ViewTargets& targets);
  void smooth_edges(const ViewTargets& targets);
  void develop(const ViewTargets& targets);

  const FrameLook& look_;
  QualitySettings quality_;
  bool with_occlusion_;
  std::function<void(std::string_view)> after_pass_;
  Programs programs_;
  DrawLists lists_;
  Buffer uniforms_{sizeof(ViewUniforms)};
  std::vector<ViewTargets> targets_;
  Image shadow_maps_;
  std::array<Object, cascade_count> shadow_framebuffers_;
};

}  // namespace everstreet::gl
