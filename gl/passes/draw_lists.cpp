#include "gl/passes/draw_lists.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"

namespace everstreet::gl {
namespace {

static_assert(last_ground_class == static_cast<uint>(ClassId::terrain));

/// From 0 up, again for each view.
Buffer counting_numbers(uint count, int views) {
  std::vector<uint> numbers(std::size_t{count} * views);
  for (std::size_t index = 0; index < numbers.size(); ++index) numbers[index] = index % count;
  return Buffer::holding(numbers);
}

}  // namespace

Object make_raster_array(const SceneStore& store, const Buffer& instances, const Buffer* numbers) {
  Object owner = make_vertex_array();
  const GLuint array = owner.name();
  const auto attribute = [&](GLuint location, GLuint source, int size, GLenum type, std::size_t offset) {
    glEnableVertexArrayAttrib(array, location);
    glVertexArrayAttribBinding(array, location, source);
    if (type == GL_FLOAT) {
      glVertexArrayAttribFormat(array, location, size, type, GL_FALSE, offset);
    } else {
      glVertexArrayAttribIFormat(array, location, size, type, offset);
    }
  };
  glVertexArrayElementBuffer(array, store.indices().name());
  glVertexArrayVertexBuffer(array, 0, store.vertices().name(), 0, sizeof(PackedVertex));
  attribute(0, 0, 3, GL_FLOAT, offsetof(PackedVertex, position_m));
  attribute(1, 0, 2, GL_FLOAT, offsetof(PackedVertex, uv));
  attribute(2, 0, 1, GL_UNSIGNED_INT, offsetof(PackedVertex, material));
  glVertexArrayVertexBuffer(array, 1, instances.name(), 0, sizeof(Instance));
  for (GLuint row = 0; row < 3; ++row) attribute(3 + row, 1, 4, GL_FLOAT, row * sizeof(vec4));
  for (const GLuint source : {1, 2}) glVertexArrayBindingDivisor(array, source, 1);
  if (numbers == nullptr) return owner;
  glVertexArrayVertexBuffer(array, 2, numbers->name(), 0, sizeof(uint));
  attribute(6, 2, 1, GL_UNSIGNED_INT, 0);
  return owner;
}

DrawLists::DrawLists(const SceneStore& store, const RenderSettings& settings, Dispatcher& dispatcher, int views)
    : store_(store),
      dispatcher_(dispatcher),
      limits_(settings.limits),
      with_occlusion_(settings.outputs.contains(Output::occlusion)),
      with_flow_(settings.outputs.contains(Output::flow)),
      instance_capacity_(limits_.chunks + limits_.still_objects + settings.pose_capacity),
      batch_capacity_(std::size_t{instance_capacity_} * views),
      instances_(batch_capacity_ * sizeof(Instance)),
      instance_texels_(DeviceImage::over(instances_, GL_RGBA32UI)),
      instance_numbers_(counting_numbers(instance_capacity_, views)),
      boxes_(2 * batch_capacity_ * sizeof(vec4)),
      tallies_(batch_capacity_ * sizeof(Tally)),
      tally_texels_(DeviceImage::over(tallies_, GL_R32UI)),
      choices_((pass_count + 1) * batch_capacity_ * sizeof(uvec2)),
      commands_(2 * pass_count * batch_capacity_ * sizeof(DrawCommand)),
      motions_(with_flow_ ? (store.first_stored_vertex() + 4 * batch_capacity_) * sizeof(vec4) : 0),
      motion_texels_(DeviceImage::over(motions_, GL_RGBA32F)) {
  EVERSTREET_ASSERT(instance_capacity_ < no_instance);
  job_capacity_ = instance_capacity_;
  std::size_t silhouette_words = 0;
  for (const ivec2 size : settings.view_sizes) {
    job_capacity_ = std::max(job_capacity_, groups_for(size.x, tile_px) * groups_for(size.y, tile_px));
    if (with_occlusion_) silhouette_words = std::max(silhouette_words, limits_.silhouette_words(size));
  }
  jobs_ = Buffer(sizeof(uint) * job_list_count * job_capacity_ * views);
  silhouettes_ = Buffer(silhouette_words * views * sizeof(uint));
  vertex_array_ = make_raster_array(store, instances_, &instance_numbers_);
}

void DrawLists::bind() const {
  instances_.bind_storage(binding_instances);
  instance_texels_.bind(unit_instances);
  boxes_.bind_storage(binding_boxes);
  tallies_.bind_storage(binding_tallies);
  tally_texels_.bind(unit_tallies);
  choices_.bind_storage(binding_choices);
  commands_.bind_storage(binding_commands);
  counters_.bind_storage(binding_counters);
  jobs_.bind_storage(binding_jobs);
  silhouettes_.bind_storage(binding_silhouettes);
  motions_.bind_storage(binding_motions);
  motion_texels_.bind(unit_motions);
  glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, counters_.name());
  bind_draws();
}

void DrawLists::bind_draws() const {
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_.name());
  glBindBuffer(GL_PARAMETER_BUFFER, counters_.name());
  glBindVertexArray(vertex_array_.name());
}

