#include "gl/passes/shadow_maps.hpp"

#include <algorithm>

namespace everstreet::gl {
namespace {

/// Whether a caster's shadow may fall on something that a view sees and a cascade serves. It must never deny a shadow
/// that is read, or pages that are kept would give other pixels than those that are not.
bool shadow_matters(const Caster& caster, const ShadowedView& view, uint cascade, double lowest_m) {
  const double reach_texels = 2.0 * shadow_reach_texels;
  const Cascade& own = view.cascades.at(cascade);
  const auto slack_m = static_cast<float>(reach_texels * own.texel_m);
  const auto reach_along = [&](vec3 axis) {
    return glm::dot(glm::abs(axis * caster.half_edges_m), vec3(1.0f)) + slack_m * glm::length(axis);
  };
  const dvec3 center_m = caster.position_m + dvec3(caster.center_m);
  const double fall_m = center_m.z + reach_along({0, 0, 1}) - lowest_m;
  const vec4 start(center_m - view.camera_m, 1.0f);
  const vec4 end = start - vec4(own.axes[2] * fall_m / std::max(own.axes[2].z, 1e-6), 0.0f);
  const auto reaches = [&](vec4 plane) {
    return std::max(glm::dot(plane, start), glm::dot(plane, end)) + reach_along(plane) >= 0.0f;
  };
  const auto& matrices = view.uniforms->clip_from_position;
  const mat4 sight = glm::transpose(matrices[pass_camera]);
  for (int side = 0; side < 4; ++side) {
    if (!reaches(sight[3] + sight[side / 2] * (side % 2 == 0 ? 1.0f : -1.0f))) return false;
  }
  if (cascade == 0) return true;
  mat4 nearer = glm::transpose(matrices[pass_first_cascade + cascade - 1]);
  nearer[2] = 2.0f * nearer[2] - nearer[3];
  for (int side = 0; side < 6; ++side) {
    if (reaches(nearer[side / 2] * (side % 2 == 0 ? 1.0f : -1.0f) - cascade_core * nearer[3])) return true;
  }
  return false;
}

const PackedLod& coarsest_lod(const Caster& caster, float allowed_m) {
  const PackedLod* chosen = caster.lods.data();
  for (const PackedLod& lod : caster.lods) chosen = lod.error_m * caster.scale <= allowed_m ? &lod : chosen;
  return *chosen;
}

/// A caster's transform into a sheet's clip space.
Instance on_sheet(const Caster& caster, const Cascade& cascade, dvec2 sheet_texel) {
  const double half_sheet = 0.5 * ShadowPages::sheet_size(cascade.size);
  const dvec3 zero_texel(sheet_texel + half_sheet, cascade.first_depth_texel());
  const dvec3 unit_texels(half_sheet, half_sheet, shadow_depth_texels);
  Instance instance{};
  for (int row = 0; row < 3; ++row) {
    const dvec3 axis = cascade.axes[row] / cascade.texel_m;
    instance.rows[row] =
        dvec4(axis * dmat3(caster.turn), glm::dot(axis, caster.position_m) - zero_texel[row]) / unit_texels[row];
  }
  return instance;
}

}  // namespace

ShadowMaps::StillShadows::StillShadows(int sheet_size)
    : sheets(DeviceImage::array(GL_DEPTH_COMPONENT16, ivec2(sheet_size), cascade_count)) {
  for (int layer = 0; Object & framebuffer : framebuffers) framebuffer = make_framebuffer(nullptr, &sheets, layer++);
}

ShadowMaps::ShadowMaps(const DrawLists& lists, Dispatcher& dispatcher, int size, int views)
    : lists_(lists),
      dispatcher_(dispatcher),
      maps_(DeviceImage::array(GL_DEPTH_COMPONENT16, ivec2(size), int{cascade_count} * views)),
      instances_(lists.store().still_capacity() * sizeof(Instance)),
      commands_(2 * lists.store().still_capacity() * sizeof(DrawCommand)),
      vertex_array_(make_raster_array(lists.store(), instances_)) {
  for (int layer = 0; layer < int{cascade_count} * views; ++layer)
    framebuffers_.push_back(make_framebuffer(nullptr, &maps_, layer));
  listed_.reserve(lists.store().still_capacity());
  for (std::vector<DrawCommand>& commands : listed_commands_) commands.reserve(listed_.capacity());
}

void ShadowMaps::draw(std::span<const ShadowedView> views) {
  // Casters that are nearer to the sun than the stored depths reach are flattened onto their end.
  glEnable(GL_DEPTH_CLAMP);
  glFrontFace(GL_CCW);  // Its rows, unlike a camera's, run upwards.
  for (uint index = 0; index < views.size(); ++index) {
    const ShadowedView& view = views[index];
    StillShadows& still = still_.try_emplace(view.camera, ShadowPages::sheet_size(maps_.size().x)).first->second;
    draw_still(view, still);
    copy_still(view, still, cascade_count * index);
    lists_.bind_draws();
    for (uint cascade = 0; cascade < cascade_count; ++cascade) {
      const vec4 depths = view.uniforms->shadow_depths;
      mat4 stored_from_cube(1.0f);
      stored_from_cube[2].z = depths.w;
      stored_from_cube[3].z = depths[static_cast<int>(cascade)];
      const uint pass = pass_first_cascade + cascade;
      begin_raster(framebuffers_[cascade_count * index + cascade], maps_.size());
      lists_.draw(index, pass, "DEPTH_ONLY", stored_from_cube * view.uniforms->clip_from_position[pass]);
    }
  }
  glFrontFace(GL_CW);
  glDisable(GL_DEPTH_CLAMP);
}

void ShadowMaps::draw_still(const ShadowedView& view, StillShadows& still) {
  for (uint cascade = 0; cascade < cascade_count; ++cascade) {
    still.pages.at(cascade).plan(view.cascades.at(cascade), lists_.store().casters(view.uniforms->frame));
    for (const SheetPart& part : still.pages.at(cascade).stale()) {
      glClearTexSubImage(still.sheets.name(), 0, part.first.x, part.first.y, static_cast<GLint>(cascade), part.size.x,
                         part.size.y, 1, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    }
  }
  glBindVertexArray(vertex_array_.name());
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_.name());
  glBindBuffer(GL_PARAMETER_BUFFER, 0);  // Or Mesa 22 takes a count from it even for draws that have their own.
  glEnable(GL_SCISSOR_TEST);
  for (uint cascade = 0; cascade < cascade_count; ++cascade) {
    for (const SheetPart& part : still.pages.at(cascade).stale()) {
      list_casters(view, cascade, still.pages.at(cascade), part);
      begin_raster(still.framebuffers.at(cascade), still.sheets.size());
      glScissor(part.first.x, part.first.y, part.size.x, part.size.y);
      draw_listed();
    }
  }
  glDisable(GL_SCISSOR_TEST);
}

void ShadowMaps::list_casters(const ShadowedView& view, uint cascade, const ShadowPages& pages, const SheetPart& part) {
  const Cascade& own = view.cascades.at(cascade);
  const double lowest_m = lists_.store().lowest_m(view.uniforms->frame);
  const vec2 low(part.sheet_texel + dvec2(part.first) - dvec2(own.first_texel));
  listed_.clear();
  for (std::vector<DrawCommand>& commands : listed_commands_) commands.clear();
  for (const Footprint& print : pages.footprints()) {
    if (!print.touches(low, low + vec2(part.size))) continue;
    if (!pages.keeps() && !shadow_matters(*print.caster, view, cascade, lowest_m)) continue;
    const PackedLod& lod = coarsest_lod(*print.caster, own.lod_error_m);
    const std::array ends{lod.level_indices, lod.one_sided_indices, lod.one_sided_indices + lod.two_sided_indices};
    for (const int list : {0, 1}) {
      if (ends[list + 1] == ends[list]) continue;
      listed_commands_[list].push_back({ends[list + 1] - ends[list], 1, lod.first_index + ends[list], lod.first_vertex,
                                        static_cast<uint>(listed_.size())});
    }
    listed_.push_back(on_sheet(*print.caster, own, part.sheet_texel));
  }
}

void ShadowMaps::draw_listed() {
  instances_.write(listed_);
  std::size_t first = 0;
  for (const bool two_sided : {false, true}) {
    const std::vector<DrawCommand>& commands = listed_commands_.at(two_sided ? 1 : 0);
    if (commands.empty()) continue;
    commands_.write(commands, first);
    lists_.use_raster("DEPTH_ONLY", two_sided, mat4(1.0f));
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT,
                                reinterpret_cast<const void*>(first * sizeof(DrawCommand)),
                                static_cast<GLsizei>(commands.size()), sizeof(DrawCommand));
    first += commands.size();
  }
}

void ShadowMaps::copy_still(const ShadowedView& view, const StillShadows& still, uint first_layer) const {
  for (uint cascade = 0; cascade < cascade_count; ++cascade) {
    const Cascade& own = view.cascades.at(cascade);
    ShadowPages::for_each_part(own, [&](const SheetPart& part) {
      const ivec2 to(part.sheet_texel + dvec2(part.first) - dvec2(own.first_texel));
      glCopyImageSubData(still.sheets.name(), GL_TEXTURE_2D_ARRAY, 0, part.first.x, part.first.y,
                         static_cast<GLint>(cascade), maps_.name(), GL_TEXTURE_2D_ARRAY, 0, to.x, to.y,
                         static_cast<GLint>(first_layer + cascade), part.size.x, part.size.y, 1);
    });
  }
}

}  // namespace everstreet::gl
