// Scenes of known geometry for the renderer's tests. The camera stands over the origin and looks along +x.
#pragma once

#include <vector>

#include "gl/driver/context.hpp"
#include "gl/renderer.hpp"

namespace everstreet::gl {

/// The studio's catalogue.
enum Prop : uint {
  car_block,    ///< 4 x 2 x 1.5 m.
  wall_block,   ///< A building of 1 x 1 x 1 m.
  fence_block,  ///< The same, of a class without instances.
  cart,         ///< A body of 4 x 2 m from 1 to 2 m up, and one square steered wheel of 1 m at x = 2.5.
  signaller,    ///< A person 2 m tall. Its `move` clip swings an arm of 1 m from hanging, at phase 0, to level at 0.5.
                ///< Its landmarks are in its head, 1.8 m up, but for 1 on its face and 2 in its hand.
  half_card,    ///< A tree: an upright cutout of 2 x 2 m across the y axis, whose lower half is solid.
  two_lods,     ///< A truck that is 2 m tall, or 1 m in a LOD whose error is 0.25 m.
  red_signal,   ///< A cube of 1 m that is one red signal lamp.
  lamp_post,    ///< A streetlamp with one light 5 m up.
  lit_car,      ///< A car block that is all headlamp, and shines ahead.
  windows,      ///< A building: 32 windows that fill 12 x 6 m and face along +x.
};

inline constexpr double camera_height_m = 1.5;
inline constexpr Lens studio_lens{160, 120, 100.0, 100.0, 79.5, 59.5};

PoseRecord placed(Prop prop, std::uint64_t id, vec3 position_m, vec3 scale = vec3(1.0f), float yaw_rad = 0.0f);

/// A level square of 800 m.
Chunk ground_chunk(const Material& material = {.albedo = vec3(0.2f), .label = ClassId::road});

/// `attitude_deg` is yaw, pitch and roll.
View studio_view(const Lens& lens = studio_lens, dvec3 position_m = {0, 0, camera_height_m}, dvec3 attitude_deg = {});

struct Picture {
  Picture() = default;
  Picture(Picture&&) = default;
  Picture& operator=(Picture&&) = default;

  std::vector<std::byte> bytes;
  std::vector<ViewCapture> views;  ///< They point into the bytes.
  std::vector<SweepCapture> sweeps;

  const ViewCapture* operator->() const { return views.data(); }
};

/// Everything but colour, whose shaders take longest to build.
RenderSettings label_settings();
RenderSettings color_settings(Quality quality = Quality::fast);

class Studio {
 public:
  explicit Studio(const RenderSettings& settings = label_settings());

  ~Studio() { context_.make_current(); }

  void make_current() const { context_.make_current(); }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  Picture shoot(const std::vector<PoseRecord>& agents = {});

  FrameScene scene;  ///< Starts with the ground and one view.

 private:
  Context context_;
  Catalogue catalogue_;
  Renderer renderer_;
};

template <class Sample>
std::vector<Sample> copied(const BorrowedImage<Sample>& image) {
  return {image.begin(), image.end()};
}

}  // namespace everstreet::gl
