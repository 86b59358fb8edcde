#include "capture/image/sweep_pictures.hpp"

#include <glm/matrix.hpp>

namespace everstreet {
namespace {

Mark return_mark(dvec2 pixel, std::uint32_t label, const ClassTable& classes) {
  const auto id = static_cast<ClassId>(label & 0xffU);
  const ivec2 at(glm::floor(glm::clamp(pixel + 0.5, -1.0, 1e5)));
  return {at.x, at.y, 1, 1, id == ClassId::unlabelled ? Rgb{255, 255, 255} : classes[id].color};
}

}  // namespace

RgbImage sweep_from_above(const SweepCapture& sweep, const ClassTable& classes, ivec2 size, double across_m) {
  RgbImage picture(size.x, size.y, Rgb{0, 0, 0});
  // From the lowest beam up, so that what is higher lies on top.
  for (std::size_t index = sweep.points.size(); index-- > 0;) {
    const dvec2 place_m(sweep.points[index].x, -sweep.points[index].y);
    const Mark mark = return_mark(0.5 * dvec2(size - 1) + place_m * (size.x / across_m), sweep.labels[index], classes);
    picture.set(mark.left, mark.top, mark.color);
  }
  return picture;
}

void add_sweep_marks(std::vector<Mark>& marks, const View& camera, const SweepCapture& sweep, const View& lidar,
                     dvec3 velocity_mps, const ClassTable& classes) {
  const dmat4 to_camera = glm::inverse(camera.world_from_camera);
  const dmat4 pose = world_from_lidar(lidar.world_from_camera);
  for (std::size_t index = 0; index < sweep.points.size(); ++index) {
    const dvec3 point_m(to_camera * dvec4(return_in_world_m(sweep, index, pose, velocity_mps), 1.0));
    if (takes_in(camera.lens, point_m))
      marks.push_back(return_mark(pixel_of(camera.lens, point_m), sweep.labels[index], classes));
  }
}

}  // namespace everstreet
