// The designs of what moves. An agent holds only a number, since it may live on a GPU.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "scene/types/chunk.hpp"

namespace everstreet {

/// Its numbers are those of the own models of a frame's first chunk.
class Fleet {
 public:
  /// The same number for as long as the model stays.
  std::uint32_t enlist(const std::shared_ptr<const Model>& model);
  [[nodiscard]] const Model& operator[](std::uint32_t number) const { return *models_.at(number - first_own_model); }

  /// Whether so many have joined since the last dismissal that another is worth its time.
  [[nodiscard]] bool has_swollen() const;
  /// The numbers of the others will be given out again. Numbers that are not the fleet's are passed over.
  void dismiss_all_but(std::span<const std::uint32_t> numbers);

  /// A chunk of no objects that brings the models. It is the same pointer until they change, and null if there are
  /// none.
  const std::shared_ptr<const Chunk>& chunk();

 private:
  std::vector<std::shared_ptr<const Model>> models_;  ///< Null where a number is free.
  std::map<const Model*, std::uint32_t> numbers_;
  std::size_t kept_ = 0;
  std::shared_ptr<const Chunk> chunk_;
};

}  // namespace everstreet
