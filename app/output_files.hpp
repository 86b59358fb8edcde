// Keeps a command from writing over what it reads, and from writing one file twice.
#pragma once

#include <string>
#include <vector>

#include "scene/scenario/scenario.hpp"
#include "scene/scenario/scenario_catalogue.hpp"

namespace everstreet {

struct OutputFile {
  std::string option;  ///< "--out".
  std::string path;    ///< Empty where the option was not given.
};

/// Throws InputError if, by whatever path or link, two outputs are one file, or one is the scenario's file or a map,
/// clip, model, material or texture that it reads. `file_or_name` is what the scenario was loaded from.
void check_output_files(const std::vector<OutputFile>& outputs, const std::string& file_or_name,
                        const Scenario& scenario, const ImportedModels& imported);

}  // namespace everstreet
