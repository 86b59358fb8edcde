#include "scene/art/catalogue/ranges.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <map>
#include <optional>
#include <span>

#include "core/embedded_file.hpp"
#include "core/text.hpp"
#include "scene/types/material.hpp"

namespace everstreet {

std::span<const EmbeddedFile> style_files();

namespace {

/// Empty where any will do.
struct Occasion {
  std::optional<Place> place;
  std::optional<WorldRegion> region;
  std::optional<Season> season;

  [[nodiscard]] bool suits(const Brief& brief) const {
    return place.value_or(brief.locality.place) == brief.locality.place &&
           region.value_or(brief.locality.region) == brief.locality.region &&
           season.value_or(brief.season) == brief.season;
  }
};

struct RangeValue {
  Occasion occasion;
  std::vector<std::string> words;
  std::vector<double> weights;
  std::vector<float> numbers;  ///< The words that are.
};

}  // namespace

struct RangesEntry {
  std::string name;
  bool is_style = false;
  bool varies_by_place = false;
  bool varies_by_season = false;
  std::map<std::string, std::vector<RangeValue>, std::less<>> values;  ///< The last that suits a brief wins.

  [[nodiscard]] const RangeValue* find(std::string_view value_name, const Brief& brief) const {
    const auto found = values.find(value_name);
    if (found == values.end()) return nullptr;
    const auto last = std::find_if(found->second.rbegin(), found->second.rend(),
                                   [&](const RangeValue& value) { return value.occasion.suits(brief); });
    return last == found->second.rend() ? nullptr : &*last;
  }

  [[nodiscard]] const RangeValue& get(std::string_view value_name, const Brief& brief) const {
    const RangeValue* value = find(value_name, brief);
    if (value == nullptr) throw std::logic_error(fmt::format("the ranges of {} have no {}", name, value_name));
    return *value;
  }
};

namespace {

using RangesTable = std::vector<RangesEntry>;

/// Returns whether the word is one of the names.
template <class Enum, std::size_t Count>
bool narrow(std::optional<Enum>& to, const std::array<std::string_view, Count>& names, std::string_view word) {
  const auto found = std::ranges::find(names, word);
  if (found != names.end()) to = static_cast<Enum>(found - names.begin());
  return found != names.end();
}

RangeValue read_range_value(const YAML::Node& node, const Occasion& occasion) {
  RangeValue value{occasion};
  const auto add = [&](const YAML::Node& word, double weight) {
    value.words.push_back(word.Scalar());
    value.weights.push_back(weight);
    if (const std::optional<double> number = parse_number(word.Scalar()))
      value.numbers.push_back(static_cast<float>(*number));
  };
  if (node.IsScalar()) add(node, 1.0);
  for (const auto& item : node) {
    if (node.IsMap()) {
      add(item.first, parse_number(item.second.Scalar()).value());
    } else {
      add(item, 1.0);
    }
  }
  return value;
}

void read_layer(const YAML::Node& layer, const Occasion& occasion, RangesEntry& entry) {
  entry.varies_by_place = entry.varies_by_place || occasion.place;
  entry.varies_by_season = entry.varies_by_season || occasion.season;
  for (const auto& item : layer) {
    const std::string& name = item.first.Scalar();
    Occasion inner = occasion;
    if (narrow(inner.place, place_names, name) || narrow(inner.region, region_names, name) ||
        narrow(inner.season, season_names, name)) {
      read_layer(item.second, inner, entry);
    } else {
      entry.values[name].push_back(read_range_value(item.second, occasion));
    }
  }
}

const RangesEntry& entry_named(const RangesTable& table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &RangesEntry::name);
  if (found == table.end()) throw std::logic_error(fmt::format("no entry of the table of ranges is named {}", name));
  return *found;
}

RangesTable read_ranges_table(std::string_view text) {
  RangesTable table;
  for (const auto& item : YAML::Load(std::string(text))) {
    const YAML::Node own = item.second;
    RangesEntry entry = own["like"] ? entry_named(table, own["like"].Scalar()) : RangesEntry();
    entry.name = item.first.Scalar();
    entry.is_style = own["variants"].IsDefined();
    read_layer(own, {}, entry);
    table.push_back(std::move(entry));
  }
  return table;
}

const RangesTable& ranges_table(std::string_view name) {
  static const auto tables = [] {
    std::map<std::string, RangesTable, std::less<>> all;
    for (const EmbeddedFile& file : style_files()) {
      const std::filesystem::path path(file.path);
      if (path.parent_path().filename() == "designs") all[path.stem()] = read_ranges_table(file.text);
    }
    return all;
  }();
  const auto found = tables.find(name);
  EVERSTREET_ASSERT(found != tables.end());
  return found->second;
}

}  // namespace

Ranges::Ranges(std::string_view table, std::string_view entry, const Brief& brief)
    : entry_(&entry_named(ranges_table(table), entry)), brief_(brief) {}

bool Ranges::has(std::string_view name) const { return entry_->find(name, brief_) != nullptr; }

float Ranges::number(std::string_view name) const { return at(name, dice(name).uniform()); }

float Ranges::at(std::string_view name, float share) const {
  const std::vector<float>& ends = entry_->get(name, brief_).numbers;
  EVERSTREET_ASSERT(ends.size() == 1 || ends.size() == 2);
  return ends.front() + (ends.back() - ends.front()) * share;
}

int Ranges::integer(std::string_view name) const {
  return dice(name).integer(static_cast<int>(at(name, 0.0f)), static_cast<int>(at(name, 1.0f)));
}

bool Ranges::chance(std::string_view name) const { return dice(name).chance(at(name, 0.0f)); }

const std::string& Ranges::word(std::string_view name) const {
  const RangeValue& value = entry_->get(name, brief_);
  return value.words.at(dice(name).weighted(value.weights));
}

vec3 Ranges::color(std::string_view name) const { return srgb(std::stoul(word(name), nullptr, 16)); }

Ranges Ranges::part(std::uint64_t number) const {
  Ranges other = *this;
  other.brief_.key = Random(brief_.key, "part", number).key();
  return other;
}

bool Ranges::varies_by_place() const { return entry_->varies_by_place; }
bool Ranges::varies_by_season() const { return entry_->varies_by_season; }

std::vector<std::string_view> styles_in(std::string_view table) {
  std::vector<std::string_view> names;
  for (const RangesEntry& entry : ranges_table(table)) {
    if (entry.is_style) names.emplace_back(entry.name);
  }
  return names;
}

}  // namespace everstreet
