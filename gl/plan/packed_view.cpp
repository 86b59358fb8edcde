#include "gl/plan/packed_view.hpp"

#include <cstring>
#include <numeric>
#include <utility>

#include "core/error.hpp"
#include "scene/types/ground_plane.hpp"

namespace everstreet::gl {
namespace {

std::size_t rounded_up(std::size_t value, std::size_t step) { return (value + step - 1) / step * step; }

PixelBox pixel_box(uvec4 corners) {
  const glm::ivec4 box(corners);
  return {box.x, box.y, box.z - box.x + 1, box.w - box.y + 1};
}

SeenObject seen_object(const PackedObject& packed, dvec3 origin_m) {
  SeenObject object{.id = joined_id(packed.id),
                    .model = packed.model,
                    .mask = static_cast<int>(packed.mask_and_lamps & 0xffffU),
                    .pixels = static_cast<int>(packed.pixels),
                    .box = packed.pixels > 0 ? pixel_box(packed.box) : PixelBox{},
                    .center_m = origin_m + dvec3(packed.center_m),
                    .size_m = packed.size_m,
                    .yaw_rad = packed.yaw_rad,
                    .velocity_mps = packed.velocity_mps,
                    .lamps = packed.mask_and_lamps >> 16U};
  const mat3 lean = lean_on(packed.slope, packed.stays_upright != 0);
  object.size_m = mat3(glm::abs(lean[0]), glm::abs(lean[1]), glm::abs(lean[2])) * packed.size_m;
  if (packed.stays_upright != 0) {
    object.body_size_m = object.size_m;
  } else {
    object.pitch_rad = tilt_on_rad(packed.slope).x;
    object.roll_rad = tilt_on_rad(packed.slope).y;
  }
  if (packed.full_pixels > 0) {
    const uvec3 full = packed.full_box;
    object.has_occlusion = true;
    object.visible_fraction = static_cast<float>(packed.pixels) / static_cast<float>(packed.full_pixels);
    object.truncated = full.z != 0;
    object.full_box = pixel_box({full.x & 0xffffU, full.x >> 16U, full.y & 0xffffU, full.y >> 16U});
  }
  return object;
}

std::vector<Keypoint> keypoints_at(const std::byte* bytes, dvec3 origin_m) {
  std::array<PackedKeypoint, keypoint_count> packed{};
  std::memcpy(packed.data(), bytes, sizeof(packed));
  std::vector<Keypoint> keypoints;
  for (const PackedKeypoint& point : packed) {
    if (point.visibility == no_keypoint) break;
    keypoints.push_back(
        {point.pixel, origin_m + dvec3(point.position_m), static_cast<KeypointVisibility>(point.visibility)});
  }
  return keypoints;
}

/// With room to spare, so that a list seldom grows again.
void reserve_ahead(std::vector<SeenObject>& objects, std::size_t count) {
  if (count > objects.capacity()) objects.reserve(2 * count + 64);
}

/// Calls `visit(output, image)` for each image that is drawn, with depth in one of its two forms.
template <class Visit>
void for_each_packed_image(ViewCapture& capture, bool float_depth, Visit visit) {
  for_each_image(
      [&](Output output, auto& image) {
        if (output != Output::depth || float_depth) visit(output, image);
      },
      capture);
  if (float_depth) return;
  visit(Output::depth, capture.depth);
  visit(Output::far_depth, capture.far_depth);
}

PackedHeader checked_header(const std::byte* view, const Limits& limits) {
  PackedHeader header{};
  std::memcpy(&header, view, sizeof(header));
  EVERSTREET_ASSERT((header.overflow & overflow_unknown_model) == 0);
  if ((header.overflow & overflow_posed_vertices) != 0) throw LimitError(limits, &Limits::posed_vertices);
  if ((header.overflow & overflow_casting) != 0) throw LimitError(limits, &Limits::cast_entries);
  if ((header.overflow & overflow_silhouettes) != 0) throw LimitError(limits, &Limits::silhouette_images);
  if ((header.overflow & overflow_lights) != 0) throw LimitError(limits, &Limits::lamps);
  if ((header.overflow & overflow_seen_objects) != 0) throw LimitError(limits, &Limits::seen_objects);
  return header;
}

}  // namespace

PackedView::PackedView(ivec2 view_size, const RenderSettings& settings, std::size_t start_byte, bool is_lidars)
    : size(view_size),
      first_byte(start_byte),
      list_bytes((1 + settings.limits.seen_objects) * sizeof(PackedObject)),
      bytes(list_bytes),
      float_depth(settings.float_depth),
      is_sweep(is_lidars) {
  words.fill(none);
  if (is_sweep) {
    list_bytes += most_beams * sizeof(uint);
    bytes = list_bytes + (sizeof(vec4) + sizeof(uint) + sizeof(vec2)) * size.x * size.y;
  } else if (settings.outputs.contains(Output::keypoints)) {
    words.at(static_cast<std::size_t>(Output::keypoints)) = list_bytes / 4;
    bytes = list_bytes += settings.limits.seen_objects * sizeof(PackedKeypoint) * keypoint_count;
  }
  const std::size_t pixels = rounded_up(static_cast<std::size_t>(size.x) * size.y, 4);
  ViewCapture kinds;
  for_each_packed_image(kinds, float_depth, [&](Output output, const auto& image) {
    if (is_sweep || !settings.outputs.contains(asked_for_as(output))) return;
    words.at(static_cast<std::size_t>(output)) = bytes / 4;
    bytes += pixels * spec_of(output).channels * sizeof(image[0]);
  });
  // The coarsest alignment that OpenGL may demand of a storage buffer's range, in whole objects.
  bytes = rounded_up(bytes, std::lcm(256, sizeof(PackedObject)));
}

void PackedView::unpack(std::span<const std::byte> packed, dvec3 origin_m, const Limits& limits,
                        ViewCapture& capture) const {
  EVERSTREET_ASSERT(first_byte + bytes <= packed.size());
  const std::byte* view = packed.data() + first_byte;
  const PackedHeader header = checked_header(view, limits);

  const std::size_t pixels = static_cast<std::size_t>(size.x) * size.y;
  capture.objects.clear();
  capture.hidden_objects.clear();
  capture.width = size.x;
  capture.height = size.y;
  capture.depth = capture.far_depth = {};
  capture.depth_m = {};
  for_each_packed_image(capture, float_depth, [&]<class Sample>(Output output, BorrowedImage<Sample>& image) {
    image = {};
    if (!has(output)) return;
    const int channels = spec_of(output).channels;
    image = {size.x,
             size.y,
             channels,
             {reinterpret_cast<const Sample*>(view + std::size_t{4} * word_of(output)), pixels * channels}};
  });

  reserve_ahead(capture.objects, header.object_count);
  for (std::size_t index = 0; index < header.object_count; ++index) {
    PackedObject object{};
    std::memcpy(&object, view + (1 + index) * sizeof(object), sizeof(object));
    SeenObject& seen =
        (object.pixels > 0 ? capture.objects : capture.hidden_objects).emplace_back(seen_object(object, origin_m));
    if (!has(Output::keypoints)) continue;
    seen.keypoints =
        keypoints_at(view + 4 * (word_of(Output::keypoints) + index * keypoint_count * keypoint_words), origin_m);
  }
}

void PackedView::unpack(std::span<const std::byte> packed, dvec3 origin_m, const Limits& limits,
                        SweepCapture& capture) const {
  EVERSTREET_ASSERT(is_sweep && first_byte + bytes <= packed.size());
  const std::byte* view = packed.data() + first_byte;
  const PackedHeader header = checked_header(view, limits);
  const std::byte* returns = view + list_bytes;
  const auto* counts = reinterpret_cast<const uint*>(returns) - most_beams;
  const std::size_t count = std::accumulate(counts, counts + size.y, std::size_t{0});
  const std::size_t rays = static_cast<std::size_t>(size.x) * size.y;
  EVERSTREET_ASSERT(count <= rays);
  capture.points = {reinterpret_cast<const vec4*>(returns), count};
  capture.labels = {reinterpret_cast<const uint*>(returns + sizeof(vec4) * rays), count};
  capture.beams = {reinterpret_cast<const vec2*>(returns + (sizeof(vec4) + sizeof(uint)) * rays), count};
  capture.objects.clear();
  reserve_ahead(capture.objects, header.object_count);
  for (std::size_t index = 0; index < header.object_count; ++index) {
    PackedObject object{};
    std::memcpy(&object, view + (1 + index) * sizeof(object), sizeof(object));
    capture.objects.push_back(seen_object(object, origin_m));
  }
}

}  // namespace everstreet::gl
