#include "scene/roads/maps/sumo/sumo.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <unordered_map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/art/import/input_files.hpp"
#include "scene/roads/maps/fit_ground.hpp"
#include "scene/roads/maps/sumo/net_file.hpp"
#include "scene/roads/maps/sumo/permissions.hpp"
#include "scene/roads/town/levels.hpp"

namespace everstreet {
namespace {

using pugi::xml_node;
template <class Item>
using ById = std::unordered_map<std::string_view, Item>;

constexpr double default_width_m = 3.2;
/// In any narrower lanes, the largest cars or bicycles could not pass each other. OpenStreetMap's paths come 1 m wide.
constexpr float least_car_lane_m = 2.5f;
constexpr float least_cycle_path_m = 1.5f;

// Far beyond any real network. Lanes and connections are compared in pairs, and connections with phases.
constexpr std::size_t most_edge_lanes = 64;
constexpr std::size_t most_junction_connections = 1024;
constexpr std::size_t most_phases = 1000;
constexpr std::size_t most_connection_points = 1000;

struct FileLane {
  std::string_view id;
  Polyline shape_m;
  float width_m = 0.0f;
  float speed_mps = 0.0f;
  LaneRole role;
  int index = -1;                 ///< Among the map's lanes, or for a crossing among the footpaths.
  FileLane* continues = nullptr;  ///< The second part of a way through a junction.
  int link = -1;                  ///< Its place in the junction's right of way.
  bool is_moved = false;          ///< To make room for a lane that was widened.
  Heights heights{};
  std::vector<int> exits;  ///< The movements from it in the file's order, with -1 for those left out.
};

struct FileEdge {
  std::string_view function;
  int from = -1;
  int to = -1;
  std::vector<FileLane> lanes;

  [[nodiscard]] bool is_normal() const { return function.empty() || function == "normal"; }
};

struct FileJunction {
  xml_node element;
  int index = 0;
  std::map<int, int> movements;  ///< By their place in its right of way.
  std::size_t connections = 0;
};

Aspect aspect_of_letter(char letter) {
  if (letter == 'r' || letter == 'u') return Aspect::red;
  return letter == 'y' || letter == 'Y' ? Aspect::amber : Aspect::green;
}

/// netconvert gives each arm of a joined junction half a minute, however many there are. Returns whether it did
/// anything.
bool quicken(SignalProgram& program) {
  constexpr float longest_cycle_s = 240.0f;
  constexpr float wanted_cycle_s = 100.0f;
  constexpr float least_phase_s = 3.0f;
  float cycle_s = 0.0f;
  for (const SignalProgram::Phase& phase : program.phases) cycle_s += phase.duration_s;
  if (cycle_s <= longest_cycle_s) return false;
  for (SignalProgram::Phase& phase : program.phases) {
    phase.duration_s = std::max(std::min(phase.duration_s, least_phase_s), phase.duration_s * wanted_cycle_s / cycle_s);
  }
  return true;
}

RoadFacts facts_of(xml_node element, const FileEdge& edge) {
  RoadFacts facts{element.attribute("type").value()};
  for (const FileLane& lane : edge.lanes) {
    if (lane.role.permits != 0) facts.speed_limit_mps = std::max(facts.speed_limit_mps, lane.speed_mps);
    facts.car_lanes += allows(lane.role.permits, permit::car) ? 1 : 0;
    facts.has_sidewalk = facts.has_sidewalk || lane.role.is_footpath;
  }
  return facts;
}

/// Narrow lanes leave less room beside the mirrors.
void fit_side_margin(RoadMap& map) {
  for (const MapLane& lane : map.lanes) {
    if (allows(lane.permits, permit::car))
      map.side_margin_m = std::min(map.side_margin_m, side_margin_m(car_envelope, lane.width_m));
  }
}

class SumoReader {
 public:
  explicit SumoReader(NetFile& file) : file_(file), net_(file.root()) {}

  ImportedTown read() && {
    map_.keeps_left = net_.attribute("lefthand").as_bool();
    for (const xml_node element : net_.children("junction")) read_junction(element);
    for (const xml_node element : net_.children("edge")) read_edge(element);
    for (const xml_node element : net_.children("tlLogic")) read_program(element);
    if (std::ranges::none_of(map_.lanes, [](const MapLane& lane) { return (lane.permits & permit::car) != 0; })) {
      file_.refuse(net_, "has no lane that allows `passenger`, so no car could drive");
    }
    for (const xml_node element : net_.children("connection")) read_inner_connection(element);
    for (const FileJunction* junction : junction_order_) number_inner_lanes(junction->element);
    for (const xml_node element : net_.children("connection")) read_connection(element);
    for (FileJunction* junction : junction_order_) read_right_of_way(*junction);

    fit_side_margin(map_);
    settle_heights();
    CompletedTown completed = complete_town(result_.bare, std::nullopt, WorldRegion::europe);
    result_.town = std::move(completed.town);
    if (completed.paths_on_roads > 0) left_out_["footpaths that lie on a road"] = completed.paths_on_roads;
    for (const auto& [what, count] : left_out_) result_.left_out.push_back(fmt::format("{} {}", count, what));
    return std::move(result_);
  }

