// Reads the `actors` of a scenario's plans.
#pragma once

#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/scenario/keys.hpp"
#include "scene/scenario/script/cast.hpp"

namespace everstreet {

class CastLoader {
 public:
  /// `keys` is the whole table. Files are relative to `folder`.
  CastLoader(std::shared_ptr<const Key> keys, const ClassTable& classes, std::filesystem::path folder,
             const std::vector<UserModel>& models = {});

  /// From a completed list. Throws InputError for a script that cannot run.
  std::shared_ptr<const Cast> load(const YamlNode& actors, const std::vector<std::string>& stages);
  /// A plan's actors, with a scenario's own hazards. Null if there are neither.
  std::shared_ptr<const Cast> load_plan(const YamlNode& plan, const std::vector<HazardScript>& hazards);

 private:
  using Recordings = std::map<std::string, std::shared_ptr<const motion::Recording>>;

  void load_recordings(const YamlNode& owner, Cast& cast);

  std::shared_ptr<const Key> keys_;
  ClassTable classes_;
  std::filesystem::path folder_;
  std::set<std::string> own_people_;  ///< The user's styles of person, which may have the names of built-in ones.
  Recordings recordings_;
  std::map<std::string, std::string> hashes_;
  std::map<std::string, std::shared_ptr<const Cast>> casts_;  ///< Splits mostly share theirs.
};

/// A Condition, or Actions. An error names the node and the path.
template <class Parsed>
auto parsed(const YamlNode& node, const std::string& path) {
  try {
    return Parsed::parse(node.text);
  } catch (const InputError& error) {
    refuse(node.where, path, in_quotes(node.text) + " " + error.what());
  }
}

/// Gives each actor and prop of a checked list its defaults, and each instruction an id.
void complete_actors(YamlNode& actors, const Key& key);

/// Refuses a name that stands for nothing, and a start that can never happen. `nodes` is what `actors` was read from.
void check_scripts(const std::vector<ActorScript>& actors, const YamlNode& nodes,
                   const std::vector<std::string>& stages);

/// Refuses a node whose text is not one of the names. `noun` says what they are.
void check_known(const YamlNode& node, std::string_view name, const std::vector<std::string>& known,
                 std::string_view noun, const std::string& path);

}  // namespace everstreet
