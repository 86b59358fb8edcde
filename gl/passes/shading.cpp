#include "gl/passes/shading.hpp"

#include "gl/passes/blur.hpp"

namespace everstreet::gl {
namespace {

constexpr std::array<std::pair<uint, std::string_view>, 3> surface_kinds{
    {{jobs_plain, ""}, {jobs_road, "ROAD"}, {jobs_window, "WINDOW"}}};

std::string_view maps_define(const DrawLists& lists, uint list) {
  return list != jobs_road && lists.store().has_maps() ? "MAPS" : "";
}

}  // namespace

Shading::Shading(const Effects& effects, const DrawLists& lists, Dispatcher& dispatcher, const RenderSettings& settings,
                 int views)
    : effects_(effects),
      lists_(lists),
      dispatcher_(dispatcher),
      quality_(quality_settings(settings.quality)),
      finished_{settings.after_pass},
      whole_sky_(DeviceImage::array(GL_RGBA16F, {128, 128}, views)),
      lamps_(sizeof(PackedLight) * settings.limits.lamps * views),
      lamp_texels_(DeviceImage::over(lamps_, GL_RGBA32F)) {
  whole_sky_.set_filter(GL_LINEAR);
}

void Shading::bind() const {
  whole_sky_.bind(unit_whole_sky);
  lamp_texels_.bind(unit_lights);
  lamps_.bind_storage(binding_lights);
}

void Shading::gather_lamps() {
  if (!effects_.has_lamps) return;
  dispatcher_.use("shading/gather_lamps.comp");
  dispatcher_.run(1);
  finished_("lamps");
}

void Shading::prepare_sky() {
  whole_sky_.bind_output(0);
  dispatcher_.use("shading/whole_sky.comp");
  dispatcher_.run_grid(whole_sky_.size());
  finished_("sky");
}

void Shading::find_albedo(const ViewTargets& targets) {
  targets.albedo.bind_output(2);
  for (const auto& [list, kind] : surface_kinds) {
    dispatcher_.use("shading/surface.comp", {kind, "ALBEDO", "UNLIT", maps_define(lists_, list)});
    lists_.dispatch_jobs(list);
  }
  finished_("surfaces");
}

void Shading::find_ambient_occlusion(const ViewTargets& targets) {
  for (const bool blurs : {false, true}) {
    const DeviceImage& result = targets.ambient_occlusion[blurs ? 1 : 0];
    result.bind_output(0);
    dispatcher_.use("shading/ambient_occlusion.comp", {blurs ? "BLUR" : ""});
    dispatcher_.run_grid(result.size());
    result.bind(unit_ambient_occlusion);
  }
  finished_("ambient occlusion");
}

void Shading::light(const ViewTargets& targets, bool with_albedo) {
  if (quality_.ambient_occlusion) find_ambient_occlusion(targets);
  if (effects_.has_lamps) {
    dispatcher_.use("shading/bin_lamps.comp");
    dispatcher_.run_grid((targets.size + int{cell_px} - 1) / int{cell_px});
    finished_("lamps");
  }
  targets.lit.bind_output(0);
  targets.gloss.bind_output(1);
  targets.albedo.bind_output(2);
  dispatcher_.use("shading/sky.comp");
  lists_.dispatch_jobs(jobs_sky);
  finished_("sky");
  for (const auto& [list, kind] : surface_kinds) {
    dispatcher_.use("shading/surface.comp",
                    {kind, effects_.has_wet_ground ? "WEATHER" : "", with_albedo ? "ALBEDO" : "",
                     quality_.ambient_occlusion ? "AMBIENT_OCCLUSION" : "", effects_.has_sun ? "SUN" : "",
                     effects_.has_lamps ? "LAMPS" : "", maps_define(lists_, list)});
    lists_.dispatch_jobs(list);
  }
  finished_("surfaces");
  if (effects_.has_bonnet) {
    dispatcher_.use("camera/bonnet.comp");
    lists_.dispatch_jobs(jobs_sky);
    finished_("bonnet");
  }
  add_reflections(targets);
  dispatcher_.use("shading/see_through.comp");
  lists_.dispatch_jobs(jobs_twigs);
  finished_("surfaces");
}

void Shading::add_reflections(const ViewTargets& targets) {
  const bool is_wet = effects_.has_wet_ground;
  const bool traces = quality_.traces_mirrors || is_wet;
  const bool has_drops = effects_.rain_mm_h > 0.0f;
  if (traces || has_drops || effects_.has_lamps || effects_.has_flaws) {
    targets.shrunk.bind_output(0);
    dispatcher_.use("camera/shrink.comp");
    dispatcher_.run_grid(targets.shrunk.size());
  }
  if (is_wet || has_drops) {
    const auto height_px = static_cast<float>(targets.spare.size().y);
    blur(dispatcher_, targets.shrunk, targets.spare, {.axis = {1, 0}, .sigma_px = 0.012f * height_px});
    blur(dispatcher_, targets.spare, targets.smeared, {.axis = {0, 1}, .sigma_px = 0.05f * height_px, .core = 0.15f});
  }
  targets.lit.bind_output(0, GL_READ_WRITE);
  dispatcher_.use("shading/mirror.comp", {traces ? "TRACE" : "", is_wet ? "WET" : ""});
  lists_.dispatch_jobs(is_wet ? jobs_solid : jobs_glossy);
  finished_("reflections");
}

}  // namespace everstreet::gl
