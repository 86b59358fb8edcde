#include "capture/export/filter_record.hpp"

#include <fmt/core.h>

#include "capture/files/json_text.hpp"

namespace everstreet {

FilterRecord::FilterRecord(const std::filesystem::path& file, const ObjectFilter& filter, std::string_view fate)
    : file_(file) {
  JsonObject least;
  least.add("min_size_px", filter.min_size_px).add("min_visible", filter.min_visible);
  least.add("min_transmittance", filter.min_transmittance);
  file_.append(fmt::format("{{\"filter\": {}, \"fate\": {},\n\"objects\": [", least.text(), json_text(fate)));
}

void FilterRecord::add(const ViewAddress& view, const FilteredObject& object, std::string_view class_name) {
  JsonObject json;
  json.add("split", view.split).add("sequence", view.sequence).add("camera", view.camera).add("frame", view.frame);
  json.add("id", object.id).add("class", class_name).add("reason", object.reason);
  file_.append((counts_.empty() ? "\n" : ",\n") + json.text());
  ++counts_[std::string(object.reason)];
}

FilterCounts FilterRecord::finish() {
  JsonObject json;
  for (const auto& [reason, count] : counts_) json.add(reason, count);
  file_.add(fmt::format("],\n\"counts\": {}}}", json.text()));
  file_.finish();
  return counts_;
}

}  // namespace everstreet
