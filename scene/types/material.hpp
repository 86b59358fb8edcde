// What a triangle is made of. A material is plain data; the renderer decides how to draw it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/vectors.hpp"
#include "scene/types/classes.hpp"

namespace everstreet {

/// Tiling detail that modulates a material (see surfaces.hpp). It is laid out by a vertex's `uv`, in metres.
enum class Surface : std::uint8_t {
  smooth,
  asphalt,
  cobbles,
  concrete,
  slabs,
  pavers,
  kerb_stone,
  grass,
  soil,
  hedge,
  brick,
  plaster,
  ashlar,
  siding,
  roof_tiles,
  wood,
  bark,
  birch_bark,
  worn_metal,
  fabric,
  hair,
  count,
};

/// How a material answers light.
enum class Finish : std::uint8_t {
  standard,
  clear_coat,  ///< A mirror-like layer over the base: vehicle paint, lamp covers.
  glass,       ///< Opaque, and mirrors its surroundings over a dim albedo.
  window,      ///< Glass with a room behind. fract(uv) spans the pane, v upwards; floor(uv) tells rooms apart.
  foliage,     ///< Seen from both sides, and lets light through.
  road,        ///< Worn by traffic. `uv` is metres along the road and metres across it.
  road_paint,  ///< A worn marking, with the same `uv`.
  twigs,       ///< Foliage that stands for a mesh of twigs finer than a pixel, so that what is behind shows through.
};

constexpr bool is_two_sided(Finish finish) { return finish == Finish::foliage || finish == Finish::twigs; }

/// A list of colours (see palettes.hpp). Each object draws one from each list by its `appearance`.
enum class Palette : std::uint8_t {
  none,
  car_paint,
  livery,
  skin,
  hair,
  top,
  jacket,
  bottom,
  shoes,
  accessory,
  brick,
  plaster,
  roof,
  trim,
  shop_front,
  leaves,
  count,
};

/// The switch that makes a material glow, in the colour of its albedo. The renderer turns on `street`, `shop`, `head`
/// and `tail` when it is dark; the others follow a pose record's `lamps`.
enum class Lamp : std::uint8_t {
  none,
  street,
  shop,
  head,
  tail,  ///< Also brightens with `brake`.
  brake,
  turn_left,
  turn_right,
  signal_red,
  signal_amber,
  signal_green,
};

constexpr std::uint32_t lamp_bit(Lamp lamp) { return 1U << static_cast<unsigned>(lamp); }

/// 8-bit sRGB with alpha, in rows from v = 0 to v = 1. It repeats beyond that range.
struct Texture {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

/// The road's profile about one of its strips, in the surface's `v`. As it stands, there is nothing near.
struct RoadLayout {
  float lane_v_m = 1e5f;  ///< Where the nearest lane's traffic runs.
  float parking_v_m = 1e5f;
  float kerb_v_m = 1e5f;
  float lane_width_m = 3.2f;  ///< Lanes meet at its multiples.

  bool operator==(const RoadLayout&) const = default;
};

struct MaterialMaps;

struct Material {
  vec3 albedo{1.0f};  ///< Linear. The palette's colour, the texture and the surface all multiply it.
  float roughness = 0.8f;
  float metallic = 0.0f;
  Surface surface = Surface::smooth;
  Finish finish = Finish::standard;
  Palette palette = Palette::none;
  Lamp lamp = Lamp::none;
  /// Spans `uv` from 0 to 1, in place of a surface. Materials that share a picture should share the pointer.
  std::shared_ptr<const Texture> texture{};
  bool cutout = false;  ///< Texels with alpha under a half are holes, in labels and shadows too. Seen from both sides.
  ClassId label = ClassId::unlabelled;         ///< For a chunk's ground, which has no model to give it a class.
  std::shared_ptr<const MaterialMaps> maps{};  ///< See material_maps.hpp. Only a user's model has them.
  RoadLayout layout{};

  bool operator==(const Material&) const = default;
};

/// Linear albedo from a colour written as 0xRRGGBB.
inline vec3 srgb(std::uint32_t hex) {
  const auto linear = [](std::uint32_t byte) {
    const float value = static_cast<float>(byte & 0xffU) / 255.0f;
    return value <= 0.04045f ? value / 12.92f : math::pow((value + 0.055f) / 1.055f, 2.4f);
  };
  return {linear(hex >> 16U), linear(hex >> 8U), linear(hex)};
}

}  // namespace everstreet
