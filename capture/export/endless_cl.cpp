#include "capture/export/endless_cl.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "scene/art/import/input_files.hpp"

namespace everstreet {

std::vector<ExportSplit> choose_train_and_test(const Dataset& dataset, const ExportSettings& settings) {
  const auto [train, test] = find_train_and_test(dataset, settings);
  std::vector<ExportSplit> chosen;
  if (train != nullptr) chosen.push_back({train, "Train"});
  if (test != nullptr) chosen.push_back({test, "Test"});
  return chosen;
}

void warn_of_loader_traps(const ExportJob& job) {
  const std::string path = std::filesystem::absolute(job.settings.out).lexically_normal().string();
  if (fold_case(path).find("train") != std::string::npos) {
    warn(fmt::format(
        "Avalanche takes everything under a path with 'train' in it for training data; move {} before loading it",
        path));
  }
  if (job.splits.size() < 2) {
    warn(
        "Avalanche needs both Train and Test; give the scenario `splits: {train: 1, test: 1}`, or name them with "
        "--train-split and --test-split");
  } else if (job.splits[0].stages.size() != job.splits[1].stages.size()) {
    warn(fmt::format("Avalanche pairs Train's stages with Test's, but they have {} and {}", job.splits[0].stages.size(),
                     job.splits[1].stages.size()));
  }
}

}  // namespace everstreet
