// The passes from the visibility buffer to radiance: lamps, materials, light and reflections.
#pragma once

#include "gl/passes/commands.hpp"
#include "gl/passes/draw_lists.hpp"
#include "gl/passes/frame_look.hpp"
#include "gl/passes/view_targets.hpp"
#include "gl/plan/quality_settings.hpp"

namespace everstreet::gl {

class Shading {
 public:
  Shading(const Effects& effects, const DrawLists& lists, Dispatcher& dispatcher, const RenderSettings& settings,
          int views);

  void bind() const;

  /// Before the view's object list is written, whose header tells if there were too many.
  void gather_lamps();
  /// Once for each batch.
  void prepare_sky();

  /// For each colour sample. It leaves its picture in the lit image.
  void light(const ViewTargets& targets, bool with_albedo);
  /// Where no lighting finds it along the way.
  void find_albedo(const ViewTargets& targets);

 private:
  void find_ambient_occlusion(const ViewTargets& targets);
  void add_reflections(const ViewTargets& targets);

  const Effects& effects_;
  const DrawLists& lists_;
  Dispatcher& dispatcher_;
  QualitySettings quality_;
  PassReport finished_;
  DeviceImage whole_sky_;
  Buffer lamps_;
  DeviceImage lamp_texels_;
};

}  // namespace everstreet::gl
