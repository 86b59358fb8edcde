// A scenario, loaded and checked.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scene/art/import/user_model.hpp"
#include "scene/scenario/script/own_motions.hpp"
#include "scene/scenario/sequence.hpp"
#include "scene/types/attribution.hpp"

namespace everstreet {

struct Split {
  std::string name;
  int sequence_count = 1;
};

class Scenario {
 public:
  virtual ~Scenario() = default;

  [[nodiscard]] virtual const ClassTable& classes() const = 0;
  [[nodiscard]] virtual const std::vector<UserModel>& models() const = 0;
  [[nodiscard]] virtual const std::vector<Split>& splits() const = 0;
  /// Beyond the split's count come those that a larger count would add.
  [[nodiscard]] virtual Sequence sequence(const std::string& split, int index) const = 0;

  /// A hash of every map and recording that was read, by its path from the scenario's folder.
  [[nodiscard]] virtual std::map<std::string, std::string> input_hashes() const = 0;
  /// For those of them whose licence asks for one.
  [[nodiscard]] virtual std::vector<Attribution> attributions() const { return {}; }

  /// JSON with every value filled in. Loading it gives the same scenario.
  [[nodiscard]] virtual std::string resolved_json() const = 0;
};

/// What the command line can change.
struct ScenarioEdits {
  std::optional<std::uint64_t> seed;
  std::vector<std::string> assignments;  ///< Each is "a.b=value".
  std::optional<std::int64_t> stage_frames;
  std::shared_ptr<const motion::OwnMotions> own_motions{};  ///< Only the Python package brings any.
};

/// Loads a file, ours or the Endless-CL-Simulator's, or the built-in scenario of that name. Throws InputError.
std::shared_ptr<const Scenario> load_scenario(const std::string& file_or_name, const ScenarioEdits& edits = {});

/// The same from text. `file` names it in errors, and relative paths start from its folder.
std::shared_ptr<const Scenario> parse_scenario(std::string_view text, const std::filesystem::path& file,
                                               const ScenarioEdits& edits = {});

/// A scenario as text to start a file from, once it has been checked. An Endless-CL file is translated. One
/// that has `assignments` is written anew, without its comments.
std::string scenario_text(const std::string& file_or_name, const std::vector<std::string>& assignments = {});

/// A frame's `factors` for its `meta`: a JSON object under the scenario's keys.
std::string factors_json(const Factors& factors, const ClassTable& classes);

}  // namespace everstreet
