#include "capture/image/false_color.hpp"

#include <algorithm>
#include <cmath>

#include "capture/image/pose_figure.hpp"
#include "capture/image/samples.hpp"
#include "core/random.hpp"

namespace everstreet {
namespace {

constexpr Rgb nothing{0, 0, 0};

Rgb to_rgb(vec3 color) {
  return {static_cast<std::uint8_t>(color.r), static_cast<std::uint8_t>(color.g), static_cast<std::uint8_t>(color.b)};
}

template <typename Sample>
RgbImage look_up(const ViewCapture& view, std::span<const Sample> samples, const std::vector<Rgb>& colors) {
  std::vector<std::uint8_t> rgb(3 * samples.size());
  for (std::size_t pixel = 0; pixel < samples.size(); ++pixel)
    std::ranges::copy(colors[samples[pixel]], &rgb[3 * pixel]);
  return {view.width, view.height, rgb};
}

/// Logarithmic from 2 m to 256 m.
std::vector<Rgb> make_depth_colors() {
  const std::array<vec3, 5> stops{{{255, 245, 170}, {250, 150, 50}, {200, 55, 95}, {95, 35, 140}, {20, 30, 85}}};
  std::vector<Rgb> colors(65536, nothing);
  for (std::size_t value = 1; value < colors.size(); ++value) {
    const float share = std::clamp((std::log2(value / 256.0f) - 1.0f) / 7.0f, 0.0f, 0.999f);
    const float position = share * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(position);
    colors[value] = to_rgb(glm::mix(stops[stop], stops[stop + 1], position - stop));
  }
  return colors;
}

RgbImage depth_picture(const ViewCapture& view) {
  std::vector<std::uint16_t> steps(static_cast<std::size_t>(view.width) * view.height);
  for (std::size_t pixel = 0; pixel < steps.size(); ++pixel) {
    const float depth_m =
        view.depth_m.empty() ? joined_depth_m(view.depth[pixel], view.far_depth[pixel]) : view.depth_m[pixel];
    steps[pixel] = to_256ths(std::min(depth_m, 255.0f));
  }
  return look_up<std::uint16_t>(view, steps, depth_colors());
}

/// The scale is fixed, so that frames compare: half saturated at a fiftieth of the image's width.
RgbImage flow_picture(const ViewCapture& view) {
  RgbImage image(view.width, view.height, nothing);
  for (int pixel = 0; pixel < view.width * view.height; ++pixel) {
    if (view.flow[3 * pixel + 2] == 0) continue;
    const vec2 step_px = flow_px(&view.flow[3 * pixel]);
    const float length_px = glm::length(step_px);
    // Each channel is strongest in its own direction: red to the right, then green and blue a third of a turn on.
    const vec3 along_px(step_px.x, -0.5f * step_px.x + 0.866f * step_px.y, -0.5f * step_px.x - 0.866f * step_px.y);
    const vec3 lack = glm::clamp(0.5f * length_px - along_px, 0.0f, length_px) / (length_px + view.width / 50.0f);
    image.set(pixel % view.width, pixel / view.width, to_rgb(255.0f * (1.0f - lack)));
  }
  return image;
}

void add_line(vec2 from, vec2 to, const ViewCapture& view, Rgb color, std::vector<Mark>& marks) {
  const int width_px = 1 + view.width / 640;
  const int steps = 1 + static_cast<int>(std::min(glm::distance(from, to), 2.0f * (view.width + view.height)));
  for (int step = 0; step <= steps; ++step) {
    const ivec2 corner(glm::mix(from, to, static_cast<float>(step) / steps) + (1.0f - 0.5f * width_px));
    marks.push_back({corner.x, corner.y, width_px, width_px, color});
  }
}

std::vector<Mark> skeletons(const ViewCapture& view) {
  std::vector<Mark> marks;
  for (const SeenObject& object : view.objects) {
    if (object.keypoints.empty()) continue;
    for (const auto& [first, second] : keypoint_links) {
      const Keypoint& from = object.keypoints[first];
      const Keypoint& to = object.keypoints[second];
      const KeypointVisibility least = std::min(from.visibility, to.visibility);
      if (least == KeypointVisibility::outside) continue;
      const Rgb color = least == KeypointVisibility::visible ? Rgb{40, 255, 40} : Rgb{255, 40, 40};
      add_line(from.pixel, to.pixel, view, color, marks);
    }
  }
  return marks;
}

std::vector<Mark> occlusion_boxes(const ViewCapture& view) {
  std::vector<Mark> marks;
  const int line_px = 1 + view.width / 640;
  for (const auto* objects : {&view.hidden_objects, &view.objects}) {
    for (const SeenObject& object : *objects) {
      if (!object.has_occlusion) continue;
      const Rgb color = to_rgb(glm::mix(vec3(255, 40, 40), vec3(40, 255, 40), object.visible_fraction));
      const auto [left, top, columns, rows] = object.full_box;
      marks.insert(marks.end(), {{left, top, columns, line_px, color},
                                 {left, top + rows - line_px, columns, line_px, color},
                                 {left, top, line_px, rows, color},
                                 {left + columns - line_px, top, line_px, rows, color}});
    }
  }
  return marks;
}

RgbImage marked(const ViewCapture& view, Output output) {
  RgbImage image =
      view.rgb.empty() ? RgbImage(view.width, view.height, nothing) : RgbImage(view.width, view.height, view.rgb);
  for (const Mark& mark : marks_of(view, output)) image.fill(mark.left, mark.top, mark.columns, mark.rows, mark.color);
  return image;
}

}  // namespace

std::vector<Rgb> class_colors(const std::vector<ClassInfo>& classes) {
  std::vector<Rgb> colors(256, nothing);
  for (const ClassInfo& info : classes) colors[static_cast<std::size_t>(info.id)] = info.color;
  return colors;
}

std::vector<Rgb> mask_colors(const ViewCapture& view) {
  std::vector<Rgb> colors(65536, nothing);
  for (const SeenObject& object : view.objects) {
    Random random(0, "instance colour", object.id);
    for (std::uint8_t& channel : colors[object.mask]) channel = random.integer(50, 255);
  }
  return colors;
}

const std::vector<Rgb>& depth_colors() {
  static const std::vector<Rgb> colors = make_depth_colors();
  return colors;
}

std::vector<Mark> marks_of(const ViewCapture& view, Output output) {
  if (output == Output::keypoints) return skeletons(view);
  return output == Output::occlusion ? occlusion_boxes(view) : std::vector<Mark>();
}

std::vector<Rgb> metre_colors() {
  const std::vector<Rgb>& fine = depth_colors();
  std::vector<Rgb> colors(256, nothing);
  for (std::size_t metres = 1; metres < colors.size(); ++metres) colors[metres] = fine[256 * metres + 128];
  return colors;
}

RgbImage false_color(const ViewCapture& view, Output output, const ClassTable& classes) {
  return false_color(view, output, classes.all());
}

RgbImage false_color(const ViewCapture& view, Output output, const std::vector<ClassInfo>& classes) {
  switch (output) {
    case Output::rgb: return {view.width, view.height, view.rgb};
    case Output::semantic: return look_up(view, view.semantic.samples, class_colors(classes));
    case Output::instance: return look_up(view, view.instance.samples, mask_colors(view));
    case Output::depth:
    case Output::far_depth: return depth_picture(view);
    case Output::normal: return {view.width, view.height, view.normal};
    case Output::flow: return flow_picture(view);
    case Output::albedo: return {view.width, view.height, view.albedo};
    case Output::keypoints:
    case Output::occlusion: break;
  }
  return marked(view, output);
}

}  // namespace everstreet
