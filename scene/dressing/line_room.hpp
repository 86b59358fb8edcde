// Shares out the length of a kerb or lane, so that nothing put on it overlaps.
#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"

namespace everstreet {

/// How far a thing reaches from its middle, along the line.
struct Reach {
  float ground_m = 0.0f;
  float overhead_m = 0.0f;  ///< 0 for a low thing, which may stand under a crown.
};

class LineRoom {
 public:
  explicit LineRoom(float length_m) : length_m_(length_m) {}

  [[nodiscard]] float length_m() const { return length_m_; }

  /// Takes a place whether or not it is free.
  void reserve(float middle_m, Reach reach) { taken_.push_back({middle_m, reach}); }

  /// Takes the free place nearest to the one wanted, and returns its middle.
  std::optional<float> take_near(float wanted_m, Reach reach);
  std::optional<float> take_any(Reach reach, Random& random);

 private:
  struct Taken {
    float middle_m;
    Reach reach;
  };

  [[nodiscard]] std::vector<float> free_places(Reach reach) const;

  float length_m_;
  std::vector<Taken> taken_;
};

/// Where something found room among several rooms.
struct Spot {
  int room = 0;
  float middle_m = 0.0f;
};

/// Any free place on a random one of the rooms that have one.
std::optional<Spot> take_any(std::vector<LineRoom>& rooms, Reach reach, Random& random);

}  // namespace everstreet
