// The bones of a user's person, and how the file moves them. All is in the file's own axes and units.
#pragma once

#include <string>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

struct RawBone {
  std::string name;
  int parent = -1;  ///< It comes earlier.
  dmat4 rest{1.0};  ///< Its place in the scene as the triangles are stored.
};

struct RawAnimation {
  double duration_s = 0.0;
  /// At evenly spaced times from its start to its end, both included: each bone's place in the scene.
  std::vector<std::vector<dmat4>> frames;
};

struct RawRig {
  std::vector<RawBone> bones;
  RawAnimation walk;  ///< Without frames if the file has none.
  RawAnimation idle;
};

}  // namespace everstreet
