#include "scene/roads/maps/osm/file/osm_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <unordered_map>

#include "core/error.hpp"
#include "core/text.hpp"

namespace everstreet {
namespace {

using Ids = std::vector<std::int64_t>;

/// Bounds what a small file can make us hold, by naming the same nodes and ways many times.
constexpr std::size_t most_points = 20'000'000;
struct TooManyPoints : std::exception {};

/// By what the bytes are, whatever the file is called.
const char* format_of(std::string_view bytes, const std::string& name) {
  const std::string_view start = bytes.substr(0, 64);
  if (bytes.find_first_not_of(" \t\r\n") == std::string_view::npos) throw InputError(name + ": is empty");
  if (start.find("OSMHeader") != std::string_view::npos && start[0] == '\0') return "pbf";
  if (start.starts_with("\x1f\x8b") || start.starts_with("BZh") || start.starts_with("PK"))
    throw InputError(name + ": is compressed; unpack it, or give a .osm.pbf file");
  if (bytes.substr(0, 4096).find('<') == std::string_view::npos)
    throw InputError(name + ": is not an OpenStreetMap file; give a .osm or .osm.pbf file");
  return "osm";
}

class OsmReader {
 public:
  OsmReader(std::string_view bytes, const char* format, const DegreeBox& window, std::span<const std::string_view> keys)
      : file_(bytes.data(), bytes.size(), format), window_(window), keys_(keys) {}

  OsmExtract read() {
    using namespace osmium::osm_entity_bits;
    const osmium::Box stated = scan(node | relation, [&](const osmium::OSMObject& object) {
      if (object.type() == osmium::item_type::node) return take_node(static_cast<const osmium::Node&>(object));
      take_relation(static_cast<const osmium::Relation&>(object));
    });
    if (places_.empty()) return std::move(extract_);
    scan(way, [&](const osmium::OSMObject& object) { take_way(static_cast<const osmium::Way&>(object)); });
    std::erase_if(pending_, [&](const Pending& pending) { return !is_near(pending); });
    if (has_far_nodes_) fetch_far_nodes();
    for (Pending& pending : pending_) finish(pending);
    std::ranges::stable_sort(extract_.elements, {},
                             [](const OsmElement& element) { return std::pair(element.kind, element.id); });
    if (stated.valid()) extract_.extent = {degrees_of(stated.bottom_left()), degrees_of(stated.top_right())};
    return std::move(extract_);
  }

 private:
  /// An element, and the ways that give its lines.
  struct Pending {
    OsmElement element;
    Ids ways;
  };

  static dvec2 degrees_of(osmium::Location place) { return {place.lon(), place.lat()}; }

  /// Returns the box in the file's header.
  osmium::Box scan(osmium::osm_entity_bits::type kinds, const std::function<void(const osmium::OSMObject&)>& take) {
    // A pool of its own, since the shared one's threads would outlive the reading and be missing after a fork.
    osmium::thread::Pool pool(1);
    osmium::io::Reader reader(file_, kinds, pool);
    const osmium::Box stated = reader.header().joined_boxes();
    while (const osmium::memory::Buffer buffer = reader.read()) {
      for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) {
        if (object.visible()) take(object);
      }
    }
    reader.close();
    return stated;
  }

  [[nodiscard]] bool is_wanted(const osmium::OSMObject& object) const {
    return std::ranges::any_of(object.tags(), [&](const osmium::Tag& tag) {
      return std::ranges::count(keys_, std::string_view(tag.key())) > 0;
    });
  }

  static OsmElement element_of(OsmElement::Kind kind, const osmium::OSMObject& object) {
    OsmElement element{kind, object.id()};
    for (const osmium::Tag& tag : object.tags()) element.tags.emplace(tag.key(), tag.value());
    return element;
  }

  void count_points(std::size_t count) {
    points_ += count;
    if (points_ > most_points) throw TooManyPoints();
  }

  void take_node(const osmium::Node& node) {
    if (!node.location().valid()) throw std::range_error(fmt::format("node {} has no place on Earth", node.id()));
    const dvec2 place_deg = degrees_of(node.location());
    extract_.extent.hold(place_deg);
    if (!window_.holds(place_deg)) {
      has_far_nodes_ = true;
      return;
    }
    count_points(1);
    places_[node.id()] = node.location();
    if (is_wanted(node))
      extract_.elements.emplace_back(element_of(OsmElement::Kind::node, node)).lines_deg = {{place_deg}};
  }

