// The keys `world` and `traffic`, and the maps that they describe.
#pragma once

#include <filesystem>
#include <map>
#include <tuple>

#include "core/memo.hpp"
#include "scene/scenario/document/node.hpp"
#include "scene/scenario/keys.hpp"
#include "scene/scenario/sequence.hpp"
#include "scene/types/attribution.hpp"

namespace everstreet {

class MappedTown;
struct ImportedTown;

/// Refuses what a plan sets that its kind of world has no use for.
void check_world(const YamlNode& plan, const Key& keys, const std::string& prefix);

class WorldLoader {
 public:
  /// By `world`, seed and road. Only the last is kept, because there is one for every sequence.
  using Cities = Memo<std::tuple<std::string, std::uint64_t, RoadShape>, MapSource, 1>;

  /// Files are relative to `folder`.
  explicit WorldLoader(std::filesystem::path folder);

  /// Reads the network that a checked plan names, if any, and checks its route. Throws InputError.
  void load(const YamlNode& plan);

  /// Gives a sequence of a loaded plan its map, traffic and route. A city is keyed by the sequence's drive.
  void fill(const YamlNode& plan, Sequence& sequence) const;

  [[nodiscard]] const std::map<std::string, std::string>& input_hashes() const { return hashes_; }
  [[nodiscard]] const std::vector<Attribution>& attributions() const { return attributions_; }

 private:
  struct Network;
  /// The network's, and the OpenStreetMap file's or "".
  using Files = std::pair<std::string, std::string>;

  static Files files_of(const YamlNode& world);
  std::shared_ptr<const MappedTown> load_osm(const Files& files, const ImportedTown& network);

  std::filesystem::path folder_;
  std::vector<Attribution> attributions_;
  std::map<Files, std::shared_ptr<Network>> networks_;
  std::map<std::string, std::string> hashes_;

  std::shared_ptr<StreetSource> street_;
  std::shared_ptr<Cities> cities_;
};

}  // namespace everstreet
