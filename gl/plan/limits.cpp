#include "gl/plan/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace everstreet::gl {
namespace {

struct Ceiling {
  int Limits::*limit;
  const char* what;
  int most;  ///< That the indices allow, or the least storage block that OpenGL promises.
};

constexpr std::array ceilings{
    Ceiling{&Limits::chunks, "pieces of scenery", 1 << 15},
    Ceiling{&Limits::still_objects, "standing objects", 3 << 17},
    Ceiling{&Limits::chunk_models, "models of scenery", 1 << 16},
    Ceiling{&Limits::chunk_vertices, "vertices of scenery", 1 << 24},
    Ceiling{&Limits::chunk_joints, "joints in clips", 1 << 23},
    Ceiling{&Limits::chunk_materials, "materials of scenery", 3 << 14},
    Ceiling{&Limits::chunk_textures, "textures of scenery", 256},
    Ceiling{&Limits::posed_vertices, "vertices of people and moving vehicles", 1 << 22},
    Ceiling{&Limits::live_joints, "joints of actors", 1 << 20},
    Ceiling{&Limits::seen_objects, "objects in one view", 0xffff},
    Ceiling{&Limits::lamps, "lamps in one view", 1 << 15},
    Ceiling{&Limits::silhouette_images, "images' worth of silhouettes", 1 << 14},
    Ceiling{&Limits::cast_entries, "pieces of triangles behind one lens", 1 << 23},
};

const Ceiling& ceiling_of(int Limits::*limit) { return *std::ranges::find(ceilings, limit, &Ceiling::limit); }

}  // namespace

std::size_t Limits::silhouette_words(ivec2 size) const {
  // Never more than the least that OpenGL allows a storage block.
  constexpr std::size_t most_words = 1U << 25U;
  return std::min(static_cast<std::size_t>((size.x + 31) / 32) * size.y * silhouette_images, most_words);
}

LimitError::LimitError(const Limits& limits, int Limits::*limit)
    : RunError(fmt::format("a frame needs more than {} {}", limits.*limit, ceiling_of(limit).what)),
      grown_(limits),
      limit_(limit) {
  const int most = ceiling_of(limit).most;
  grown_.*limit = limits.*limit < most ? std::min(2 * limits.*limit, most) : 0;
}

const Limits& LimitError::grown() const {
  if (grown_.*limit_ == 0)
    throw RunError(fmt::format("{}, which is all that one can hold; place fewer objects", what()));
  return grown_;
}

}  // namespace everstreet::gl
