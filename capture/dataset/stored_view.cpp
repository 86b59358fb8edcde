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
  switch (output) {
    case Output::rgb: rgb = dataset.image<std::uint8_t>(address, output, &meta); break;
    case Output::semantic: semantic = dataset.image<std::uint8_t>(address, output, &meta); break;
    case Output::instance: instance = dataset.image<std::uint16_t>(address, output, &meta); break;
    case Output::depth: depth_m = dataset.depth_m(address, &meta); break;
    case Output::normal: normal = dataset.image<std::uint8_t>(address, output, &meta); break;
    case Output::flow: flow = dataset.image<std::uint16_t>(address, output, &meta); break;
    case Output::albedo: albedo = dataset.image<std::uint8_t>(address, output, &meta); break;
    case Output::occlusion:
    case Output::keypoints: break;
  }
}

ViewCapture StoredView::capture() const {
  return {.width = meta.view.lens.width,
          .height = meta.view.lens.height,
          .rgb = rgb.samples,
          .semantic = semantic.samples,
          .instance = instance.samples,
          .depth_m = depth_m.samples,
          .normal = normal.samples,
          .flow = flow.samples,
          .albedo = albedo.samples,
          .objects = std::vector<SeenObject>(meta.objects.begin(), meta.objects.end()),
          .hidden_objects = std::vector<SeenObject>(meta.hidden_objects.begin(), meta.hidden_objects.end())};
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
