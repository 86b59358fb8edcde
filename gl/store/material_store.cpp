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

float sorting_key(const Material& material) {
  return glm::dot(material.albedo, vec3(1.0f, 3.0f, 7.0f)) + material.roughness + material.layout.kerb_v_m;
}

}  // namespace

MaterialStore::MaterialStore(std::span<const Material> catalogue_materials, const Limits& limits)
    : row_capacity_(catalogue_materials.size() + limits.chunk_materials),
      table_(row_capacity_ * sizeof(MaterialRows)),
      table_texels_(DeviceImage::over(table_, GL_RGBA32F)),
      palettes_(palette_table()),
      palette_texels_(DeviceImage::over(palettes_, GL_RGBA32F)),
      noise_(tiling_image(noise_levels())) {
  std::vector<Picture> pictures;
  for (const Material& material : catalogue_materials) {
    has_maps_ = has_maps_ || material.maps;
    for (const Picture& picture : pictures_of(material)) {
      if (std::ranges::count(pictures, picture) == 0) pictures.push_back(picture);
    }
  }
  pictures_.resize(pictures.size() + limits.chunk_textures);
  layers_ = DeviceImage::array(GL_RGBA8, ivec2(layer_size), first_picture_layer + static_cast<int>(pictures_.size()),
                               layer_levels);
  layers_.set_filter(GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT);
  glSamplerParameteri(one_level_sampler_.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  load_layers(catalogue_materials);
  write(catalogue_materials, 0);
}

int Limits::*MaterialStore::acquire(std::span<const Material> materials, std::vector<uint>& rows) {
  if (!load_layers(materials)) {
    forget_unused_pictures();
    if (!load_layers(materials)) return &Limits::chunk_textures;
  }
  for (const Material& material : materials) {
    const auto [first, last] = lent_rows_.equal_range(sorting_key(material));
    auto entry = std::find_if(first, last, [&](const auto& other) { return written_[other.second] == material; });
    if (entry == last) {
      if (free_rows_.empty() && written_.size() == row_capacity_) return &Limits::chunk_materials;
      if (free_rows_.empty()) free_rows_.push_back(written_.size());
      entry = lent_rows_.emplace(sorting_key(material), free_rows_.back());
      free_rows_.pop_back();
      write({&material, 1}, entry->second);
    }
    ++users_[rows.emplace_back(entry->second)];
  }
  return nullptr;
}

void MaterialStore::release(std::span<const uint> rows) {
  for (const uint row : rows) {
    if (--users_[row] > 0) continue;
    const auto [first, last] = lent_rows_.equal_range(sorting_key(written_[row]));
    lent_rows_.erase(std::find_if(first, last, [&](const auto& entry) { return entry.second == row; }));
    written_[row] = {};
    free_rows_.push_back(row);
  }
}

void MaterialStore::forget_unused_pictures() {
  std::vector<Picture> used;
  for (const Material& material : written_) std::ranges::copy(pictures_of(material), std::back_inserter(used));
  for (Picture& picture : pictures_) {
    if (std::ranges::count(used, picture) == 0) picture = {};
  }
}

std::vector<MaterialStore::Picture> MaterialStore::pictures_of(const Material& material) {
  std::vector<Picture> pictures;
  if (material.texture) pictures.push_back({material.texture, material.cutout});
  if (material.maps && material.maps->normal_map) pictures.push_back({material.maps->normal_map});
  if (material.maps && material.maps->emission_map) pictures.push_back({material.maps->emission_map});
  return pictures;
}

bool MaterialStore::load_layers(std::span<const Material> materials) {
  std::vector<Picture> fresh;
  for (const Material& material : materials) {
    if (!material.texture) needed_.set(static_cast<int>(material.surface));
    for (const Picture& picture : pictures_of(material)) {
      if (std::ranges::count(pictures_, picture) + std::ranges::count(fresh, picture) == 0) fresh.push_back(picture);
    }
  }
  if (std::ssize(fresh) > std::ranges::count(pictures_, Picture{})) return false;
  if (fresh.empty()) return true;

  std::vector<MipLevels> made(fresh.size());
  parallel_for(made.size(),
               [&](std::size_t job) { made[job] = texture_levels(*fresh[job].texture, fresh[job].cutout); });
  for (std::size_t job = 0; job < fresh.size(); ++job) {
    const auto place = std::ranges::find(pictures_, Picture{});
    upload_layer(layers_, first_picture_layer + static_cast<int>(place - pictures_.begin()), made[job]);
    *place = fresh[job];
  }
  return true;
}

void MaterialStore::paint_surfaces(std::uint64_t design_seed) {
  if (design_seed_ != design_seed) {
    design_seed_ = design_seed;
    painted_.reset();
    wear_ = tiling_image(mip_levels(make_road_wear(design_seed)));
  }
  if (painted_ == needed_) return;
  std::vector<int> surfaces;
  for (int surface = 0; surface < static_cast<int>(Surface::count); ++surface) {
    if (needed_[surface] && !painted_[surface]) surfaces.push_back(surface);
  }
  std::vector<std::array<MipLevels, 2>> made(surfaces.size());
  parallel_for(made.size(), [&](std::size_t job) {
    SurfaceMaps maps = make_surface_maps(static_cast<Surface>(surfaces[job]), design_seed);
    made[job] = {mip_levels(std::move(maps.color)), mip_levels(std::move(maps.relief))};
  });
  for (std::size_t job = 0; job < surfaces.size(); ++job) {
    for (const int map : {0, 1}) upload_layer(layers_, 2 * surfaces[job] + map, made[job].at(map));
  }
  painted_ = needed_;
}

PackedMaterial MaterialStore::packed(const Material& material) const {
  const Surface surface = material.texture ? Surface::smooth : material.surface;
  const int surface_layer = 2 * static_cast<int>(surface);
  // A whole number of repeats fits the distance at which the ground's uv wraps.
  const float layer_per_m = std::round(pattern_period_m / surface_period_m(surface)) / pattern_period_m;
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
  std::vector<MaterialRows> rows;
  for (const Material& material : materials) {
    const auto [lane_v_m, parking_v_m, kerb_v_m, lane_width_m] = material.layout;
    rows.push_back({packed(material), packed_maps(material), {lane_v_m, parking_v_m, kerb_v_m, lane_width_m}});
  }
  table_.write(rows, first_row);
  written_.resize(std::max(written_.size(), first_row + materials.size()));
  users_.resize(written_.size());
  std::ranges::copy(materials, written_.begin() + static_cast<std::ptrdiff_t>(first_row));
}

void MaterialStore::bind() const {
  table_texels_.bind(unit_materials);
  palette_texels_.bind(unit_palettes);
  layers_.bind(unit_layers);
  layers_.bind(unit_one_level_layers);
  glBindSampler(unit_one_level_layers, one_level_sampler_.name());
  noise_.bind(unit_noise);
  wear_.bind(unit_wear);
}

}  // namespace everstreet::gl