 private:
  template <class Item>
  Item& named(ById<Item>& items, xml_node element, const char* attribute, std::string_view kind) {
    const std::string_view id = file_.text(element, attribute);
    const auto found = items.find(id);
    if (found == items.end())
      file_.refuse(element, fmt::format("`{}` names no {}: {}", attribute, kind, in_quotes(id)));
    return found->second;
  }

  template <class Item>
  Item& add_named(ById<Item>& items, xml_node element) {
    const auto [entry, is_new] = items.try_emplace(file_.text(element, "id"));
    if (!is_new) file_.refuse(element, "its id is used twice");
    return entry->second;
  }

  void check_count(xml_node element, std::size_t count, std::size_t most, const char* owner, const char* things) const {
    if (count > most) file_.refuse(element, fmt::format("{} over {} {}", owner, most, things));
  }

  /// A way through a junction climbs evenly from one lane to the other. People keep to the ground.
  void settle_heights() {
    const auto is_flat = [](const MapLane& lane) {
      return std::ranges::all_of(lane.heights, [](vec2 point) { return point.y == 0.0f; });
    };
    if (std::ranges::all_of(map_.lanes, is_flat)) {
      for (MapLane& lane : map_.lanes) lane.heights = Heights();
      return;
    }
    for (MapMovement& movement : map_.movements) {
      movement.heights = {{0.0f, map_.lanes[movement.from_lane].heights.back().y},
                          {1.0f, map_.lanes[movement.to_lane].heights.front().y}};
    }
    map_.relief.grid = std::make_shared<GroundGrid>(fit_ground(map_));
    const auto aloft = std::erase_if(footpaths_, [&](const Footpath& path) {
      const bool is_on_bridge = path.beside >= 0 || path.walkway.is_crossing;
      return is_on_bridge && highest_rise_m(path.walkway.shape_m, path.heights, map_.relief) > 1.0f;
    });
    if (aloft > 0) left_out_["sidewalks and crossings on bridges"] = static_cast<int>(aloft);
  }

  void read_junction(xml_node element) {
    if (std::string_view(element.attribute("type").value()) == "internal") return;
    FileJunction& junction = add_named(junctions_, element) = {element, static_cast<int>(junction_order_.size())};
    junction_order_.push_back(&junction);
  }

  /// Some edges have no length. One points from its first junction to its second.
  void give_length(FileLane& lane, const FileEdge& edge) {
    const auto middle_m = [&](int junction) {
      const xml_node element = junction_order_[junction]->element;
      return dvec2{file_.number(element, "x", -1e9, 1e9), file_.number(element, "y", -1e9, 1e9)};
    };
    if (lane.shape_m.size() > 1) return;
    const dvec2 way_m = middle_m(edge.to) - middle_m(edge.from);
    lane.shape_m.push_back(lane.shape_m[0] + 0.1 * (glm::length(way_m) > 0.0 ? glm::normalize(way_m) : dvec2(1, 0)));
  }

  void read_edge(xml_node element) {
    FileEdge& edge = add_named(edges_, element) = {element.attribute("function").value()};
    if (edge.function == "connector") return;
    if (edge.is_normal()) {
      edge.from = named(junctions_, element, "from", "junction").index;
      edge.to = named(junctions_, element, "to", "junction").index;
    }
    for (const xml_node lane : element.children("lane")) {
      check_count(element, edge.lanes.size() + 1, most_edge_lanes, "it has", "lanes");
      const double width_m = file_.number(lane, "width", -1.0, 100.0, default_width_m);
      Heights heights;
      edge.lanes.push_back({file_.text(lane, "id"),
                            edge.function == "walkingarea" ? Polyline{} : file_.shape(lane, heights),
                            static_cast<float>(width_m > 0.0 ? std::clamp(width_m, 0.5, 12.0) : default_width_m),
                            std::max(0.5f, static_cast<float>(file_.number(lane, "speed", 0.0, 1e6))),
                            role_of_lane(lane.attribute("allow").value(), lane.attribute("disallow").value())});
      edge.lanes.back().heights = std::move(heights);
      if (edge.is_normal()) give_length(edge.lanes.back(), edge);
    }
    if (edge.lanes.empty()) file_.refuse(element, "has no lane");
    for (std::size_t index = 0; const xml_node lane : element.children("lane")) {
      add_named(lanes_, lane) = &edge.lanes[index++];
    }
    if (edge.is_normal()) widen_lanes(edge);
    if (edge.is_normal()) add_road(element, edge);
    if (edge.function == "crossing") add_crossing(element, edge.lanes[0]);
  }

