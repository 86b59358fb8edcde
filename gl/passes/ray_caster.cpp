#include "gl/passes/ray_caster.hpp"

#include <algorithm>

#include "scene/art/light/fog.hpp"

namespace everstreet::gl {
namespace {

static_assert(sizeof(LensUniforms) % 16 == 0 && count_slices == cell_levels);

uint cell_count(ivec2 size, int level) {
  const ivec2 cells = ((size - 1) >> (2 + 2 * level)) + 1;
  return cells.x * cells.y;
}

/// No triangle is queued above the level at which the whole image is one job.
int top_level(ivec2 size) {
  int level = 0;
  while (level + 1 < cell_levels && cell_count(size, level) > most_cells_in_job) ++level;
  return level;
}

void set_model(LensUniforms& uniforms, int instant, const Lens& lens) {
  const exact::LensModel model = lens_model(lens);
  uniforms.radial[instant] = model.radial;
  uniforms.rest[instant] = dvec4(model.tangential, model.reach, model.kind);
}

void set_field(LensUniforms& uniforms, const Lens& lens) {
  constexpr double margin_rad = 0.02;
  const double widest_rad = std::min(field_of(lens).widest_rad + margin_rad, math::pi_double);
  uniforms.field = dvec2(math::cos(widest_rad), math::sin(widest_rad));
  // A pinhole's image stretches without end towards a right angle.
  const double trusted_rad = lens.kind == LensKind::pinhole ? std::min(widest_rad, math::radians(80.0)) : widest_rad;
  uniforms.trusted_cosine = static_cast<float>(math::cos(trusted_rad));
  uniforms.bend_px = static_cast<float>(bend_px(lens, trusted_rad + margin_rad));
}

/// The weather's factors give plausible sweeps, and are fitted to no instrument.
void set_scanner(LensUniforms& uniforms, const Scanner& scanner, vec3 velocity_mps, const Weather& weather) {
  const double clear_per_m = fog_extinction_per_m({.visibility_m = 10000.0});
  const double fog_per_m = std::max(fog_extinction_per_m(weather) - clear_per_m, 0.0);
  const double rain = math::pow(weather.rain_mm_h, 0.67);
  const double snow = math::pow(weather.snow_mm_h, 0.7);
  uniforms.range_m = static_cast<float>(scanner.range_m);
  uniforms.noise_m = static_cast<float>(scanner.noise_m);
  uniforms.velocity_mps = velocity_mps;
  uniforms.sweep_s = scanner.spin_hz > 0.0 ? static_cast<float>(1.0 / scanner.spin_hz) : 0.0f;
  uniforms.extinction_per_m = static_cast<float>(fog_per_m + 0.0012 * rain + 0.005 * snow);
  uniforms.clutter_per_m = static_cast<float>(0.1 * fog_per_m + 0.0003 * rain + 0.002 * snow);
}

}  // namespace

RayCaster::RayTable::RayTable(ivec2 size, int layer_count)
    : layers(layer_count),
      rays(DeviceImage::array(GL_RGBA32F, size, layers)),
      cells(sizeof(uint) * (count_words + 4 * cell_count(size, 0)) * layers) {
  for (int level = 0; level <= top_level(size); ++level) bound_count += cell_count(size, level);
  bounds = Buffer(sizeof(vec4) * bound_count * layers);
  bound_texels = DeviceImage::over(bounds, GL_RGBA32F);
}

RayCaster::RayCaster(const SceneStore& store, Dispatcher& dispatcher, const Limits& limits, int views)
    : store_(store),
      dispatcher_(dispatcher),
      capacity_(limits.cast_entries),
      queues_(sizeof(uvec4) * capacity_ * views),
      queue_texels_(DeviceImage::over(queues_, GL_RGBA32UI)),
      links_(queues_.bytes()),
      link_texels_(DeviceImage::over(links_, GL_RGBA32UI)),
      index_texels_(DeviceImage::over(store.indices(), GL_R32UI)) {}

void RayCaster::set_view(std::size_t index, const View& view, const Weather& weather) {
  LensUniforms& uniforms = uniforms_.at(index);
  sweep_define_ = view.scanner ? "SWEEP" : "";
  uniforms.range_m = 1e30f;
  uniforms.sweep_s = 0.0f;
  if (view.scanner) set_scanner(uniforms, *view.scanner, view.velocity_mps, weather);
  set_model(uniforms, 0, view.lens);
  set_model(uniforms, 1, view.next ? view.next->lens : view.lens);
  if (std::exchange(lenses_.at(index), view.lens) != view.lens) set_field(uniforms, view.lens);
}

void RayCaster::aim(std::span<const ViewUniforms> views, int layers) {
  const auto found = std::ranges::find_if(
      tables_, [&](const RayTable& table) { return table.rays.size() == views[0].size && table.layers == layers; });
  RayTable& table = found != tables_.end() ? *found : tables_.emplace_back(views[0].size, layers);
  table_ = &table;
  bool has_changed = false;
  for (std::size_t index = 0; index < views.size(); ++index) {
    LensUniforms& uniforms = uniforms_.at(index);
    uniforms.entry_capacity = capacity_;
    uniforms.bound_count = table.bound_count;
    const CameraModel& camera = views[index].camera;
    const RayKey key{vec4(camera.per_px, camera.center_px), uniforms.radial[0], uniforms.rest[0]};
    has_changed = std::exchange(table.keys.at(index), key) != key || has_changed;
  }
  block_.write(std::span(uniforms_).first(views.size()));
  glBindBufferBase(GL_UNIFORM_BUFFER, binding_lens, block_.name());
  block_.bind_storage(binding_lens);
  table.rays.bind(unit_rays);
  table.bounds.bind_storage(binding_ray_bounds);
  table.bound_texels.bind(unit_ray_bounds);
  table.cells.bind_storage(binding_cells);
  queues_.bind_storage(binding_queues);
  queue_texels_.bind(unit_queues);
  links_.bind_storage(binding_links);
  link_texels_.bind(unit_links);
  index_texels_.bind(unit_indices);
  if (has_changed) find_rays(table);
}

void RayCaster::run(std::size_t jobs, uint turns) const {
  // As in cells.glsl. A GPU holds no more invocations than this at once.
  constexpr uint most_wide_groups = 4096;
  const auto items = static_cast<uint>(jobs);
  dispatcher_.run(dispatcher_.is_wide() ? std::min(groups_for(items, 64), most_wide_groups)
                                        : groups_for(items, 8 * turns));
}

void RayCaster::find_rays(const RayTable& table) const {
  const ivec2 size = table.rays.size();
  table.rays.bind_output(0);
  dispatcher_.use("lens/rays.comp");
  dispatcher_.run_grid(size);
  for (int level = 0; level <= top_level(size); ++level) {
    dispatcher_.use("lens/bound_rays.comp", {level == 0 ? "FINEST" : ""});
    glUniform1i(0, level);
    run(cell_count(size, level), 64);
  }
}

void RayCaster::bin(uint pass) const {
  const ivec2 size = table_->rays.size();
  dispatcher_.settle();
  table_->cells.zero(0, table_->cells.bytes());
  dispatcher_.use("lens/slice.comp");
  glUniform1ui(0, pass);
  run(capacity_ >> count_slices, 256);
  dispatcher_.use("lens/bin.comp", {sweep_define_});
  run(capacity_ >> 2U, 256);
  for (int level = top_level(size); level >= 0; --level) {
    dispatcher_.use("lens/refine.comp", {level == 0 ? "FINEST" : "", sweep_define_});
    if (level > 0) glUniform1i(0, level);
    run(capacity_ >> (level + 1), 512);
  }
  dispatcher_.use("lens/list_cells.comp");
  run(cell_count(size, 0), 256);
}

void RayCaster::cast(const ViewTargets& targets, uint pass) {
  bin(pass);
  targets.visibility.bind_output(0);
  targets.depth.bind_output(1, GL_READ_WRITE);
  for (const bool two_sided : {false, true}) {
    const std::string_view kind = pass == pass_silhouettes            ? "SILHOUETTE"
                                  : pass == pass_camera && !two_sided ? "FIRST"
                                                                      : "";
    dispatcher_.use("lens/cast.comp",
                    {kind, two_sided ? "CUTOUT" : "", two_sided && store_.has_maps() ? "MAPS" : "", sweep_define_});
    run(std::size_t{dispatcher_.is_wide() ? 16U : 1U} * cell_count(targets.size, 0), 16);
  }
}

void RayCaster::find_returns(const ViewTargets& targets) const {
  targets.visibility.bind_output(0, GL_READ_WRITE);
  targets.depth.bind_output(1, GL_READ_WRITE);
  targets.albedo.bind_output(2, GL_READ_WRITE);
  dispatcher_.use("lens/returns.comp");
  dispatcher_.run_grid(targets.size);
}

void RayCaster::pack_returns(const ViewTargets& targets) const {
  dispatcher_.use("lens/pack_returns.comp");
  dispatcher_.run(targets.size.y);
}

}  // namespace everstreet::gl
