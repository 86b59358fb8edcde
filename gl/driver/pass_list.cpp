#include "gl/driver/pass_list.hpp"

#include <algorithm>
#include <iterator>

namespace everstreet::gl {
namespace {

/// A variant takes one define from each list; "" is none.
struct Pass {
  std::string name;
  Access access;
  std::vector<std::vector<std::string>> choices{};
};

std::vector<Pass> scene_passes() {
  using namespace resource;
  constexpr unsigned drawn = instances | posed | commands | jobs;
  constexpr unsigned seen = visibility | instances | posed;
  constexpr Access shading{seen | jobs | shadows | lamps | contact, lit | albedo};
  return {
      {"geometry/settle.comp", {jobs | visibility | farthest | pictures | shadows, jobs}},
      {"geometry/cull.comp", {jobs, instances | posed | choices | jobs | tallies}, {{"", "OCCLUSION"}, {"", "FLOW"}}},
      {"geometry/compact.comp", {choices | jobs, commands | jobs}},
      {"geometry/pose_joints.comp", {choices | jobs, posed}, {{"", "FLOW"}}},
      {"geometry/skin.comp", {choices | jobs | posed, posed}, {{"", "FLOW"}}},
      {"geometry/raster", {drawn, 0, visibility}, {{"", "CUTOUT"}}},
      {"geometry/raster", {drawn, 0, visibility}, {{"CUTOUT"}, {"MAPS"}}},
      {"geometry/raster", {drawn, 0, shadows}, {{"DEPTH_ONLY"}, {"", "CUTOUT"}}},
      {"geometry/raster", {drawn, 0, shadows}, {{"DEPTH_ONLY"}, {"CUTOUT"}, {"MAPS"}}},
      {"geometry/raster", {drawn | tallies, silhouettes}, {{"SILHOUETTE"}, {"", "CUTOUT"}}},
      {"geometry/raster", {drawn | tallies, silhouettes}, {{"SILHOUETTE"}, {"CUTOUT"}, {"MAPS"}}},
      {"geometry/farthest.comp", {visibility, farthest}},
      {"geometry/occlude.comp", {instances | farthest | choices | jobs, choices | jobs}},

      {"lens/rays.comp", {0, rays}},
      {"lens/bound_rays.comp", {rays, rays}, {{"", "FINEST"}}},
      {"lens/slice.comp", {commands | jobs | bins, bins}},
      {"lens/bin.comp", {instances | posed | bins, bins}, {{"", "SWEEP"}}},
      {"lens/refine.comp", {instances | posed | rays | bins, bins}, {{"", "FINEST"}, {"", "SWEEP"}}},
      {"lens/list_cells.comp", {jobs | bins, jobs | bins}},
      {"lens/cast.comp", {seen | rays | bins, visibility}, {{"FIRST", "", "CUTOUT"}, {"", "SWEEP"}}},
      {"lens/cast.comp", {seen | rays | bins, visibility}, {{"CUTOUT"}, {"MAPS"}, {"", "SWEEP"}}},
      {"lens/cast.comp", {seen | rays | bins | tallies, silhouettes}, {{"SILHOUETTE"}, {"", "CUTOUT"}}},
      {"lens/cast.comp", {seen | rays | bins | tallies, silhouettes}, {{"SILHOUETTE"}, {"CUTOUT"}, {"MAPS"}}},
      {"lens/returns.comp", {seen | rays | albedo | packed, visibility | albedo | packed}},
      {"lens/pack_returns.comp", {visibility | rays | albedo | tallies | packed, packed}},

      {"labels/survey.comp", {seen | jobs | tallies, jobs | tallies}, {{"", "TALLY"}}},
      {"labels/posed_boxes.comp", {choices | jobs | posed, tallies}},
      {"labels/silhouettes.comp", {instances | posed | jobs | silhouettes | tallies, tallies}},
      {"labels/list_objects.comp", {instances | jobs | tallies, tallies | packed}},
      {"labels/keypoints.comp", {seen | packed, packed}},
      {"labels/pack_labels.comp", {seen | tallies, packed}, {{"", "NORMALS"}, {"", "FLOAT_DEPTH"}}},
      {"labels/pack_flow.comp", {seen, packed}},
      {"labels/pack_albedo.comp", {visibility | albedo, packed}},

      {"shading/gather_lamps.comp", {instances | jobs, lamps | jobs}},
      {"shading/bin_lamps.comp", {visibility | lamps | jobs, lamps}},
      {"shading/whole_sky.comp", {0, sky}},
      {"shading/halve.comp", {visibility, visibility}},
      {"shading/ambient_occlusion.comp", {visibility | instances | contact, contact}, {{"", "BLUR"}}},
      {"shading/sky.comp", {visibility | jobs | sky, lit}},
      {"shading/surface.comp",
       shading,
       {{"", "ROAD", "WINDOW"},
        {"", "WEATHER"},
        {"", "ALBEDO"},
        {"", "AMBIENT_OCCLUSION"},
        {"", "SUN"},
        {"", "LAMPS"}}},
      {"shading/surface.comp",
       shading,
       {{"", "WINDOW"},
        {"", "WEATHER"},
        {"", "ALBEDO"},
        {"", "AMBIENT_OCCLUSION"},
        {"", "SUN"},
        {"", "LAMPS"},
        {"MAPS"}}},
      {"shading/surface.comp", shading, {{"", "ROAD", "WINDOW"}, {"ALBEDO"}, {"UNLIT"}}},
      {"shading/surface.comp", shading, {{"", "WINDOW"}, {"ALBEDO"}, {"UNLIT"}, {"MAPS"}}},
      {"shading/see_through.comp", {visibility | jobs | lit, lit}},
      {"shading/mirror.comp", {seen | jobs | sky | lit | pictures, lit}, {{"", "TRACE"}}},
      {"shading/mirror.comp", {seen | jobs | sky | lit | pictures, lit}, {{"TRACE"}, {"WET"}}},
      {"shading/lamp_haze.comp", {visibility | lamps | jobs, pictures}},
  };
}

std::vector<Pass> camera_passes() {
  using namespace resource;
  return {
      {"camera/shrink.comp", {lit, pictures}},
      {"camera/blur.comp", {pictures, pictures}, {{"", "SHRINK", "ADD", "UNFILTERED"}}},
      {"camera/smooth_edges.comp", {visibility | lit | pictures, pictures}, {{"", "ACCUMULATE"}}},
      {"camera/enlarge.comp", {visibility | lit, pictures}},
      {"camera/precipitation", {visibility | lamps | pictures, 0, pictures}},
      {"camera/develop.comp",
       {visibility | lit | pictures, packed},
       {{"", "DROPS", "SMOOTH"}, {"", "GLARE"}, {"", "NOISE"}}},

      {"camera/mark_bonnet.comp", {visibility, visibility}},
      {"camera/bonnet.comp", {visibility | jobs | sky | lit, lit}},
      {"camera/motion.comp", {visibility, pictures}},
      {"camera/sweep.comp", {pictures, pictures}},
      {"camera/gather_flare.comp", {pictures, pictures}},
      {"camera/veil.comp", {pictures, pictures}, {{"", "DROPS"}}},
      {"camera/expose.comp", {pictures, pictures}, {{"", "SHUTTER"}}},
      {"camera/code_luma.comp", {pictures, pictures}, {{"", "JPEG"}}},
      {"camera/code_chroma.comp", {pictures, pictures}},
      {"camera/pack_color.comp", {pictures, packed}, {{"", "JPEG"}, {"", "NOISE"}}},
  };
}

}  // namespace

std::vector<std::string> ShaderVariant::files() const {
  if (name.ends_with(".comp")) return {"shaders/" + name};
  return {"shaders/" + name + ".vert", "shaders/" + name + ".frag"};
}

const std::vector<ShaderVariant>& shader_variants() {
  static const std::vector<ShaderVariant> variants = [] {
    std::vector<ShaderVariant> all;
    std::vector<Pass> passes = scene_passes();
    std::ranges::copy(camera_passes(), std::back_inserter(passes));
    for (const Pass& pass : passes) {
      std::size_t count = 1;
      for (const auto& choice : pass.choices) count *= choice.size();
      for (std::size_t number = 0; number < count; ++number) {
        ShaderVariant& variant = all.emplace_back(ShaderVariant{pass.name, {}, pass.access});
        std::size_t digits = number;
        for (const auto& choice : pass.choices) {
          if (!choice[digits % choice.size()].empty()) variant.defines.push_back(choice[digits % choice.size()]);
          digits /= choice.size();
        }
      }
    }
    return all;
  }();
  return variants;
}

}  // namespace everstreet::gl
