#include "capture/image/false_color.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"

namespace everstreet {
namespace {

constexpr Rgb nothing{0, 0, 0};

Rgb to_rgb(vec3 color) {
  return {static_cast<std::uint8_t>(color.r), static_cast<std::uint8_t>(color.g), static_cast<std::uint8_t>(color.b)};
}

template <typename Sample>
RgbImage look_up(const ViewCapture& view, std::span<const Sample> samples, const std::vector<Rgb>& colors) {
  RgbImage image(view.width, view.height, nothing);
  for (std::size_t pixel = 0; pixel < samples.size(); ++pixel) {
    image.set(pixel % view.width, pixel / view.width, colors[samples[pixel]]);
  }
  return image;
}

std::vector<Rgb> class_colors(const ClassTable& classes) {
  std::vector<Rgb> colors(256, nothing);
  for (const ClassInfo& info : classes.all()) colors[static_cast<std::size_t>(info.id)] = info.color;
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

/// Logarithmic from 2 m to 256 m.
std::vector<Rgb> depth_colors() {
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

RgbImage occlusion_boxes(const ViewCapture& view) {
  RgbImage image =
      view.rgb.empty() ? RgbImage(view.width, view.height, nothing) : RgbImage(view.width, view.height, view.rgb);
  const int line_px = 1 + view.width / 640;
  for (const auto* objects : {&view.hidden_objects, &view.objects}) {
    for (const SeenObject& object : *objects) {
      if (!object.has_occlusion) continue;
      const Rgb color = to_rgb(glm::mix(vec3(255, 40, 40), vec3(40, 255, 40), object.visible_fraction));
      const auto [left, top, columns, rows] = object.full_box;
      image.fill(left, top, columns, line_px, color);
      image.fill(left, top + rows - line_px, columns, line_px, color);
      image.fill(left, top, line_px, rows, color);
      image.fill(left + columns - line_px, top, line_px, rows, color);
    }
  }
  return image;
}

}  // namespace

RgbImage false_color(const ViewCapture& view, Output output, const ClassTable& classes) {
  switch (output) {
    case Output::rgb: return {view.width, view.height, view.rgb};
    case Output::semantic: return look_up(view, view.semantic, class_colors(classes));
    case Output::instance: return look_up(view, view.instance, mask_colors(view));
    case Output::depth: return look_up(view, view.depth, depth_colors());
    case Output::normal: return {view.width, view.height, view.normal};
    case Output::occlusion: break;
  }
  return occlusion_boxes(view);
}

}  // namespace everstreet
