// What a library user's options mean to the engine.
#pragma once

#include "capture/library/stream.hpp"
#include "scene/scenario/scenario.hpp"
#include "sim/agents/backend.hpp"

namespace everstreet {

/// These throw InputError.
std::shared_ptr<const Scenario> scenario_of(const StreamOptions& options);
Hardware hardware_of(const StreamOptions& options);
const Split& split_of(const StreamOptions& options, const Scenario& scenario);

}  // namespace everstreet
