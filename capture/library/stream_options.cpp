#include "capture/library/stream_options.hpp"

#include <fmt/format.h>

#include "scene/scenario/find_named.hpp"

namespace everstreet {

std::shared_ptr<const Scenario> scenario_of(const StreamOptions& options) {
  if (options.stage_frames.value_or(1) < 1) throw InputError("stage_frames: expected at least 1");
  const ScenarioEdits edits{options.seed, options.set, options.stage_frames, options.own_motions};
  return options.scenario_text.empty() ? load_scenario(options.scenario, edits)
                                       : parse_scenario(options.scenario_text, options.scenario, edits);
}

Hardware hardware_of(const StreamOptions& options) {
  if (options.threads < 0 || options.threads > 1024)
    throw InputError(fmt::format("threads: expected 0 to 1024, not {}", options.threads));
  if (options.device.value_or(0) < 0) throw InputError("device: expected a number from 0");
  return {backend_named(options.backend), options.device, options.threads};
}

const Split& split_of(const StreamOptions& options, const Scenario& scenario) {
  return scenario.splits()[find_named(scenario.splits(), options.split, "split")];
}

}  // namespace everstreet