  /// From the middle of the road towards the kerb.
  void widen_lanes(FileEdge& edge) {
    const bool is_cycle_path = std::ranges::all_of(
        edge.lanes, [](const FileLane& lane) { return (lane.role.permits & ~permit::bicycle) == 0; });
    float added_m = 0.0f;
    for (std::size_t number = edge.lanes.size(); number-- > 0;) {
      FileLane* lane = &edge.lanes[number];
      const bool is_for_cars = allows(lane->role.permits, permit::car);
      const float least_m = is_for_cars                                ? least_car_lane_m
                            : is_cycle_path && lane->role.permits != 0 ? least_cycle_path_m
                                                                       : 0.0f;
      const float more_m = std::max(0.0f, least_m - lane->width_m);
      if (more_m > 0.0f) ++left_out_["widths of lanes too narrow for passing (they are widened)"];
      lane->width_m += more_m;
      added_m += more_m;
      lane->is_moved = added_m > 0.0f;
      if (lane->is_moved)
        lane->shape_m = shifted_line(lane->shape_m, (added_m - 0.5 * more_m) * (map_.keeps_left ? 1.0 : -1.0));
    }
  }

  /// A closed lane between two open ones is kept, so that a road's lanes stay side by side.
  void add_road(xml_node element, FileEdge& edge) {
    const auto is_driven = [](const FileLane& lane) { return lane.role.permits != 0; };
    const auto first = std::ranges::find_if(edge.lanes, is_driven);
    const auto end = std::find_if(edge.lanes.rbegin(), edge.lanes.rend(), is_driven).base();
    if (first < end) {
      map_.carriageways.push_back(
          {std::string(file_.text(element, "id")), static_cast<int>(map_.lanes.size()), static_cast<int>(end - first)});
      result_.bare.ends.emplace_back(edge.from, edge.to);
      result_.bare.facts.push_back(facts_of(element, edge));
    }
    for (auto lane = edge.lanes.begin(); lane != edge.lanes.end(); ++lane) {
      if (lane >= first && lane < end) {
        lane->index = static_cast<int>(map_.lanes.size());
        map_.lanes.push_back({std::string(lane->id), static_cast<int>(map_.carriageways.size()) - 1, lane->shape_m,
                              lane->width_m, lane->speed_mps, lane->role.permits, lane->heights});
      } else if (lane->role.is_footpath) {
        footpaths_.push_back({{.name = std::string(lane->id), .shape_m = lane->shape_m, .width_m = lane->width_m},
                              {edge.from, edge.to},
                              first < end && lane < first ? static_cast<int>(map_.carriageways.size()) - 1 : -1,
                              lane->heights});
      } else {
        ++left_out_[lane->role.description];
      }
    }
  }

  /// Its id is its junction's, between ":" and "_c" with a number.
  void add_crossing(xml_node element, FileLane& lane) {
    const std::string_view id = file_.text(element, "id");
    const auto junction = junctions_.find(id.substr(1, id.rfind('_') - 1));
    if (junction == junctions_.end()) file_.refuse(element, "is not named after a junction");
    if (lane.shape_m.size() < 2) return;
    lane.index = static_cast<int>(footpaths_.size());
    footpaths_.push_back(
        {{.name = std::string(lane.id), .shape_m = lane.shape_m, .width_m = lane.width_m, .is_crossing = true},
         ivec2(junction->second.index),
         -1,
         lane.heights});
  }

