// The materials on the device: their table, the palettes, and one array of surface maps and textures.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "gl/driver/resources.hpp"
#include "gl/plan/layout.hpp"
#include "gl/plan/limits.hpp"
#include "scene/types/material.hpp"

namespace everstreet::gl {

class MaterialStore {
 public:
  /// The catalogue's materials take the first rows. Room for the grounds' follows.
  MaterialStore(std::span<const Material> catalogue_materials, const Limits& limits);

  void write(std::span<const Material> materials, std::size_t first_row);
  void bind() const;
  [[nodiscard]] const Material& operator[](std::size_t row) const { return written_.at(row); }
  /// Whether any of the catalogue's materials needs the shaders with MAPS.
  [[nodiscard]] bool has_maps() const { return has_maps_; }

 private:
  struct Picture {
    std::shared_ptr<const Texture> texture;
    bool cutout = false;

    bool operator==(const Picture&) const = default;
  };

  static std::vector<Picture> pictures_of(const Material& material);
  /// Makes the maps and textures that are not on the device yet, on all cores.
  void load_layers(std::span<const Material> materials);
  [[nodiscard]] PackedMaterial packed(const Material& material) const;
  [[nodiscard]] PackedMaps packed_maps(const Material& material) const;
  /// Negative for no texture.
  [[nodiscard]] float layer_of(const Picture& picture) const;

  Limits limits_;
  bool has_maps_ = false;
  std::size_t picture_capacity_ = 0;
  std::vector<Picture> pictures_;
  std::vector<Material> written_;
  std::array<float, static_cast<int>(Surface::count)> periods_m_{};  ///< 0 for a surface that is not loaded.
  Buffer table_;
  DeviceImage table_texels_;
  Buffer palettes_;
  DeviceImage palette_texels_;
  DeviceImage layers_;
  DeviceImage noise_;
  DeviceImage wear_;
  Object cutout_sampler_ = make_sampler();
};

}  // namespace everstreet::gl
