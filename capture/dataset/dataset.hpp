// Reads a dataset from its files alone.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "capture/dataset/layout.hpp"
#include "capture/dataset/manifest.hpp"
#include "capture/image/png.hpp"
#include "scene/types/frame_scene.hpp"
#include "scene/types/view_capture.hpp"
#include "sim/world/moment.hpp"

namespace everstreet {

/// An entry of `objects`. Its class and style stand in for `model`, which is not stored.
struct StoredObject : SeenObject {
  ClassId class_id = ClassId::unlabelled;
  std::string style;
  std::string design;  ///< Empty in the first datasets.
  float transmittance = 1.0f;
  std::string state;  ///< Of a vehicle or a traffic light. Empty for others, and in the first datasets.
};

/// A class, and the name of one of its styles.
using ObjectStyle = std::pair<ClassId, std::string>;

struct Meta {
  std::int64_t frame = 0;
  double time_s = 0.0;
  std::int64_t stage = 0;
  std::string stage_name;
  std::int64_t cycle = 0;
  double transition = 1.0;
  std::string factors_json;
  std::vector<ClassId> labelled;
  std::vector<ObjectStyle> labelled_styles;  ///< Of classes that are not labelled whole.
  std::optional<bool> is_cut;                ///< The first datasets do not say.
  EgoState ego;
  View view;
  bool has_bonnet = false;
  std::vector<StoredObject> objects;
  std::vector<StoredObject> hidden_objects;
  std::map<std::string, std::uint32_t> crc32;  ///< Of each image's file, by its output. The first datasets have none.
};

/// Any thread may read. A missing or damaged frame throws RunError, which names the file.
class Dataset {
 public:
  /// Throws InputError unless the folder is a dataset.
  explicit Dataset(std::filesystem::path folder);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const Manifest& manifest() const { return manifest_; }
  [[nodiscard]] const std::vector<ClassInfo>& classes() const { return classes_; }

  /// From class/style. Throws std::invalid_argument if it has no such class.
  [[nodiscard]] ObjectStyle style_named(const std::string& label) const;

  [[nodiscard]] Meta meta(const ViewAddress& view) const;

  // Given the view's `meta`, these also check that the file is the one that was written with it.

  /// `Sample` is std::uint16_t for `instance`, `flow` and `depth`, and std::uint8_t for the others. Float depth is
  /// rounded as PNG has it, and `depth` comes without `far_depth`.
  template <typename Sample>
  [[nodiscard]] Image<Sample> image(const ViewAddress& view, Output output, const Meta* meta = nullptr) const;
  /// `depth` and `far_depth` joined.
  [[nodiscard]] Image<float> depth_m(const ViewAddress& view, const Meta* meta = nullptr) const;
  [[nodiscard]] std::string file_bytes(const ViewAddress& view, Output output, const Meta* meta = nullptr) const;
  /// `file` counts through `sweep_files`.
  [[nodiscard]] std::string sweep_bytes(const ViewAddress& lidar, std::size_t file, const Meta& meta) const;
  /// Does only that, for all the view's images or the sweep's files.
  void check_checksums(const ViewAddress& view, const Meta& meta) const;

  [[nodiscard]] const SplitContents& split_of(const ViewAddress& view) const;
  [[nodiscard]] const CameraContents& camera_of(const ViewAddress& view) const;
  [[nodiscard]] std::filesystem::path file_of(const ViewAddress& view, Output output) const;

 private:
  std::filesystem::path folder_;
  Manifest manifest_;
  std::vector<ClassInfo> classes_;
};

}  // namespace everstreet
