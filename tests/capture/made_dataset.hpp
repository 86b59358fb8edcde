// Datasets of frames that the tests paint themselves, so that every value is known without a renderer.
#pragma once

#include <filesystem>
#include <string>

#include "capture/generate/dataset_writer.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {

/// Every picture is 96 x 64: sky above road, with a red car and a blue person.
inline constexpr PixelBox made_car_box{10, 30, 24, 12};
inline constexpr PixelBox made_person_box{70, 20, 6, 20};
/// The last pixel of the road's first row is beyond the range of `depth`.
inline constexpr float made_far_m = 300.25f;
inline constexpr std::uint64_t made_car_id = (std::uint64_t{1} << 53) - 1;

class MadeDataset {
 public:
  /// `keys` is a scenario with stages in frames and no `cameras`.
  explicit MadeDataset(const std::string& keys);

  [[nodiscard]] const Manifest& manifest() const { return manifest_; }
  [[nodiscard]] const ClassTable& classes() const { return scenario_->classes(); }
  [[nodiscard]] std::vector<DatasetFile> files_of(const std::string& split, int sequence, std::int64_t frame) const;
  void write(const std::filesystem::path& folder) const;

 private:
  std::shared_ptr<const Scenario> scenario_;
  Catalogue catalogue_;
  Manifest manifest_;
};

}  // namespace everstreet
