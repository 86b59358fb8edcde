#include "capture/export/nuscenes_tables.hpp"

#include <fmt/core.h>

#include <glm/gtc/quaternion.hpp>

#include "capture/export/nuscenes_classes.hpp"

namespace everstreet {

NuscenesTables::NuscenesTables(ExportJob& job) {
  for (const std::string_view name :
       {"attribute", "calibrated_sensor", "category", "ego_pose", "instance", "lidarseg", "log", "map", "sample",
        "sample_annotation", "sample_data", "scene", "sensor", "visibility"}) {
    files_.emplace_back(job.place_file(fmt::format("{}/{}.json", nuscenes_version, name))).append("[");
  }
  counts_.resize(files_.size());
  for (const std::string_view name : nuscenes_categories)
    add(Table::category, JsonObject().add("name", name).add("description", "").add("index", count(Table::category)));
  for (const std::string_view name : nuscenes_attributes)
    add(Table::attribute, JsonObject().add("name", name).add("description", ""));
  for (const std::string_view level : {"v0-40", "v40-60", "v60-80", "v80-100"})
    add(Table::visibility, JsonObject().add("level", level).add("description", ""),
        std::to_string(count(Table::visibility) + 1));
}

std::string NuscenesTables::token(Table table, std::int64_t number) {
  return fmt::format("{:02x}{:030x}", static_cast<int>(table), number);
}

std::string NuscenesTables::add(Table table, JsonObject record, std::string own_token) {
  const auto place = static_cast<std::size_t>(table);
  if (own_token.empty()) own_token = token(table, counts_[place]);
  files_[place].append((counts_[place]++ == 0 ? "\n" : ",\n") + record.add("token", own_token).text());
  return own_token;
}

const std::string& NuscenesTables::sensor(const std::string& channel, std::string_view modality) {
  std::string& known = sensors_[channel];
  if (known.empty()) known = add(Table::sensor, JsonObject().add("channel", channel).add("modality", modality));
  return known;
}

void NuscenesTables::finish() {
  for (LineFile& file : files_) {
    file.add("\n]");
    file.finish();
  }
}

JsonObject with_pose(JsonObject record, const dmat4& pose) {
  const glm::dquat turn = glm::normalize(glm::quat_cast(dmat3(pose)));
  record.add("translation", dvec3(pose[3])).add("rotation", std::array{turn.w, turn.x, turn.y, turn.z});
  return record;
}

}  // namespace everstreet
