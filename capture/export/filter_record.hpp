// The file filtered.json, which lists what an export's filter caught, and why.
#pragma once

#include "capture/export/visibility.hpp"
#include "capture/files/line_file.hpp"

namespace everstreet {

inline constexpr std::string_view filter_record_file = "filtered.json";

class FilterRecord {
 public:
  /// `fate` says what becomes of such an object in the format.
  FilterRecord(const std::filesystem::path& file, const ObjectFilter& filter, std::string_view fate);

  void add(const ViewAddress& view, const FilteredObject& object, std::string_view class_name);
  /// Returns the counts that it wrote.
  FilterCounts finish();

 private:
  LineFile file_;
  FilterCounts counts_;
};

}  // namespace everstreet