void DrawLists::describe(ViewUniforms& uniforms) const {
  store_.describe(uniforms);
  uniforms.light_capacity = limits_.lamps;
  uniforms.instance_capacity = instance_capacity_;
  uniforms.job_capacity = job_capacity_;
  uniforms.posed_capacity = limits_.posed_vertices;
  uniforms.silhouette_capacity = limits_.silhouette_words(uniforms.size);
  uniforms.object_capacity = limits_.seen_objects;
}

Counters DrawLists::empty_counters() const {
  Counters counters{};
  std::ranges::fill(counters.dispatches, uvec4(jobs_per_row, 0, dispatcher_.views(), 0));
  return counters;
}

void DrawLists::build(std::span<const ViewUniforms> views) {
  most_instances_ = std::ranges::max_element(views, {}, &ViewUniforms::instance_count)->instance_count;
  std::array<Counters, max_batch> counters{};
  counters.fill(empty_counters());
  counters_.write(counters);
  if (with_occlusion_) silhouettes_.zero(0, views.size() * views[0].silhouette_capacity * sizeof(uint));

  if (!dispatcher_.is_wide()) {
    dispatcher_.use("geometry/settle.comp");
    dispatcher_.run(1);
  }
  dispatcher_.use("geometry/cull.comp", {with_occlusion_ ? "OCCLUSION" : "", with_flow_ ? "FLOW" : ""});
  dispatcher_.run(groups_for(most_instances_, 64));
  compact(pass_camera, 1);
  pose(jobs_skin);
}

void DrawLists::build_rest(const ViewTargets& targets, bool culls_hidden) const {
  if (culls_hidden) {
    targets.farthest.bind_output(0);
    dispatcher_.use("geometry/farthest.comp");
    dispatcher_.run_grid(targets.farthest.size());
  }
  dispatcher_.use("geometry/occlude.comp");
  glUniform1i(0, culls_hidden ? 1 : 0);
  dispatcher_.run(groups_for(most_instances_, 64));
  compact(pass_camera + 1, pass_count - 1);
  pose(jobs_late_skin);
}

void DrawLists::pose(uint list) const {
  for (const char* stage : {"geometry/pose_joints.comp", "geometry/skin.comp"}) {
    dispatcher_.use(stage, {with_flow_ ? "FLOW" : ""});
    glUniform1ui(0, list);
    dispatch_jobs(list);
  }
}

void DrawLists::compact(uint first_pass, uint passes) const {
  dispatcher_.use("geometry/compact.comp");
  glUniform1ui(0, 2 * first_pass);
  dispatcher_.run(2 * passes);
}

void DrawLists::use_raster(std::string_view kind, bool two_sided, const mat4& clip_from_position) const {
  dispatcher_.use("geometry/raster", {kind, two_sided ? "CUTOUT" : "", two_sided && store_.has_maps() ? "MAPS" : ""});
  glUniformMatrix4fv(0, 1, GL_FALSE, &clip_from_position[0].x);
  (two_sided ? glDisable : glEnable)(GL_CULL_FACE);
}

void DrawLists::draw(uint view, uint pass, std::string_view kind, const mat4& clip_from_position) const {
  const auto multi_draw =
      GLAD_GL_VERSION_4_6 != 0 ? glMultiDrawElementsIndirectCount : glMultiDrawElementsIndirectCountARB;
  for (const bool two_sided : {false, true}) {
    use_raster(kind, two_sided, clip_from_position);
    if (kind != "DEPTH_ONLY") dispatcher_.aim_raster(view);
    const std::size_t list = 2 * pass + (two_sided ? 1 : 0);
    multi_draw(GL_TRIANGLES, GL_UNSIGNED_INT,
               reinterpret_cast<const void*>((2 * pass_count * view + list) * instance_capacity_ * sizeof(DrawCommand)),
               static_cast<GLintptr>(view * sizeof(Counters) + offsetof(Counters, draws) + list * sizeof(uint)),
               static_cast<GLsizei>(most_instances_), sizeof(DrawCommand));
  }
}

void DrawLists::dispatch_jobs(uint list) const {
  glDispatchComputeIndirect(static_cast<GLintptr>(offsetof(Counters, dispatches) + list * sizeof(uvec4)));
}

std::vector<std::vector<DrawCommand>> DrawLists::read_commands() const {
  const Counters counters = counters_.read<Counters>(1)[0];
  std::vector<std::vector<DrawCommand>> passes(pass_silhouettes);
  for (uint list = 0; list < 2 * pass_count; ++list) {
    if (list / 2 == pass_silhouettes) continue;
    std::ranges::copy(commands_.read<DrawCommand>(counters.draws[list], list * instance_capacity_),
                      std::back_inserter(passes[list / 2 == pass_small ? pass_camera : list / 2]));
  }
  return passes;
}

void DrawLists::clear_tile_jobs() const {
  dispatcher_.settle();
  const Counters counters = empty_counters();
  for (std::size_t view = 0; view < dispatcher_.views(); ++view)
    counters_.write(std::span(counters.dispatches).subspan(jobs_sky),
                    view * sizeof(Counters) / sizeof(uvec4) + jobs_sky);
}

}  // namespace everstreet::gl
