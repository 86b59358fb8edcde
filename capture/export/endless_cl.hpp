// What the Endless-CL-Simulator's two layouts share, as Avalanche's EndlessCLSimDataset reads them.
#pragma once

#include <string_view>

#include "capture/export/format.hpp"

namespace everstreet {

/// The original's name for a class, or "" if it has nothing of the kind.
inline std::string_view endless_cl_class(ClassId id) { return builtin_class(id).exported.endless_cl; }

/// Train and Test.
std::vector<ExportSplit> choose_train_and_test(const Dataset& dataset, const ExportSettings& settings);

/// Warns of what would mislead Avalanche's loader.
void warn_of_loader_traps(const ExportJob& job);

}  // namespace everstreet
