// What one camera draws in one frame, as a glTF scene.
#pragma once

#include <filesystem>
#include <string>

#include "capture/jobs/run_observer.hpp"
#include "scene/scenario/scenario.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/agents/backend.hpp"

namespace everstreet {

struct SnapshotSettings {
  std::filesystem::path out;
  std::string split;  ///< These two are empty for the first.
  std::string camera;
  int sequence = 0;
  std::int64_t frame = 0;
  bool is_all_round = false;  ///< Whether it holds what the camera would draw in any direction.
  Hardware hardware;
};

struct SnapshotReport {
  std::size_t objects = 0;
  std::size_t triangles = 0;
};

SnapshotReport write_snapshot(const Scenario& scenario, ImportedModels imported, const SnapshotSettings& settings,
                              RunObserver& observer);

}  // namespace everstreet
