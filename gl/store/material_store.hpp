// The materials on the device: their table, the palettes, and one array of surface maps and textures.
#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "gl/driver/resources.hpp"
#include "gl/plan/layout.hpp"
#include "gl/plan/limits.hpp"
#include "scene/types/material.hpp"

namespace everstreet::gl {

class MaterialStore {
 public:
  /// The catalogue's materials take the first rows. Room for the chunks' follows.
  MaterialStore(std::span<const Material> catalogue_materials, const Limits& limits);

  /// Adds the row of each to `rows`. Equal materials share one. Returns null, or the limit that they do not fit in.
  [[nodiscard]] int Limits::*acquire(std::span<const Material> materials, std::vector<uint>& rows);
  /// A row is free again once all who acquired it have released it, and so are textures that no row uses.
  void release(std::span<const uint> rows);
  /// Makes the maps that the materials need and the device lacks for this seed, on all cores. Call it before bind().
  void paint_surfaces(std::uint64_t design_seed);
  [[nodiscard]] std::optional<std::uint64_t> design_seed() const { return design_seed_; }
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
  /// Makes the textures that are not on the device yet, and notes the surfaces. Returns false if there is no room.
  bool load_layers(std::span<const Material> materials);
  void forget_unused_pictures();
  void write(std::span<const Material> materials, std::size_t first_row);
  [[nodiscard]] PackedMaterial packed(const Material& material) const;
  [[nodiscard]] PackedMaps packed_maps(const Material& material) const;
  /// Negative for no texture.
  [[nodiscard]] float layer_of(const Picture& picture) const;

  bool has_maps_ = false;
  std::vector<Picture> pictures_;  ///< By layer. A free one has no texture.
  std::vector<Material> written_;  ///< By row, as are the users.
  std::vector<int> users_;
  std::size_t row_capacity_;
  std::vector<uint> free_rows_;
  std::multimap<float, uint> lent_rows_;                     ///< By a number that equal materials share.
  std::bitset<static_cast<int>(Surface::count)> needed_{1};  ///< Pictures use the relief of the first.
  std::bitset<static_cast<int>(Surface::count)> painted_;
  std::optional<std::uint64_t> design_seed_;
  Buffer table_;
  DeviceImage table_texels_;
  Buffer palettes_;
  DeviceImage palette_texels_;
  DeviceImage layers_;
  DeviceImage noise_;
  DeviceImage wear_;
  Object one_level_sampler_ = make_sampler();
};

}  // namespace everstreet::gl
