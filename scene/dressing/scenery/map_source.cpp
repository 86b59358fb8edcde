#include "scene/dressing/scenery/map_source.hpp"

#include <utility>

namespace everstreet {

const std::shared_ptr<const Town>& MapSource::town() const {
  const std::scoped_lock lock(mutex_);
  if (!town_) town_ = std::make_shared<const Town>(make_town_());
  make_town_ = nullptr;
  return town_;
}

const std::shared_ptr<const MapNetwork>& MapSource::network() const {
  const std::scoped_lock lock(mutex_);
  if (!network_) network_ = make_map_network({town(), &town()->map});
  return network_;
}

const TownIndex& MapSource::index() const {
  const std::scoped_lock lock(mutex_);
  if (!index_) index_ = std::make_unique<const TownIndex>(town(), mapped_ ? MapFeatures::reach_m : TownIndex::reach_m);
  return *index_;
}

}  // namespace everstreet
