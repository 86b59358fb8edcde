#include "gl/passes/draw_lists.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "gl/passes/commands.hpp"

namespace everstreet::gl {
namespace {

static_assert(last_ground_class == static_cast<uint>(ClassId::terrain));

uint silhouette_words_for(ivec2 size, const Limits& limits) {
  // Never more than the least that OpenGL allows a storage block.
  constexpr std::uint64_t most_words = 1U << 25U;
  return std::min(std::uint64_t{groups_for(size.x, 32)} * size.y * limits.silhouette_images, most_words);
}

Buffer counting_numbers(uint count) {
  std::vector<uint> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return Buffer::holding(numbers);
}

Counters empty_counters() {
  Counters counters{};
  std::ranges::fill(counters.dispatches, uvec4(jobs_per_row, 0, 1, 0));
  return counters;
}

/// The inputs of shaders/geometry/raster.vert. A command's base instance picks the instanced ones.
void lay_out_attributes(GLuint array, const SceneStore& store, const Buffer& instances, const Buffer& numbers) {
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
  glVertexArrayVertexBuffer(array, 2, numbers.name(), 0, sizeof(uint));
  attribute(6, 2, 1, GL_UNSIGNED_INT, 0);
  for (const GLuint source : {1, 2}) glVertexArrayBindingDivisor(array, source, 1);
}

}  // namespace

DrawLists::DrawLists(const SceneStore& store, const RenderSettings& settings, Programs& programs)
    : store_(store),
      programs_(programs),
      limits_(settings.limits),
      with_occlusion_(settings.outputs.contains(Output::occlusion)),
      with_flow_(settings.outputs.contains(Output::flow)),
      pose_capacity_(settings.pose_capacity),
      instance_capacity_(limits_.chunks + limits_.still_objects + pose_capacity_),
      instances_(instance_capacity_ * sizeof(Instance)),
      instance_texels_(Image::over(instances_, GL_RGBA32UI)),
      instance_numbers_(counting_numbers(instance_capacity_)),
      tallies_(instance_capacity_ * sizeof(Tally)),
      choices_((pass_count + 1) * instance_capacity_ * sizeof(uvec2)),
      commands_(2 * pass_count * instance_capacity_ * sizeof(DrawCommand)),
      motions_(with_flow_ ? (limits_.posed_vertices + 4 * instance_capacity_) * sizeof(vec4) : 0),
      motion_texels_(Image::over(motions_, GL_RGBA32F)) {
  // The visibility buffer gives an instance 16 bits.
  EVERSTREET_ASSERT(instance_capacity_ < 0xffffU);
  job_capacity_ = instance_capacity_;
  uint silhouette_words = 0;
  for (const ivec2 size : settings.view_sizes) {
    job_capacity_ = std::max(job_capacity_, groups_for(size.x, tile_px) * groups_for(size.y, tile_px));
    if (with_occlusion_) silhouette_words = std::max(silhouette_words, silhouette_words_for(size, limits_));
  }
  jobs_ = Buffer(job_list_count * job_capacity_ * sizeof(uint));
  silhouettes_ = Buffer(silhouette_words * sizeof(uint));
  lay_out_attributes(vertex_array_.name(), store, instances_, instance_numbers_);
}

void DrawLists::bind() const {
  instances_.bind_storage(binding_instances);
  instance_texels_.bind(unit_instances);
  tallies_.bind_storage(binding_tallies);
  choices_.bind_storage(binding_choices);
  commands_.bind_storage(binding_commands);
  counters_.bind_storage(binding_counters);
  jobs_.bind_storage(binding_jobs);
  silhouettes_.bind_storage(binding_silhouettes);
  motions_.bind_storage(binding_motions);
  motion_texels_.bind(unit_motions);
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_.name());
  glBindBuffer(GL_PARAMETER_BUFFER, counters_.name());
  glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, counters_.name());
  glBindVertexArray(vertex_array_.name());
}

void DrawLists::describe(ViewUniforms& uniforms) const {
  uniforms.still_count = store_.still_count();
  uniforms.first_moving = store_.first_moving();
  uniforms.light_capacity = limits_.lamps;
  uniforms.instance_count = store_.still_count() + pose_capacity_;
  uniforms.instance_capacity = instance_capacity_;
  uniforms.job_capacity = job_capacity_;
  uniforms.posed_capacity = limits_.posed_vertices;
  uniforms.silhouette_capacity = silhouette_words_for(uniforms.size, limits_);
  uniforms.object_capacity = limits_.seen_objects;
}

void DrawLists::build() const {
  const Counters counters = empty_counters();
  counters_.write_bytes(&counters, sizeof(counters));
  if (with_occlusion_) silhouettes_.zero(0, silhouettes_.bytes());

  programs_.use("geometry/settle.comp");
  glDispatchCompute(1, 1, 1);
  programs_.use("geometry/cull.comp", {with_occlusion_ ? "OCCLUSION" : "", with_flow_ ? "FLOW" : ""});
  glDispatchCompute(groups_for(store_.still_count() + pose_capacity_, 64), 1, 1);
  shader_barrier();
  programs_.use("geometry/compact.comp");
  glDispatchCompute(2 * pass_count, 1, 1);
  for (const char* stage : {"geometry/pose_joints.comp", "geometry/skin.comp"}) {
    programs_.use(stage, {with_flow_ ? "FLOW" : ""});
    dispatch_jobs(jobs_skin);
    shader_barrier();
  }
}

void DrawLists::draw(uint pass, std::string_view kind) const {
  const auto multi_draw =
      GLAD_GL_VERSION_4_6 != 0 ? glMultiDrawElementsIndirectCount : glMultiDrawElementsIndirectCountARB;
  for (const bool two_sided : {false, true}) {
    programs_.use("geometry/raster", {kind, two_sided ? "CUTOUT" : ""});
    glUniform1ui(0, pass);
    (two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    const std::size_t list = 2 * pass + (two_sided ? 1 : 0);
    multi_draw(GL_TRIANGLES, GL_UNSIGNED_INT,
               reinterpret_cast<const void*>(list * instance_capacity_ * sizeof(DrawCommand)),
               static_cast<GLintptr>(offsetof(Counters, draws) + list * sizeof(uint)),
               static_cast<GLsizei>(store_.still_count() + pose_capacity_), sizeof(DrawCommand));
  }
}

void DrawLists::dispatch_jobs(uint list) const {
  glDispatchComputeIndirect(static_cast<GLintptr>(offsetof(Counters, dispatches) + list * sizeof(uvec4)));
}

std::vector<std::vector<DrawCommand>> DrawLists::read_commands() const {
  const Counters counters = counters_.read<Counters>(1)[0];
  std::vector<std::vector<DrawCommand>> passes(pass_silhouettes);
  for (uint list = 0; list < 2 * passes.size(); ++list) {
    std::ranges::copy(commands_.read<DrawCommand>(counters.draws[list], list * instance_capacity_),
                      std::back_inserter(passes[list / 2]));
  }
  return passes;
}

void DrawLists::clear_tile_jobs() const {
  const Counters counters = empty_counters();
  counters_.write(std::span(counters.dispatches).subspan(jobs_sky), jobs_sky);
}

}  // namespace everstreet::gl
