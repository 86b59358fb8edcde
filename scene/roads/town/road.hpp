// A road: a centre line, and the strips that lie side by side along it. Its height is that of the town's relief.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "scene/roads/geometry/polyline.hpp"
#include "scene/types/locality.hpp"

namespace everstreet {

enum class StripKind : std::uint8_t { lane, cycle_lane, parking, shoulder, median, sidewalk, verge };

struct StripTraits {
  bool is_paved = false;  ///< As a road is.
  bool is_between_kerbs = false;
  Permits permits = 0;  ///< Those who drive along it.
};

constexpr StripTraits traits_of(StripKind kind) {
  switch (kind) {
    case StripKind::lane: return {true, true, permit::all};
    case StripKind::cycle_lane: return {true, true, permit::bicycle};
    case StripKind::parking:
    case StripKind::shoulder: return {true, true};
    case StripKind::median: return {false, true};
    case StripKind::sidewalk:
    case StripKind::verge: break;
  }
  return {};
}

struct Strip {
  StripKind kind = StripKind::lane;
  int way = 0;          ///< 1 if its traffic runs along the centre line, -1 if against it, and 0 if it has none.
  float bias_m = 0.0f;  ///< How far right of its middle that traffic keeps.
};

/// Where the strips lie at one place.
struct Section {
  double along_m = 0.0;
  std::vector<float> edges_m;  ///< To the right of the centre line. Strip i lies between edges i and i + 1.
};

/// The strips from left to right. Their edges ease from one section to the next, and go straight on beyond the last.
struct Profile {
  std::vector<Strip> strips;
  std::vector<Section> sections;

  [[nodiscard]] int strip_count() const { return static_cast<int>(strips.size()); }
  [[nodiscard]] float edge_m(int edge, double along_m) const;
  [[nodiscard]] float width_m(int strip, double along_m) const {
    return edge_m(strip + 1, along_m) - edge_m(strip, along_m);
  }
  [[nodiscard]] float widest_m(int strip) const;
  /// Where its traffic runs.
  [[nodiscard]] float middle_m(int strip, double along_m) const {
    return 0.5f * (edge_m(strip, along_m) + edge_m(strip + 1, along_m)) + strips[strip].bias_m;
  }
  /// The edges at which the left and the right kerb stand.
  [[nodiscard]] std::array<int, 2> kerbs() const;
  /// The nearest to a strip that has a quality. It may be that strip itself.
  [[nodiscard]] std::optional<int> nearest(int strip, const std::function<bool(const Strip&)>& fits) const;
};

struct Road {
  Polyline center_m;  ///< Where the profile changes, its points are close enough to follow that.
  std::shared_ptr<const Profile> profile;
  /// Among the map's, along and against the centre line. A road that lies inside a junction has neither.
  std::array<int, 2> carriageways{-1, -1};
  /// Whether a file gives each lane's own line. The other strips then lie beside the nearest lane.
  bool is_surveyed = false;
  bool allows_overtaking = true;
  bool may_be_repaved = false;  ///< Unlike the junctions at its ends.
  Place place = Place::high_street;
};

/// A line beside another, at a distance that depends on how far along it is. It has as many points.
Polyline line_beside(const Polyline& line, const std::function<double(double along_m)>& right_m);

}  // namespace everstreet
