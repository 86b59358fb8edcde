// The few OpenGL commands with which every pass begins or ends.
#pragma once

#include <functional>
#include <string_view>

#include "gl/driver/shaders.hpp"
#include "gl/plan/layout.hpp"

namespace everstreet::gl {

constexpr uint groups_for(uint items, uint group_size) { return (items + group_size - 1) / group_size; }

/// Runs the current program for each view of the batch.
class Dispatcher : public Programs {
 public:
  using Programs::Programs;

  void set_views(uint views) { views_ = views; }
  [[nodiscard]] uint views() const { return views_; }

  void run(uint groups) const { glDispatchCompute(groups, 1, views_); }
  /// In work groups of `grid_columns` places in a row.
  void run_grid(ivec2 size) const { glDispatchCompute(groups_for(size.x, grid_columns), size.y, views_); }
  /// For the shaders that include packing.glsl.
  void run_quads(ivec2 size) const;
  /// A raster program draws one view at a time.
  void aim_raster(uint view) const;

 private:
  uint views_ = 1;
};

void begin_raster(const Object& framebuffer, ivec2 size);
void clear_depth(const Object& framebuffer);

/// Tells a profiler, if there is one, that a pass is over.
struct PassReport {
  std::function<void(std::string_view)> listener;

  void operator()(std::string_view pass) const {
    if (!listener) return;
    Fence().wait();
    listener(pass);
  }
};

}  // namespace everstreet::gl
