// A map and all that follows from it. Each part is made when it is first needed, since a large one takes seconds.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "scene/dressing/mapped/town/mapped_town.hpp"
#include "scene/dressing/survey/town_index.hpp"
#include "scene/roads/network/derive/map_network.hpp"

namespace everstreet {

/// Any thread may use it.
class MapSource {
 public:
  explicit MapSource(std::function<Town()> make_town, std::shared_ptr<const MappedTown> mapped = nullptr)
      : make_town_(std::move(make_town)), mapped_(std::move(mapped)) {}

  [[nodiscard]] const std::shared_ptr<const Town>& town() const;
  [[nodiscard]] const std::shared_ptr<const MapNetwork>& network() const;
  [[nodiscard]] const TownIndex& index() const;
  /// Null unless a map says what stands beside the roads.
  [[nodiscard]] const MappedTown* mapped() const { return mapped_.get(); }

 private:
  mutable std::function<Town()> make_town_;
  std::shared_ptr<const MappedTown> mapped_;
  mutable std::recursive_mutex mutex_;
  mutable std::shared_ptr<const Town> town_;
  mutable std::shared_ptr<const MapNetwork> network_;
  mutable std::unique_ptr<const TownIndex> index_;
};

}  // namespace everstreet
