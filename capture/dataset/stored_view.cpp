#include "capture/dataset/stored_view.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

namespace everstreet {

StoredView::StoredView(const Dataset& dataset, ViewAddress view, const Outputs& outputs)
    : address(std::move(view)), meta(dataset.meta(address)), has_far_depth(dataset.split_of(address).has_far_depth) {
  index_masks();
  for (const Output output : outputs) read(dataset, output);
}

void StoredView::index_masks() {
  place_of_mask_.clear();
  for (int place = 0; place < std::ssize(meta.objects); ++place) {
    const std::size_t mask = meta.objects[place].mask;
    place_of_mask_.resize(std::max(place_of_mask_.size(), mask + 1), -1);
    if (mask != 0) place_of_mask_[mask] = place;
  }
}

void StoredView::keep_objects(const std::vector<bool>& keep) {
  std::vector<StoredObject> kept;
  std::vector<std::uint16_t> masks(65536);
  for (std::size_t place = 0; place < keep.size(); ++place) {
    if (!keep[place]) continue;
    masks[meta.objects[place].mask] = meta.objects[place].mask;
    kept.push_back(std::move(meta.objects[place]));
  }
  meta.objects = std::move(kept);
  for (std::uint16_t& mask : instance.samples) mask = masks[mask];
  index_masks();
}

void StoredView::read(const Dataset& dataset, Output output) {
  const auto read_if_wanted = [&]<class Sample>(Output own, Image<Sample>& image) {
    if (own != output) return;
    if constexpr (std::is_floating_point_v<Sample>) {
      image = dataset.depth_m(address, &meta);
    } else {
      image = dataset.image<Sample>(address, output, &meta);
    }
  };
  for_each_image(read_if_wanted, *this);
}

ViewCapture StoredView::capture() const {
  ViewCapture view;
  for_each_image([](Output /*output*/, auto& lent, const auto& own) { lent = borrowed(own); }, view, *this);
  view.width = meta.view.lens.width;
  view.height = meta.view.lens.height;
  view.objects.assign(meta.objects.begin(), meta.objects.end());
  view.hidden_objects.assign(meta.hidden_objects.begin(), meta.hidden_objects.end());
  return view;
}

dmat4 camera_from_world(const View& view) {
  const dmat3 back = glm::transpose(dmat3(view.world_from_camera));
  return affine(back, -(back * dvec3(view.world_from_camera[3])));
}

dmat4 world_from_body(const SeenObject& object) {
  return affine(attitude<double>(object.yaw_rad, object.pitch_rad, object.roll_rad), object.body_center_m);
}

dmat4 world_from_object(const SeenObject& object) {
  return affine(rotation<double>({0, 0, 1}, object.yaw_rad), object.center_m);
}

}  // namespace everstreet
