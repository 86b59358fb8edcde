#include "gl/store/material_store.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "gl/store/layer_images.hpp"
#include "scene/art/materials/palettes.hpp"
#include "scene/art/materials/road_wear.hpp"
#include "scene/types/material_maps.hpp"

namespace everstreet::gl {
namespace {

/// Each surface has a colour layer and a relief layer. Pictures follow.
constexpr int first_picture_layer = 2 * static_cast<int>(Surface::count);

struct MaterialRows {
  PackedMaterial material;
  PackedMaps maps;
  PackedRoad road;
};
static_assert(sizeof(MaterialRows) == material_rows * sizeof(vec4));

Buffer palette_table() {
  std::vector<vec4> table;
  for (int palette = 0; palette < static_cast<int>(Palette::count); ++palette) {
    for (const vec3 color : palette_colors(static_cast<Palette>(palette))) table.emplace_back(color, 1.0f);
  }
  return Buffer::holding(table);
}

DeviceImage tiling_image(const MipLevels& levels) {
  DeviceImage image(GL_RGBA8, ivec2(layer_size), layer_levels);
  for (int level = 0; level < layer_levels; ++level) {
    const int size = layer_size >> level;
    glTextureSubImage2D(image.name(), level, 0, 0, size, size, GL_RGBA, GL_UNSIGNED_BYTE, levels[level].data());
  }
  image.set_filter(GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT);
  return image;
}

void upload_layer(const DeviceImage& array, int layer, const MipLevels& levels) {
  for (int level = 0; level < layer_levels; ++level) {
    const int size = layer_size >> level;
    glTextureSubImage3D(array.name(), level, 0, 0, layer, size, size, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        levels[level].data());
  }
}

float mottling_of(Surface surface) {
  switch (surface) {
    case Surface::smooth:
    case Surface::fabric:
    case Surface::hair: return 0.0f;
    case Surface::grass:
    case Surface::soil:
    case Surface::hedge: return 0.9f;
    case Surface::plaster:
    case Surface::siding:
    case Surface::worn_metal: return 0.16f;
    default: return 0.3f;
  }
}

}  // namespace

MaterialStore::MaterialStore(std::span<const Material> catalogue_materials, const Limits& limits)
    : limits_(limits),
      table_((catalogue_materials.size() + limits.ground_materials) * sizeof(MaterialRows)),
      table_texels_(DeviceImage::over(table_, GL_RGBA32F)),
      palettes_(palette_table()),
      palette_texels_(DeviceImage::over(palettes_, GL_RGBA32F)),
      noise_(tiling_image(noise_levels())),
      wear_(tiling_image(mip_levels(make_road_wear()))) {
  std::vector<Picture> pictures;
  for (const Material& material : catalogue_materials) {
    has_maps_ = has_maps_ || material.maps;
    for (const Picture& picture : pictures_of(material)) {
      if (std::ranges::count(pictures, picture) == 0) pictures.push_back(picture);
    }
  }
  picture_capacity_ = pictures.size() + limits.ground_textures;
  layers_ = DeviceImage::array(GL_RGBA8, ivec2(layer_size), first_picture_layer + static_cast<int>(picture_capacity_),
                               layer_levels);
  layers_.set_filter(GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT);
  glSamplerParameteri(cutout_sampler_.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  write(catalogue_materials, 0);
}

std::vector<MaterialStore::Picture> MaterialStore::pictures_of(const Material& material) {
  std::vector<Picture> pictures;
  if (material.texture) pictures.push_back({material.texture, material.cutout});
  if (material.maps && material.maps->normal_map) pictures.push_back({material.maps->normal_map});
  if (material.maps && material.maps->emission_map) pictures.push_back({material.maps->emission_map});
  return pictures;
}

void MaterialStore::load_layers(std::span<const Material> materials) {
  std::vector<Surface> surfaces;
  const auto need = [&](Surface surface) {
    const bool is_loaded = periods_m_[static_cast<int>(surface)] > 0.0f;
    if (!is_loaded && std::ranges::count(surfaces, surface) == 0) surfaces.push_back(surface);
  };
  need(Surface::smooth);
  std::vector<Picture> fresh;
  for (const Material& material : materials) {
    if (!material.texture) need(material.surface);
    for (const Picture& picture : pictures_of(material)) {
      if (std::ranges::count(pictures_, picture) + std::ranges::count(fresh, picture) == 0) fresh.push_back(picture);
    }
  }
  if (pictures_.size() + fresh.size() > picture_capacity_) throw LimitError(limits_, &Limits::ground_textures);
  if (surfaces.empty() && fresh.empty()) return;

  std::vector<std::array<MipLevels, 2>> made(surfaces.size() + fresh.size());
  parallel_for(made.size(), [&](std::size_t job) {
    if (job < fresh.size()) {
      made[job][0] = texture_levels(*fresh[job].texture, fresh[job].cutout);
      return;
    }
    SurfaceMaps maps = make_surface_maps(surfaces[job - fresh.size()]);
    periods_m_[static_cast<int>(surfaces[job - fresh.size()])] = maps.period_m;
    made[job] = {mip_levels(std::move(maps.color)), mip_levels(std::move(maps.relief))};
  });
  for (std::size_t job = 0; job < fresh.size(); ++job) {
    upload_layer(layers_, first_picture_layer + static_cast<int>(pictures_.size()), made[job][0]);
    pictures_.push_back(fresh[job]);
  }
  for (std::size_t job = 0; job < surfaces.size(); ++job) {
    for (const int map : {0, 1}) {
      upload_layer(layers_, 2 * static_cast<int>(surfaces[job]) + map, made[fresh.size() + job][map]);
    }
  }
}

PackedMaterial MaterialStore::packed(const Material& material) const {
  const Surface surface = material.texture ? Surface::smooth : material.surface;
  const int surface_layer = 2 * static_cast<int>(surface);
  // A whole number of repeats fits the distance at which the ground's uv wraps.
  const float layer_per_m = std::round(pattern_period_m / periods_m_[static_cast<int>(surface)]) / pattern_period_m;
  return {.albedo = material.albedo,
          .roughness = material.roughness,
          .metallic = material.metallic,
          .color_layer =
              material.texture ? layer_of({material.texture, material.cutout}) : static_cast<float>(surface_layer),
          .relief_layer = static_cast<float>(surface_layer + 1),
          .layer_per_uv = material.texture ? 1.0f : layer_per_m,
          .palette = static_cast<float>(material.palette),
          .lamp = static_cast<float>(material.lamp),
          .is_textured = material.texture ? 1.0f : 0.0f,
          .mottling = mottling_of(surface)};
}

PackedMaps MaterialStore::packed_maps(const Material& material) const {
  const MaterialMaps maps = material.maps ? *material.maps : MaterialMaps();
  const auto numbers = [](Wraps wraps) { return vec2(static_cast<int>(wraps[0]), static_cast<int>(wraps[1])); };
  return {.emission = maps.emission,
          .emission_layer = layer_of({maps.emission_map}),
          .color_wraps = numbers(maps.color_wraps),
          .normal_wraps = numbers(maps.normal_wraps),
          .emission_wraps = numbers(maps.emission_wraps),
          .normal_layer = layer_of({maps.normal_map}),
          .is_painted = maps.is_painted ? 1.0f : 0.0f};
}

float MaterialStore::layer_of(const Picture& picture) const {
  if (!picture.texture) return -1.0f;
  return static_cast<float>(first_picture_layer + (std::ranges::find(pictures_, picture) - pictures_.begin()));
}

void MaterialStore::write(std::span<const Material> materials, std::size_t first_row) {
  load_layers(materials);
  std::vector<MaterialRows> rows;
  for (const Material& material : materials) {
    const auto [lane_v_m, parking_v_m, kerb_v_m, lane_width_m] = material.layout;
    rows.push_back({packed(material), packed_maps(material), {lane_v_m, parking_v_m, kerb_v_m, lane_width_m}});
  }
  table_.write(rows, first_row);
  written_.resize(std::max(written_.size(), first_row + materials.size()));
  std::ranges::copy(materials, written_.begin() + static_cast<std::ptrdiff_t>(first_row));
}

void MaterialStore::bind() const {
  table_texels_.bind(unit_materials);
  palette_texels_.bind(unit_palettes);
  layers_.bind(unit_layers);
  layers_.bind(unit_cutouts);
  glBindSampler(unit_cutouts, cutout_sampler_.name());
  noise_.bind(unit_noise);
  wear_.bind(unit_wear);
}

}  // namespace everstreet::gl
