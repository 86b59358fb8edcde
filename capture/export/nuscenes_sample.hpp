// One frame of all sensors, as a nuScenes export has it.
#pragma once

#include "capture/export/cyclists.hpp"
#include "capture/export/format.hpp"

namespace everstreet {

struct NuscenesChannel {
  std::string name;
  std::string file;
  dmat4 ego_from_sensor{1.0};
  std::optional<Lens> lens;  ///< A lidar has none.
  std::string labels_file;   ///< The first lidar's.
};

struct NuscenesBox {
  std::uint8_t category = 0;
  std::optional<std::size_t> attribute;
  dmat4 pose{1.0};
  vec3 size_m{};
  int points = 0;              ///< The first lidar's.
  double visible_share = 0.0;  ///< In the camera that sees most of it.
};

struct NuscenesSample {
  double time_s = 0.0;
  dmat4 ego_pose{1.0};
  std::vector<NuscenesChannel> channels;
  std::map<std::uint64_t, NuscenesBox> boxes;  ///< By the object's id.
  std::vector<dvec2> paved_m;                  ///< Where the first lidar met road or sidewalk.
};

/// Writes the frame's images, sweeps and point labels under `stem`, and returns what the tables need.
NuscenesSample write_nuscenes_sample(ExportJob& job, const ExportSplit& split, const ExportFrame& frame,
                                     const Cyclists& cyclists, const std::string& stem);

}  // namespace everstreet
