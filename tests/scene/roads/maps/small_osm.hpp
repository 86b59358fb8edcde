// Hand-made OpenStreetMap files that lie over the small network.
#pragma once

#include <fmt/core.h>

#include <sstream>
#include <string>
#include <vector>

#include "core/vectors.hpp"
#include "tests/scene/roads/maps/small_network.hpp"

namespace everstreet {

inline const std::string placed_network = with_replaced(
    small_network, "<net version=\"1.9\">",
    R"(<net version="1.9"><location netOffset="-500000,-5500000" projParameter="+proj=utm +zone=32 +ellps=WGS84"/>)");

/// Takes positions in the network's metres. Tags are words such as "building=yes height=9".
class OsmText {
 public:
  int node(dvec2 point_m, const std::string& tags = "") {
    // From PROJ. On the zone's meridian, this is true to a centimetre within 300 m.
    const dvec2 place_deg = dvec2(9.0, 49.652542922) + point_m / dvec2(72182.3, 111178.9);
    body_ += fmt::format("<node id='{}' lon='{:.7f}' lat='{:.7f}'>{}</node>\n", --id_, place_deg.x, place_deg.y,
                         tag_list(tags));
    return id_;
  }

  int way(const std::vector<int>& nodes, const std::string& tags = "") {
    body_ += fmt::format("<way id='{}'>", --id_);
    for (const int node : nodes) body_ += fmt::format("<nd ref='{}'/>", node);
    body_ += tag_list(tags) + "</way>\n";
    return id_;
  }

  std::vector<int> nodes(const std::vector<dvec2>& points_m) {
    std::vector<int> ids;
    ids.reserve(points_m.size());
    for (const dvec2 point_m : points_m) ids.push_back(node(point_m));
    return ids;
  }

  int ring(const std::vector<dvec2>& points_m, const std::string& tags = "") {
    std::vector<int> ids = nodes(points_m);
    ids.push_back(ids.front());
    return way(ids, tags);
  }

  /// It runs clockwise.
  int box(dvec2 low_m, dvec2 high_m, const std::string& tags = "") {
    return ring({low_m, {low_m.x, high_m.y}, high_m, {high_m.x, low_m.y}}, tags);
  }

  void multipolygon(const std::vector<int>& ways, const std::string& tags) {
    body_ += fmt::format("<relation id='{}'>", --id_);
    for (const int member : ways) body_ += fmt::format("<member type='way' ref='{}' role=''/>", member);
    body_ += tag_list("type=multipolygon " + tags) + "</relation>\n";
  }

  [[nodiscard]] std::string text() const { return "<?xml version='1.0'?>\n<osm version='0.6'>\n" + body_ + "</osm>\n"; }

 private:
  static std::string tag_list(const std::string& tags) {
    std::string list;
    std::istringstream words(tags);
    for (std::string word; words >> word;) list += "<tag k=\"" + with_replaced(word, "=", "\" v=\"") + "\"/>";
    return list;
  }

  std::string body_;
  int id_ = 0;  ///< Negative, as an editor gives to what is new.
};

/// It speaks for all of the network.
inline OsmText whole_town() {
  OsmText osm;
  osm.nodes({{-260.0, -260.0}, {260.0, 260.0}});
  return osm;
}

}  // namespace everstreet
