// What a frame can hold, and how finely it is drawn.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

namespace everstreet {

enum class Output : std::uint8_t {
  rgb,
  semantic,
  instance,
  depth,
  normal,
  occlusion,
  flow,
  albedo,
  keypoints,
  far_depth
};

struct OutputSpec {
  std::string_view name;  ///< In scenarios, and of its folder.
  int channels = 0;       ///< 0 for what only adds to the objects in `meta`.
};

/// By Output. The last is never asked for: it comes with a `depth` that is stored as PNG.
inline constexpr std::array<OutputSpec, 10> output_specs{{{"rgb", 3},
                                                          {"semantic", 1},
                                                          {"instance", 1},
                                                          {"depth", 1},
                                                          {"normal", 3},
                                                          {"occlusion"},
                                                          {"flow", 3},
                                                          {"albedo", 3},
                                                          {"keypoints"},
                                                          {"far_depth", 1}}};

/// A view's images, with the values that a dataset stores. One that is not wanted is empty.
template <template <typename> class Holder>
struct OutputImages {
  Holder<std::uint8_t> rgb;
  Holder<std::uint8_t> semantic;
  Holder<std::uint16_t> instance;
  Holder<float> depth_m;  ///< 0 for the sky.
  Holder<std::uint8_t> normal;
  Holder<std::uint16_t> flow;  ///< 64 u + 32768, 64 v + 32768 and 1; or 32768, 32768 and 0 where not valid.
  Holder<std::uint8_t> albedo;
};

/// Calls `visit(output, image...)` for each of those, with that member of each of the views.
template <typename Visit, typename... Views>
void for_each_image(Visit visit, Views&... views) {
  visit(Output::rgb, views.rgb...);
  visit(Output::semantic, views.semantic...);
  visit(Output::instance, views.instance...);
  visit(Output::depth, views.depth_m...);
  visit(Output::normal, views.normal...);
  visit(Output::flow, views.flow...);
  visit(Output::albedo, views.albedo...);
}

constexpr const OutputSpec& spec_of(Output output) { return output_specs.at(static_cast<std::size_t>(output)); }
constexpr std::string_view name_of(Output output) { return spec_of(output).name; }
constexpr bool is_image(Output output) { return spec_of(output).channels > 0; }
constexpr Output asked_for_as(Output output) { return output == Output::far_depth ? Output::depth : output; }

/// Of those that can be asked for.
inline constexpr auto output_names = [] {
  std::array<std::string_view, output_specs.size() - 1> names;
  for (std::size_t index = 0; index < names.size(); ++index) names.at(index) = output_specs.at(index).name;
  return names;
}();

using Outputs = std::set<Output>;

/// What is stored as something other than PNG.
struct Encoding {
  bool jpeg_rgb = false;
  bool float_depth = false;
};

enum class Quality : std::uint8_t { fast, standard, high };
inline constexpr std::array<std::string_view, 3> quality_names{"fast", "standard", "high"};

}  // namespace everstreet