  void take_relation(const osmium::Relation& relation) {
    if (!relation.tags().has_tag("type", "multipolygon") || !is_wanted(relation)) return;
    Ids& ways = pending_.emplace_back(Pending{element_of(OsmElement::Kind::multipolygon, relation)}).ways;
    for (const osmium::RelationMember& member : relation.members()) {
      if (member.type() == osmium::item_type::way) ways.push_back(member.ref());
    }
    std::ranges::sort(ways);
    ways.erase(std::unique(ways.begin(), ways.end()), ways.end());
    for (const std::int64_t way : ways) nodes_of_.try_emplace(way);
  }

  void take_way(const osmium::Way& way) {
    const auto is_known = [&](const osmium::NodeRef& node) { return places_.contains(node.ref()); };
    const bool is_taken = is_wanted(way) && std::ranges::any_of(way.nodes(), is_known);
    if (is_taken) pending_.push_back({element_of(OsmElement::Kind::way, way), {way.id()}});
    if (!is_taken && !nodes_of_.contains(way.id())) return;
    Ids& nodes = nodes_of_[way.id()];
    nodes.clear();
    for (const osmium::NodeRef& node : way.nodes()) nodes.push_back(node.ref());
  }

  [[nodiscard]] bool is_near(const Pending& pending) {
    return std::ranges::any_of(pending.ways, [&](std::int64_t way) {
      return std::ranges::any_of(nodes_of_.at(way), [&](std::int64_t node) { return places_.contains(node); });
    });
  }

  /// Those that lie outside the window, on lines that enter it.
  void fetch_far_nodes() {
    for (const Pending& pending : pending_) {
      for (const std::int64_t way : pending.ways) {
        count_points(nodes_of_.at(way).size());
        for (const std::int64_t node : nodes_of_.at(way)) places_.try_emplace(node);
      }
    }
    scan(osmium::osm_entity_bits::node, [&](const osmium::OSMObject& node) {
      if (const auto found = places_.find(node.id()); found != places_.end())
        found->second = static_cast<const osmium::Node&>(node).location();
    });
  }

  void finish(Pending& pending) {
    for (const std::int64_t way : pending.ways) {
      const Ids& nodes = nodes_of_.at(way);
      count_points(nodes.size());
      std::vector<dvec2> line_deg;
      for (const std::int64_t node : nodes) {
        const auto found = places_.find(node);
        if (found != places_.end() && found->second.valid()) line_deg.push_back(degrees_of(found->second));
      }
      if (line_deg.size() < 2) continue;
      if (nodes.front() == nodes.back() && line_deg.front() != line_deg.back()) line_deg.push_back(line_deg.front());
      pending.element.lines_deg.push_back(std::move(line_deg));
    }
    if (!pending.element.lines_deg.empty()) extract_.elements.push_back(std::move(pending.element));
  }

  osmium::io::File file_;
  DegreeBox window_;
  std::span<const std::string_view> keys_;
  OsmExtract extract_;
  std::vector<Pending> pending_;
  std::unordered_map<std::int64_t, osmium::Location> places_;
  std::unordered_map<std::int64_t, Ids> nodes_of_;
  bool has_far_nodes_ = false;
  std::size_t points_ = 0;
};

bool is_cut_short(XML_Error code) {
  return code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN || code == XML_ERROR_PARTIAL_CHAR;
}

}  // namespace

OsmExtract parse_osm_file(std::string_view bytes, const std::string& name, const DegreeBox& window,
                          std::span<const std::string_view> keys) {
  const char* format = format_of(bytes, name);
  const std::string cut_short = name + ": ends too soon; was it copied or downloaded whole?";
  try {
    return OsmReader(bytes, format, window, keys).read();
  } catch (const osmium::xml_error& error) {
    if (is_cut_short(error.error_code)) throw InputError(cut_short);
    if (error.line == 0)
      throw InputError(fmt::format("{}: is not an OpenStreetMap file: {}", name, in_quotes(error.error_string)));
    throw InputError(fmt::format("{}: line {}: is not valid XML: {}", name, error.line, error.error_string));
  } catch (const TooManyPoints&) {
    throw InputError(name + ": holds too much round the network; cut out a district of both");
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    const std::string_view cause = error.what();
    if (cause.find("EOF") != std::string_view::npos) throw InputError(cut_short);
    throw InputError(fmt::format("{}: is damaged: {}", name, in_quotes(cause)));
  }
}

}  // namespace everstreet
