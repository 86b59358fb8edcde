#include "capture/export/stereo_pair.hpp"

#include <cmath>

#include "capture/dataset/stored_view.hpp"

namespace everstreet {

std::optional<RightCamera> find_right_camera(const Dataset& dataset, ViewAddress address, const View& left) {
  for (const CameraContents& camera : dataset.split_of(address).cameras) {
    if (!left.lens.is_plain() || camera.width != left.lens.width || camera.height != left.lens.height) continue;
    address.camera = camera.name;
    const View other = dataset.meta(address).view;
    const dmat4 offset = camera_from_world(left) * other.world_from_camera;
    const double error =
        std::hypot(offset[3].y, offset[3].z) + std::abs(offset[0].x + offset[1].y + offset[2].z - 3.0) * 1e4;
    if (other.lens == left.lens && error < 1e-5 && offset[3].x > 1e-3) return {{camera.name, offset[3].x}};
  }
  return {};
}

}  // namespace everstreet
