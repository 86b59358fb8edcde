// Every pass of the renderer: its shader, its variants, and what it reads and writes.
#pragma once

#include <string>
#include <vector>

namespace everstreet::gl {

/// What passes hand to one another. Tables that only the host writes, such as models and materials, are not listed.
namespace resource {
inline constexpr unsigned instances = 1U << 0U;  ///< Transforms and boxes.
inline constexpr unsigned posed = 1U << 1U;      ///< Vertices, joints and their motion.
inline constexpr unsigned choices = 1U << 2U;    ///< Which pass draws which level of detail.
inline constexpr unsigned commands = 1U << 3U;
inline constexpr unsigned jobs = 1U << 4U;  ///< Their lists, and all counters.
inline constexpr unsigned tallies = 1U << 5U;
inline constexpr unsigned visibility = 1U << 6U;  ///< With depth.
inline constexpr unsigned farthest = 1U << 7U;
inline constexpr unsigned shadows = 1U << 8U;
inline constexpr unsigned silhouettes = 1U << 9U;
inline constexpr unsigned lamps = 1U << 10U;
inline constexpr unsigned sky = 1U << 11U;
inline constexpr unsigned contact = 1U << 12U;  ///< Ambient occlusion.
inline constexpr unsigned lit = 1U << 13U;      ///< With gloss.
inline constexpr unsigned albedo = 1U << 14U;
inline constexpr unsigned pictures = 1U << 15U;  ///< The picture, and its shrunk and blurred copies.
inline constexpr unsigned packed = 1U << 16U;    ///< What is read back.
inline constexpr unsigned rays = 1U << 24U;      ///< A lens's, and the bounds round them.
inline constexpr unsigned bins = 1U << 25U;      ///< The triangles that each cell's rays may meet.
}  // namespace resource

struct Access {
  unsigned reads = 0;
  unsigned writes = 0;
  unsigned draws_into = 0;  ///< Through a framebuffer, which later passes see without a barrier.

  /// Whether a barrier must stand between this and a later pass.
  [[nodiscard]] bool must_precede(const Access& later) const {
    return (writes & (later.reads | later.writes | later.draws_into)) != 0 || (reads & later.writes) != 0;
  }
};

struct ShaderVariant {
  /// Under shaders/. A compute shader has its extension; a name without one is a vertex and a fragment shader.
  std::string name;
  std::vector<std::string> defines;
  Access access{};

  [[nodiscard]] std::vector<std::string> files() const;
  bool operator==(const ShaderVariant& other) const { return name == other.name && defines == other.defines; }
  bool operator<(const ShaderVariant& other) const {
    return name != other.name ? name < other.name : defines < other.defines;
  }
};

/// No other variant can be built, so checking these checks all that can run.
const std::vector<ShaderVariant>& shader_variants();

}  // namespace everstreet::gl
