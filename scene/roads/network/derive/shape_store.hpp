// The distinct shapes of a map's lanes. A regular city has few, so each is swept, and each pair compared, only once.
#pragma once

#include <deque>
#include <unordered_map>

#include "scene/roads/network/derive/sweep.hpp"

namespace everstreet {

/// Mixes a value into a hash. At 64 bits, equal hashes are taken for equal things.
inline std::uint64_t mixed_in(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15ULL;
  return hash ^ (hash >> 29U);
}

/// It starts at its origin.
struct Shape {
  Line line;
  std::array<Sweep, 2> sweeps;  ///< Of a car (or a bicycle, or walkers) and of a long vehicle, which may be empty.
  std::array<float, 2> slack_m{};
  Extent extent;
  std::array<bool, 2> is_kinked{};  ///< For each size.
  Heights heights{};
};

/// What a shape is made from.
struct ShapeOrder {
  std::vector<vec2> points_m;
  /// Of a way through a junction: the ends of the lanes before and after it, on which a vehicle's body also is.
  std::vector<vec2> lead_in_m;
  std::vector<vec2> run_out_m;
  Heights heights;
  bool is_for_bicycles = false;
  bool takes_long = false;
  float side_margin_m = 0.0f;  ///< The same for all of a map.
};

/// How two shapes touch, by 2 * (the first's user is long) + (the second's is).
using Contact = std::array<std::array<Touched, 2>, 4>;

class ShapeStore {
 public:
  /// A shape that is within a millimetre of one that it has is that one.
  int add(const ShapeOrder& order);
  int add(Line line, Sweep sweep);

  const Shape& operator[](int shape) const { return shapes_[shape]; }
  [[nodiscard]] std::size_t size() const { return shapes_.size(); }

  /// Null if they do not touch. The second starts at `offset_m` from the first.
  const Contact* contact(int first, int second, vec2 offset_m);

 private:
  std::deque<Shape> shapes_;
  std::unordered_map<std::uint64_t, int> by_order_;
  std::deque<Contact> contacts_;
  std::unordered_map<std::uint64_t, const Contact*> by_pair_;
};

/// The gap that following needs, from the lead at which two bodies touched.
float slack_for(float lead_m);

}  // namespace everstreet