  /// Of several programmes for one signal the last holds, as in SUMO.
  void read_program(xml_node element) {
    constexpr float longest_phase_s = 180.0f;
    constexpr float stand_in_phase_s = 30.0f;
    const bool starts_at_once = std::string_view(element.attribute("offset").value()) == "begin";
    SignalProgram program{starts_at_once ? 0.0f : static_cast<float>(file_.number(element, "offset", -1e7, 1e7, 0.0))};
    for (const xml_node phase : element.children("phase")) {
      check_count(element, program.phases.size() + 1, most_phases, "it has", "phases");
      const std::string_view state = file_.text(phase, "state");
      if (state.find_first_not_of("rugGsyYoO") != state.npos) {
        file_.refuse(phase,
                     fmt::format("`state` is {}, but only r, u, y, g, G, s, o and O are signals", in_quotes(state)));
      }
      if (!program.phases.empty() && state.size() != program.phases[0].aspects.size()) {
        file_.refuse(phase, "its `state` is not as long as the first phase's");
      }
      SignalProgram::Phase read{static_cast<float>(file_.number(phase, "duration", 0.0, 1e7))};
      // Such a phase waits for a program or a player to end it.
      if (read.duration_s > longest_phase_s) {
        read.duration_s = stand_in_phase_s;
        ++left_out_["phases' durations over 3 minutes (they last 30 s)"];
      }
      std::ranges::transform(state, std::back_inserter(read.aspects), aspect_of_letter);
      if (read.duration_s >= 0.001f) program.phases.push_back(std::move(read));
    }
    if (program.phases.empty()) file_.refuse(element, "has no phase that lasts");
    if (quicken(program)) ++left_out_["signals' cycles of over 4 minutes (they are shortened)"];
    if (std::string_view(element.attribute("type").as_string("static")) != "static") {
      ++left_out_["signals' actuation (they keep fixed times)"];
    }
    const auto [entry, is_new] =
        programs_.try_emplace(file_.text(element, "id"), static_cast<int>(map_.programs.size()));
    if (!is_new) ++left_out_["signal programmes that a later one replaces"];
    if (is_new) map_.programs.emplace_back();
    map_.programs[entry->second] = std::move(program);
  }

  /// Null for the connector of a traffic district.
  FileLane* lane_of(xml_node connection, const char* edge_attribute, const char* lane_attribute) {
    FileEdge& edge = named(edges_, connection, edge_attribute, "edge");
    return edge.lanes.empty() ? nullptr : &edge.lanes[file_.index(connection, lane_attribute, edge.lanes.size())];
  }

  void read_inner_connection(xml_node element) {
    if (named(edges_, element, "from", "edge").function != "internal" || !element.attribute("via")) return;
    lane_of(element, "from", "fromLane")->continues = named(lanes_, element, "via", "lane");
  }

  void number_inner_lanes(xml_node junction) {
    for (int link = 0; const std::string_view id : split_words(junction.attribute("intLanes").value())) {
      if (const auto lane = lanes_.find(id); lane != lanes_.end()) lane->second->link = link;
      ++link;
    }
  }

  SignalLink signal_of(xml_node connection) {
    const std::string_view id = connection.attribute("tl").value();
    if (id.empty() || connection.attribute("linkIndex").as_int() < 0) return {};
    // A railway's signals have no programme.
    const auto junction = junctions_.find(id);
    if (!programs_.contains(id) && junction != junctions_.end() &&
        std::string_view(junction->second.element.attribute("type").value()).starts_with("rail")) {
      return {};
    }
    const int program = named(programs_, connection, "tl", "tlLogic");
    return {program, file_.index(connection, "linkIndex", map_.programs[program].phases[0].aspects.size())};
  }

  [[nodiscard]] bool is_ever_green(SignalLink signal) const {
    return signal.program < 0 || std::ranges::any_of(map_.programs[signal.program].phases, [&](const auto& phase) {
             return phase.aspects[signal.link] == Aspect::green;
           });
  }

  void read_connection(xml_node element) {
    const FileEdge& from_edge = named(edges_, element, "from", "edge");
    const FileEdge& to_edge = named(edges_, element, "to", "edge");
    FileLane* from = lane_of(element, "from", "fromLane");
    const FileLane* to = lane_of(element, "to", "toLane");
    if (to_edge.function == "crossing" && to->index >= 0) footpaths_[to->index].walkway.signal = signal_of(element);
    if (!from_edge.is_normal() || !to_edge.is_normal()) return;
    check_count(element, ++junction_order_[from_edge.to]->connections, most_junction_connections, "its junction has",
                "connections");
    from->exits.push_back(-1);
    if (from->index < 0 || to->index < 0) return;
    MapMovement movement{.name = fmt::format(":{}>{}", from->id, to->id),
                         .junction = from_edge.to,
                         .from_lane = from->index,
                         .to_lane = to->index,
                         .speed_limit_mps = 0.5f * (from->speed_mps + to->speed_mps),
                         .signal = signal_of(element)};
    const int link = trace_movement(element, movement, from->is_moved || to->is_moved);
    if ((movement.permits & from->role.permits & to->role.permits) == 0) return;
    if (!is_ever_green(movement.signal)) {
      ++left_out_["connections that are never green"];
      return;
    }
    from->exits.back() = static_cast<int>(map_.movements.size());
    if (link >= 0) junction_order_[movement.junction]->movements[link] = from->exits.back();
    map_.movements.push_back(std::move(movement));
  }

