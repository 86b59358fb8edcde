// What each pass declares, against what the driver finds that its shader uses.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "gl/driver/context.hpp"
#include "gl/driver/shaders.hpp"
#include "gl/passes/ray_caster.hpp"
#include "gl/passes/sensor_uniforms.hpp"

namespace everstreet::gl::declared {
namespace {

using resource::albedo, resource::choices, resource::commands, resource::contact, resource::farthest,
    resource::instances, resource::jobs, resource::lamps, resource::lit, resource::packed, resource::pictures,
    resource::posed, resource::shadows, resource::silhouettes, resource::sky, resource::tallies, resource::visibility;

const std::map<uint, unsigned> by_unit{{unit_vertices, posed},
                                       {unit_motions, posed},
                                       {unit_instances, instances},
                                       {unit_shadows, shadows},
                                       {unit_visibility, visibility},
                                       {unit_depth, visibility},
                                       {unit_whole_visibility, visibility},
                                       {unit_gloss, lit},
                                       {unit_lit, lit},
                                       {unit_ambient_occlusion, contact},
                                       {unit_source, pictures},
                                       {unit_filtered_source, pictures},
                                       {unit_shrunk, pictures},
                                       {unit_smeared, pictures},
                                       {unit_glare, pictures},
                                       {unit_cells, pictures},
                                       {unit_other_cells, pictures},
                                       {unit_veil, pictures},
                                       {unit_chroma, pictures},
                                       {unit_whole_sky, sky},
                                       {unit_lights, lamps},
                                       {unit_cell_lights, lamps},
                                       {unit_albedo, albedo},
                                       {unit_tallies, tallies},
                                       {unit_farthest, farthest},
                                       {unit_rays, resource::rays},
                                       {unit_ray_bounds, resource::rays},
                                       {unit_queues, resource::bins},
                                       {unit_links, resource::bins}};
const std::map<uint, unsigned> by_binding{{binding_posed_vertices, posed},
                                          {binding_motions, posed},
                                          {binding_instances, instances},
                                          {binding_boxes, instances},
                                          {binding_tallies, tallies},
                                          {binding_choices, choices},
                                          {binding_commands, commands},
                                          {binding_counters, jobs},
                                          {binding_jobs, jobs},
                                          {binding_silhouettes, silhouettes},
                                          {binding_packed, packed},
                                          {binding_lights, lamps},
                                          {binding_cell_lights, lamps},
                                          {binding_ray_bounds, resource::rays},
                                          {binding_queues, resource::bins},
                                          {binding_links, resource::bins},
                                          {binding_cells, resource::bins}};

/// Calls `visit(name, index)` for each resource of a kind that the program uses.
template <class Visit>
void for_each_active(GLuint program, GLenum kind, Visit visit) {
  GLint count = 0;
  glGetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &count);
  for (GLint index = 0; index < count; ++index) {
    std::array<char, 128> name{};
    glGetProgramResourceName(program, kind, index, name.size(), nullptr, name.data());
    const auto property = [&](GLenum which) {
      GLint value = 0;
      glGetProgramResourceiv(program, kind, index, 1, &which, 1, nullptr, &value);
      return value;
    };
    const bool is_used = property(GL_REFERENCED_BY_COMPUTE_SHADER) != 0 ||
                         property(GL_REFERENCED_BY_VERTEX_SHADER) != 0 ||
                         property(GL_REFERENCED_BY_FRAGMENT_SHADER) != 0;
    if (is_used) visit(std::string(name.data()), property);
  }
}

TEST(Passes, DeclareAllThatTheirShadersReadAndWrite) {
  const Context context;
  int checked = 0;
  for (const ShaderVariant& variant : shader_variants()) {
    // The variants with fewer effects use nothing more.
    const auto has = [&](const char* define) { return std::ranges::count(variant.defines, define) > 0; };
    if (variant.name == "shading/surface.comp" && variant.defines.size() < 5 && !has("UNLIT")) continue;
    SCOPED_TRACE(variant.name + " " + testing::PrintToString(variant.defines));
    const Object program = build_program(variant, false);
    const std::string source = shader_source(variant.files().back(), variant.defines);
    for_each_active(program.name(), GL_UNIFORM, [&](const std::string& name, auto property) {
      if (!name.ends_with("_image") && !name.ends_with("_table") && !name.ends_with("_maps")) return;
      GLint unit = 0;
      glGetUniformiv(program.name(), property(GL_LOCATION), &unit);
      if (!by_unit.contains(unit)) return;
      ++checked;
      EXPECT_NE(variant.access.reads & by_unit.at(unit), 0U) << name;
    });
    for_each_active(program.name(), GL_SHADER_STORAGE_BLOCK, [&](const std::string& name, auto property) {
      if (!by_binding.contains(property(GL_BUFFER_BINDING))) return;
      ++checked;
      const bool is_written = source.find("writeonly buffer " + name) != std::string::npos;
      const unsigned declared = variant.access.writes | (is_written ? 0 : variant.access.reads);
      EXPECT_NE(declared & by_binding.at(property(GL_BUFFER_BINDING)), 0U) << name;
    });
  }
  EXPECT_GT(checked, 200);
}

TEST(Passes, ABarrierStandsWhereverOneWritesWhatTheOtherTouches) {
  const Access writer{instances, tallies};
  EXPECT_TRUE(writer.must_precede({tallies, 0}));
  EXPECT_TRUE(writer.must_precede({0, tallies}));
  EXPECT_TRUE(writer.must_precede({0, instances}));
  EXPECT_TRUE(writer.must_precede({0, 0, tallies}));
  EXPECT_FALSE(writer.must_precede({instances, lit}));
}

}  // namespace
}  // namespace everstreet::gl::declared
