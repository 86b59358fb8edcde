// The JSON tables of a nuScenes export, which are written as their records come.
#pragma once

#include <deque>

#include "capture/export/format.hpp"
#include "capture/files/json_text.hpp"

namespace everstreet {

inline constexpr std::string_view nuscenes_version = "v1.0-trainval";

enum class Table : std::uint8_t {
  attribute,
  calibrated_sensor,
  category,
  ego_pose,
  instance,
  lidarseg,
  log,
  map,
  sample,
  sample_annotation,
  sample_data,
  scene,
  sensor,
  visibility
};

class NuscenesTables {
 public:
  /// Writes the records that every export has.
  explicit NuscenesTables(ExportJob& job);

  /// That of a table's record of this number.
  static std::string token(Table table, std::int64_t number);

  /// The number of a table's next record.
  [[nodiscard]] std::int64_t count(Table table) const { return counts_.at(static_cast<std::size_t>(table)); }
  /// Gives a record the next token, unless it brings its own, and returns that.
  std::string add(Table table, JsonObject record, std::string own_token = "");
  /// A channel's sensor, which is added when it is first asked for.
  const std::string& sensor(const std::string& channel, std::string_view modality);

  void finish();

 private:
  std::deque<LineFile> files_;
  std::vector<std::int64_t> counts_;
  std::map<std::string, std::string> sensors_;
};

/// Adds `translation` and `rotation`.
JsonObject with_pose(JsonObject record, const dmat4& pose);

}  // namespace everstreet
