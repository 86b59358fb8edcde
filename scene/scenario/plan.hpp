// The settings of one split, with every default filled in and every stage merged.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "scene/scenario/keys.hpp"

namespace everstreet {

/// Top-level keys by name, pointing into a checked scenario.
using Settings = std::map<std::string, const YamlNode*, std::less<>>;

/// Turns settings into plans: maps of the top-level keys, with `defaults` and `overrides` merged into `stages`.
class Planner {
 public:
  /// `keys` is the whole table, and must outlive the planner. Defaults are located at `where`.
  Planner(const Key& keys, const Location& where, std::optional<std::int64_t> stage_frames);

  YamlNode plan(const Settings& settings);

 private:
  YamlNode merge_stages(const Settings& settings);

  const Key& keys_;
  std::optional<std::int64_t> stage_frames_;
  YamlNode defaults_;
  YamlNode camera_defaults_;
  std::size_t node_count_ = 0;  ///< Of all plans so far.
};

/// Refuses a plan whose keys are each valid but do not fit together. `prefix` starts the keys' paths in errors.
void check_plan(const YamlNode& plan, const Key& keys, const std::string& prefix);

/// Refuses two names that a file system which ignores case could not tell apart.
void check_distinct(const std::vector<std::pair<std::string, Location>>& names, const std::string& path);

/// One drive of a checked plan. Its schedule shares the plan and the keys.
Sequence make_sequence(const std::shared_ptr<const YamlNode>& plan, const std::shared_ptr<const Key>& keys,
                       const ClassTable& classes, std::uint64_t drive_seed);

}  // namespace everstreet
