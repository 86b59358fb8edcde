#include "capture/export/visibility.hpp"

#include <algorithm>

#include "capture/dataset/stored_view.hpp"

namespace everstreet {
namespace {

/// The pixel bounds of the 3D box, clipped to the image; nothing if it reaches behind the camera, out of a
/// lens's reach or across a panorama's seam.
std::optional<PixelBox> projected_box(const StoredObject& object, const View& view) {
  const dmat4 camera_from_box = camera_from_world(view) * world_from_object(object);
  const Lens& lens = view.lens;
  const dvec2 size(lens.width, lens.height);
  dvec2 low = size;
  dvec2 high(0.0);
  // A lens bends the box's edges.
  const int marks = lens.is_plain() ? 2 : 5;
  for (int mark = 0; mark < marks * marks * marks; ++mark) {
    const dvec3 side = dvec3(glm::ivec3(mark, mark / marks, mark / marks / marks) % marks) / (marks - 1.0);
    const dvec3 point(camera_from_box * dvec4((side - 0.5) * dvec3(object.size_m), 1.0));
    if (depth_of(lens, point) < 0.1 || !takes_in(lens, point)) return {};
    const dvec2 pixel = pixel_of(lens, point) + 0.5;
    low = glm::min(low, glm::clamp(glm::floor(pixel), dvec2(0.0), size));
    high = glm::max(high, glm::clamp(glm::ceil(pixel), dvec2(0.0), size));
  }
  if (lens.kind == LensKind::equirectangular && high.x - low.x > 0.5 * size.x) return {};
  const ivec2 first(low);
  const ivec2 extent(high - low);
  return extent.x > 0 && extent.y > 0 ? std::optional(PixelBox{first.x, first.y, extent.x, extent.y}) : std::nullopt;
}

double estimated_visible_share(const StoredObject& object, const Meta& meta, const Image<std::uint16_t>& instance) {
  const std::optional<PixelBox> whole = projected_box(object, meta.view);
  if (!whole) return 1.0;  // It is right beside the camera.
  const dvec3 eye_m(meta.view.world_from_camera[3]);
  std::vector<bool> is_nearer(65536);
  for (const StoredObject& other : meta.objects) {
    is_nearer.at(other.mask) = glm::distance(other.center_m, eye_m) < glm::distance(object.center_m, eye_m);
  }
  const auto [left, top, columns, rows] = *whole;
  double covered = 0.0;
  for (int row = top; row < top + rows && !instance.empty(); ++row) {
    for (int column = left; column < left + columns; ++column) covered += is_nearer[instance.at(column, row)] ? 1 : 0;
  }
  // What has no mask, such as a fence, shows only by shrinking the visible box. That of an unhidden object seen
  // cornerwise is about half its projected box.
  const double area = static_cast<double>(columns) * rows;
  return std::min(1.0 - covered / area, 2.0 * object.box[2] * object.box[3] / area);
}

}  // namespace

double visible_share(const StoredObject& object, const Meta& meta, const Image<std::uint16_t>& instance) {
  return object.has_occlusion ? object.visible_fraction : estimated_visible_share(object, meta, instance);
}

double share_in_image(const StoredObject& object, const View& view) {
  if (!object.truncated) return 1.0;
  // Roberts's sequence spreads points evenly through a cube, and no plane holds many of them.
  constexpr dvec3 stride(0.8191725134, 0.6710436067, 0.5497004779);
  constexpr int tries = 1000;
  const bool is_round = has_trait(object.class_id, class_trait::human);
  const dmat4 camera_from_box = camera_from_world(view) * world_from_object(object);
  const dvec2 size(view.lens.width, view.lens.height);
  int points = 0;
  int inside = 0;
  for (int index = 0; index < tries; ++index) {
    const dvec3 place = glm::fract(stride * (index + 0.5)) - 0.5;
    if (is_round && glm::length(dvec2(place)) > 0.5) continue;  // A body leaves the corners of its box empty.
    ++points;
    const dvec3 point(camera_from_box * dvec4(place * dvec3(object.size_m), 1.0));
    if (!takes_in(view.lens, point)) continue;
    const dvec2 pixel = pixel_of(view.lens, point) + 0.5;
    inside += pixel == glm::clamp(pixel, dvec2(0.0), size) ? 1 : 0;
  }
  return std::clamp(inside, 1, points - 1) / static_cast<double>(points);
}

bool touches_edge(const StoredObject& object, const Lens& lens) {
  const auto [left, top, columns, rows] = object.box;
  const dvec2 first(left - 1, top - 1);
  const dvec2 last(left + columns, top + rows);
  const double inside_px = std::min({inside_circle_px(lens, first), inside_circle_px(lens, {first.x, last.y}),
                                     inside_circle_px(lens, {last.x, first.y}), inside_circle_px(lens, last)});
  return left <= 0 || top <= 0 || last.x >= lens.width || last.y >= lens.height || inside_px < 0.0;
}

std::string_view filter_reason(const StoredObject& object, const Meta& meta, const Image<std::uint16_t>& instance,
                               const ObjectFilter& filter) {
  const PixelBox& box = object.box[2] > 0 ? object.box : object.full_box;  // A hidden object has only the latter.
  if (object.transmittance < filter.min_transmittance) return "fog";
  if (std::max(box[2], box[3]) < filter.min_size_px) return "size";
  return filter.min_visible > 0.0 && visible_share(object, meta, instance) < filter.min_visible ? "occlusion" : "";
}

std::string_view reason_not_to_crop(const StoredObject& object, const Meta& meta, const Image<std::uint16_t>& instance,
                                    const ObjectFilter& filter) {
  const std::string_view reason = filter_reason(object, meta, instance, filter);
  return reason.empty() && touches_edge(object, meta.view.lens) ? "edge" : reason;
}

}  // namespace everstreet
