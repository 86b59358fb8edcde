// A scenario at a glance: a row for each stage and a column for each output.
#pragma once

#include <optional>
#include <string>

#include "capture/image/rgb_image.hpp"
#include "capture/jobs/run_observer.hpp"
#include "scene/scenario/scenario.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/agents/backend.hpp"

namespace everstreet {

struct SheetSettings {
  std::string split;        ///< Empty for the first.
  std::string camera;       ///< Empty for the first.
  std::optional<int> rows;  ///< That many stages as played. By default, one pass through the order.
  int cell_width_px = 480;  ///< Pictures are shrunk to it, and never enlarged.
  Hardware hardware;

  static constexpr int most_rows = 32;
};

struct ContactSheet {
  RgbImage image;
  std::vector<std::string> stages;
  std::vector<std::int64_t> frames;  ///< The one that each row shows.
};

/// Each row is the middle frame of a stage in the split's first sequence, or the first after a longer transition.
ContactSheet draw_contact_sheet(const Scenario& scenario, ImportedModels imported, const SheetSettings& settings,
                                RunObserver& observer);

}  // namespace everstreet