  /// Follows the lanes inside the junction, if the file has them. Returns their place in its right of way, or -1.
  int trace_movement(xml_node connection, MapMovement& movement, bool has_moved) {
    constexpr int most_parts = 8;
    const LinePlace start = line_end(map_.lanes[movement.from_lane].shape_m);
    const LinePlace end = line_start(map_.lanes[movement.to_lane].shape_m);
    const FileLane* part = connection.attribute("via") ? named(lanes_, connection, "via", "lane") : nullptr;
    if (part != nullptr) movement.name = part->id;
    movement.shape_m = {start.position_m};
    int link = -1;
    for (int parts = 0; part != nullptr; part = part->continues) {
      if (++parts > most_parts) file_.refuse(connection, "its `via` lanes lead round in a circle");
      check_count(connection, movement.shape_m.size() + part->shape_m.size(), most_connection_points,
                  "its `via` lanes have", "points");
      for (const dvec2 point_m : part->shape_m) extend_line(movement.shape_m, point_m);
      movement.speed_limit_mps = part->speed_mps;
      movement.permits &= part->role.permits;
      link = std::max(link, part->link);
    }
    extend_line(movement.shape_m, end.position_m);
    if (!connection.attribute("via") || has_moved || movement.shape_m.size() < 2)
      movement.shape_m = curve_between(start, end);

    const std::string_view way = connection.attribute("dir").as_string("s");
    if (way != "s") movement.turn = wedge(start.direction, end.direction) > 0.0 ? 1 : -1;
    if (way == "t" || way == "T") movement.turn = map_.keeps_left ? -2 : 2;
    return link;
  }

  void read_right_of_way(FileJunction& junction) {
    if (junction.movements.empty()) {
      // Without inner lanes, the links count through the incoming lanes' connections.
      for (int link = 0; const std::string_view id : split_words(junction.element.attribute("incLanes").value())) {
        if (!lanes_.contains(id))
          file_.refuse(junction.element, fmt::format("`incLanes` names no lane: {}", in_quotes(id)));
        for (const int movement : lanes_[id]->exits) {
          if (movement >= 0) junction.movements[link] = movement;
          ++link;
        }
      }
    }
    for (const xml_node request : junction.element.children("request")) {
      const std::string_view response = file_.text(request, "response");
      if (response.find_first_not_of("01") != response.npos) file_.refuse(request, "`response` is not all 0 and 1");
      const auto own = junction.movements.find(file_.index(request, "index", response.size()));
      if (own == junction.movements.end()) continue;
      for (const auto& [link, other] : junction.movements) {
        // Link 0 is the last digit.
        const bool yields = link < std::ssize(response) && response[response.size() - 1 - link] == '1';
        if (yields && other != own->second) map_.movements[own->second].yields_to.push_back(other);
      }
    }
  }

  NetFile& file_;
  xml_node net_;
  ImportedTown result_;
  RoadMap& map_ = result_.bare.map;
  ById<FileJunction> junctions_;
  std::vector<FileJunction*> junction_order_;
  ById<FileEdge> edges_;
  ById<FileLane*> lanes_;
  ById<int> programs_;
  std::vector<Footpath>& footpaths_ = result_.bare.footpaths;
  std::map<std::string_view, int> left_out_;
};

}  // namespace

ImportedTown parse_sumo(std::string bytes, const std::string& name) {
  std::string hash = hash_of(bytes);
  NetFile file(name, std::move(bytes));
  ImportedTown imported = SumoReader(file).read();
  imported.file_hash = std::move(hash);
  const xml_node location = file.root().child("location");
  imported.georeference = {location.attribute("projParameter").value(), location.attribute("netOffset").value()};
  return imported;
}

ImportedTown read_sumo(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw InputError(fmt::format("{}: there is no such file; check the path", file.string()));
  if (size > max_network_bytes) {
    throw InputError(fmt::format("{}: is larger than {} MiB; cut out a district with netconvert", file.string(),
                                 max_network_bytes >> 20U));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw InputError(fmt::format("{}: cannot be read; check its permissions", file.string()));
  }
  return parse_sumo(std::move(bytes), file.string());
}

}  // namespace everstreet
