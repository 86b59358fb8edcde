// A still object as the shadow maps need it.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "gl/plan/layout.hpp"

namespace everstreet::gl {

struct Caster {
  /// Equal keys stand for equal triangles in the same place.
  std::uint64_t key = 0;
  dvec3 position_m{};               ///< In the world.
  mat3 turn{};                      ///< With its lean and its scale.
  vec3 center_m{};                  ///< Of the box round all its levels of detail, from its position.
  mat3 half_edges_m{};              ///< Of that box.
  float radius_m = 0.0f;            ///< No corner of it is farther from its centre.
  float half_size_m = 0.0f;         ///< Of the model's longest side.
  float scale = 1.0f;               ///< The largest of its three.
  std::span<const PackedLod> lods;  ///< As they lie on the device.
};

/// Mixes values into a key, by SplitMix64's finaliser.
template <class... Values>
std::uint64_t mixed_key(std::uint64_t key, Values... values) {
  const auto mix = [&key](double value) {
    key = (key ^ std::bit_cast<std::uint64_t>(value)) + 0x9e3779b97f4a7c15ULL;
    key = (key ^ key >> 30U) * 0xbf58476d1ce4e5b9ULL;
    key = (key ^ key >> 27U) * 0x94d049bb133111ebULL;
    key ^= key >> 31U;
  };
  (mix(static_cast<double>(values)), ...);
  return key;
}

}  // namespace everstreet::gl
