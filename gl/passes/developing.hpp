// The passes from radiance to the stored colour image: anti-aliasing, what falls, the lens and the sensor.
#pragma once

#include "gl/passes/commands.hpp"
#include "gl/passes/flawed_camera.hpp"
#include "gl/passes/frame_look.hpp"
#include "gl/passes/view_targets.hpp"
#include "gl/plan/render_settings.hpp"

namespace everstreet::gl {

class Developing {
 public:
  Developing(const Effects& effects, Dispatcher& dispatcher, const RenderSettings& settings);

  /// Before any pass of a batch, for each of its views.
  void describe(int index, const View& view, const CameraFlaws& flaws, const LookUniforms& look);
  /// Puts the bonnet into the visibility buffer, once all else is drawn.
  void mark_bonnet(const ViewTargets& targets);

  /// Smooths the edges of one colour sample's picture, and takes it into the mean.
  void add_sample(const ViewTargets& targets);
  /// Writes the colour image into the packed buffer.
  void develop(const ViewTargets& targets, bool is_enlarged);

  /// In place of add_sample, for a picture that was shaded at half size.
  void enlarge(const ViewTargets& half, const ViewTargets& whole);

  /// On the targets that were shaded, before develop().
  void find_glare(const ViewTargets& targets);

 private:
  /// Whether nothing comes between smoothing the edges and developing, so that one pass does both.
  [[nodiscard]] bool develops_at_once() const;
  void blur_lamps(const ViewTargets& targets);
  void draw_precipitation(const ViewTargets& targets);

  const Effects& effects_;
  Dispatcher& dispatcher_;
  bool accumulates_;
  PassReport finished_;
  FlawedCamera flawed_;
  Buffer sensor_block_{max_batch * sizeof(SensorUniforms)};
  Object no_attributes_ = make_vertex_array();
};

}  // namespace everstreet::gl
