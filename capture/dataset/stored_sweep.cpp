#include "capture/dataset/stored_sweep.hpp"

#include <fmt/core.h>

#include <cstring>

#include "core/error.hpp"

namespace everstreet {

StoredSweep::StoredSweep(const Dataset& dataset, ViewAddress lidar)
    : address(std::move(lidar)), meta(dataset.meta(address)) {
  const auto read = [&]<class Item>(std::size_t file, std::vector<Item>& items) {
    const std::string bytes = dataset.sweep_bytes(address, file, meta);
    items.resize(bytes.size() / sizeof(Item));
    if (bytes.size() != points.size() * sizeof(Item)) {
      throw RunError(fmt::format("{} does not hold {} bytes for each point",
                                 (dataset.folder() / sweep_path(address, file)).string(), sizeof(Item)));
    }
    if (!items.empty()) std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
  };
  read(0, points);
  read(1, labels);
  read(2, beams);
}

}  // namespace everstreet
