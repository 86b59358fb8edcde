#include <gmock/gmock.h>
#include <zlib.h>

#include <map>
#include <set>

#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/maps/city/city.hpp"
#include "scene/roads/maps/sumo/sumo.hpp"
#include "scene/roads/town/paved_ground.hpp"
#include "tests/scene/roads/maps/small_network.hpp"

namespace everstreet {
namespace {

using testing::ElementsAre, testing::HasSubstr, testing::UnorderedElementsAre;

template <class Item>
const Item& item_named(const std::vector<Item>& items, std::string_view name) {
  return items.at(std::ranges::find(items, name, &Item::name) - items.begin());
}

std::string network_complaint(const std::string& text) {
  try {
    parse_sumo(text, "t.net.xml");
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

/// What the traffic relies on, whichever producer made the map.
void expect_sound(const RoadMap& map) {
  for (const MapMovement& movement : map.movements) {
    for (const int other : movement.yields_to) ASSERT_EQ(map.movements.at(other).junction, movement.junction);
    if (movement.shape_m.empty()) continue;
    ASSERT_EQ(movement.shape_m.front(), map.lanes.at(movement.from_lane).shape_m.back());
    ASSERT_LT(glm::distance(movement.shape_m.back(), map.lanes.at(movement.to_lane).shape_m.front()), 0.25);
  }
  const RoadClearance clearance(map);
  std::map<int, dvec2> nodes;
  for (const MapWalkway& walkway : map.walkways) {
    for (const auto& [node, end_m] :
         {std::pair(walkway.from_node, walkway.shape_m.front()), {walkway.to_node, walkway.shape_m.back()}}) {
      ASSERT_LT(glm::distance(nodes.emplace(node, end_m).first->second, end_m), 1.5) << walkway.name;
    }
    if (!walkway.is_crossing) {
      ASSERT_GT(clearance.of(walkway.shape_m), 0.5 * walkway.width_m - 0.01) << walkway.name;
    }
  }
}

double car_lane_km(const RoadMap& map) {
  double length_m = 0.0;
  for (const MapLane& lane : map.lanes)
    length_m += (lane.permits & permit::car) != 0 ? line_length_m(lane.shape_m) : 0.0;
  return length_m / 1000.0;
}

TEST(City, HasEveryKindOfStreetAndJunctionAndNoDeadEnd) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const bool has_districts = seed >= 6;
    const RoadMap map =
        make_city({.road = {.place = has_districts ? std::nullopt : std::optional(Place::high_street)}}, seed).map;
    expect_sound(map);
    std::set<int> left;
    std::set<int> entered;
    std::map<int, std::set<int>> arms;
    std::map<int, bool> signalled;
    for (const MapMovement& movement : map.movements) {
      left.insert(movement.from_lane);
      entered.insert(map.lanes[movement.to_lane].road);
      arms[movement.junction].insert(map.lanes[movement.from_lane].road);
      signalled[movement.junction] = movement.signal.program >= 0;
    }
    EXPECT_EQ(left.size(), map.lanes.size());
    EXPECT_EQ(entered.size(), map.carriageways.size());
    std::set<std::pair<std::size_t, bool>> kinds;
    for (const auto& [junction, roads] : arms) kinds.emplace(roads.size(), signalled[junction]);
    // Fewer roads come in where the old town's are one-way.
    if (has_districts) kinds.erase({2, true});
    EXPECT_EQ(kinds.size(), 5U) << "corners, and three and four ways with and without signals";
    std::set<int> widths;
    for (const Carriageway& road : map.carriageways) widths.insert(road.lane_count);
    EXPECT_THAT(widths, testing::IsSupersetOf({1, 3}));
  }
}

TEST(City, SignalsNeverSendStraightTrafficAcrossAGreenCrossingOrEachOther) {
  const RoadMap map = make_city({.blocks = {3, 3}, .signal_share = 1.0f, .signal_cycle_s = 47.0f}, 2).map;
  struct Path {
    dvec2 from_m, to_m;
    SignalLink signal;
  };
  std::vector<Path> paths;
  for (const MapMovement& movement : map.movements) {
    if (movement.turn != 0) continue;
    paths.push_back(
        {map.lanes[movement.from_lane].shape_m.back(), map.lanes[movement.to_lane].shape_m.front(), movement.signal});
  }
  for (const MapWalkway& walkway : map.walkways) {
    if (walkway.is_crossing) paths.push_back({walkway.shape_m.front(), walkway.shape_m.back(), walkway.signal});
  }
  int crossings = 0;
  for (const Path& a : paths) {
    const auto aspect = [&](const Path& path, double time_s) {
      return map.programs.at(path.signal.program).aspect(path.signal.link, time_s);
    };
    for (const Path& b : paths) {
      if (a.from_m == b.from_m || a.from_m == b.to_m || a.to_m == b.from_m ||
          segment_gap_m(a.from_m, a.to_m, b.from_m, b.to_m) > 0.0)
        continue;
      // A cycle lane that ends merges into the lane beside it, on the same green.
      if (a.to_m == b.to_m && a.signal.link == b.signal.link) continue;
      ++crossings;
      for (int second = 0; second < 47; ++second) {
        ASSERT_EQ(aspect(a, second + 0.5), aspect(a, second + 47.5));
        // With a second of all-red to spare.
        ASSERT_TRUE(aspect(a, second + 0.5) == Aspect::red || aspect(b, second + 1.5) == Aspect::red);
      }
    }
  }
  EXPECT_GT(crossings, 50);
}

TEST(City, TheBenchmarksGridIsUniform) {
  const RoadMap map = make_city(signalised_grid(4), 1).map;
  EXPECT_EQ(map.lanes.size(), 2U * 2 * 4 * 5);
  EXPECT_TRUE(map.walkways.empty());
  EXPECT_EQ(std::ranges::count_if(map.movements, [](const MapMovement& way) { return way.signal.program < 0; }), 8)
      << "the corners";
  EXPECT_EQ(item_named(map.lanes, "1_2e_0").shape_m[1].y - item_named(map.lanes, "1_1e_0").shape_m[0].y, 200.0);
}

TEST(Sumo, ReadsLanesPermissionsConnectionsSignalsAndCrossings) {
  const ImportedTown imported = parse_sumo(small_network, "t.net.xml");
  const RoadMap& map = imported.town.map;
  expect_sound(map);
  EXPECT_THAT(imported.left_out, ElementsAre("1 rail or tram lanes"));
  EXPECT_FALSE(map.keeps_left);
  EXPECT_EQ(item_named(map.carriageways, "in").lane_count, 2);
  EXPECT_EQ(item_named(map.lanes, "in_1").permits, permit::bus);
  EXPECT_EQ(item_named(map.lanes, "in_2").permits, permit::all - permit::bicycle);
  EXPECT_FLOAT_EQ(item_named(map.lanes, "out_2").speed_limit_mps, 8.33f);

  const MapMovement& turn = item_named(map.movements, ":mid_0_0");
  EXPECT_EQ(turn.shape_m.size(), 5U) << "both of its parts";
  EXPECT_EQ(turn.turn, -1);
  EXPECT_THAT(turn.yields_to, UnorderedElementsAre(0, 1));
  EXPECT_TRUE(item_named(map.movements, ":mid_1_1").yields_to.empty());
  const SignalProgram& program = map.programs.at(turn.signal.program);
  EXPECT_EQ(program.aspect(turn.signal.link, 27.9), Aspect::red);
  EXPECT_EQ(program.aspect(turn.signal.link, 28.1), Aspect::green);
  EXPECT_EQ(program.aspect(item_named(map.movements, ":mid_1_1").signal.link, 26.0), Aspect::amber);

  const MapWalkway& crossing = item_named(map.walkways, ":mid_c0_0");
  EXPECT_TRUE(crossing.is_crossing);
  EXPECT_EQ(crossing.signal.link, 3);
  const auto is_linked = [&](int from, int to) {
    return std::ranges::any_of(map.walkways, [&](const MapWalkway& way) {
      return std::minmax(way.from_node, way.to_node) == std::minmax(from, to);
    });
  };
  EXPECT_TRUE(is_linked(item_named(map.walkways, "in_0").to_node, crossing.to_node));
  EXPECT_TRUE(is_linked(item_named(map.walkways, "out_0").from_node, crossing.from_node));
}

TEST(Sumo, AFileWithoutInnerLanesKeepsItsRightOfWay) {
  const RoadMap map =
      parse_sumo(with_replaced(with_replaced(small_network, " via=", " unused="), " intLanes=", " unused="), "t")
          .town.map;
  expect_sound(map);
  EXPECT_THAT(item_named(map.movements, ":side_0>out_2").yields_to, UnorderedElementsAre(0, 1));
}

TEST(Sumo, LeftHandTrafficHasItsKerbOnTheLeft) {
  const std::string mirrored =
      with_replaced(with_replaced(small_network, ",-", ","), "<net ", R"(<net lefthand="true" )");
  const Town town = parse_sumo(mirrored, "t").town;
  expect_sound(town.map);
  EXPECT_EQ(town.kerb_side(), 1.0);
  EXPECT_EQ(item_named(town.map.movements, ":mid_0_0").turn, 1);
}

/// In one stored block, which needs no compressor.
std::string gzipped(const std::string& text) {
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : text) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ (0xedb88320U * (crc & 1U));
  }
  const auto little = [](std::uint32_t value, int bytes) {
    std::string word;
    for (int byte = 0; byte < bytes; ++byte) word += static_cast<char>(value >> (8 * byte));
    return word;
  };
  const auto size = static_cast<std::uint32_t>(text.size());
  return std::string("\x1f\x8b\x08\0\0\0\0\0\0\x03\x01", 11) + little(size, 2) + little(~size, 2) + text +
         little(~crc, 4) + little(size, 4);
}

TEST(Sumo, ReadsGzip) {
  const std::string packed = gzipped(small_network);
  EXPECT_EQ(parse_sumo(packed, "t").town.map.lanes.size(), 5U);
  EXPECT_EQ(
      parse_sumo(gzipped(small_network.substr(0, 99)) + gzipped(small_network.substr(99)), "t").town.map.lanes.size(),
      5U);
  EXPECT_THAT(network_complaint(packed.substr(0, packed.size() - 20)), HasSubstr("gzip data is damaged"));
}

TEST(Sumo, AFileThatWouldTakeTooMuchIsRefused) {
  const auto many = [](int count, std::string_view piece) {
    std::string text;
    while (count-- > 0) text += piece;
    return text;
  };
  // Gzip members can be joined, so a gigabyte costs one megabyte's packing.
  std::string empty = many(1 << 18, "<a/>");
  std::string member(1U << 14U, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(empty.data()),
                  .avail_in = 1U << 20U,
                  .next_out = reinterpret_cast<Bytef*>(member.data()),
                  .avail_out = 1U << 14U};
  deflateInit2(&stream, 6, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  ASSERT_EQ(deflate(&stream, Z_FINISH), Z_STREAM_END);
  member.resize(stream.total_out);
  deflateEnd(&stream);
  EXPECT_THAT(network_complaint(gzipped("<net>") + many(1000, member)), HasSubstr("over 200 times its size"));
  EXPECT_THAT(network_complaint("<net>" + many(2, empty) + "</net>"), HasSubstr("mostly empty elements"));
  EXPECT_THAT(network_complaint(many(700'000, "<net>")), HasSubstr("mostly empty elements"));

  const std::vector<std::array<std::string, 3>> faults{
      {"</net>", many(2000, R"(<connection from="in" to="out" fromLane="1" toLane="1"/>)") + "</net>",
       "over 1024 connections"},
      {"</tlLogic>", many(2000, R"(<phase duration="1" state="rrrr"/>)") + "</tlLogic>", "over 1000 phases"},
      {R"(<lane id="out_0")", many(100, R"(<lane id="x" speed="1" shape="0,0 1,0"/>)") + R"(<lane id="out_0")",
       "over 64 lanes"},
      {"1.6,-200 ", many(20'000, "1,1 2,2 "), "over 20000 points"},
      {"1.6,-200 ", many(10, "1,1 2,50000 "), "over 200 km long"}};
  for (const auto& [from, to, message] : faults) {
    EXPECT_THAT(network_complaint(with_replaced(small_network, from, to)), HasSubstr(message));
  }
}

TEST(Sumo, ABrokenFileIsAnErrorThatNamesTheElementAndItsLine) {
  const std::vector<std::array<const char*, 3>> faults{
      {"1.6,-200 1.6,-12", "1.6,-200 nan,3", "t.net.xml:23: <lane id='side_0'>: `shape` holds 'nan,3'"},
      {"1.6,-200 1.6,-12", "1.6,-200 900000,3", "<lane id='side_0'>: the point '900000,3' makes the map"},
      {R"(from="south")", R"(from="nowhere")", ":23: <edge id='side'>: `from` names no junction: 'nowhere'"},
      {R"(id="tram")", R"(id="side")", ":24: <edge id='side'>: its id is used twice"},
      {R"(fromLane="2")", R"(fromLane="3")", ":39: <connection from='in' to='out'>: `fromLane` is '3'"},
      {R"(linkIndex="0")", R"(linkIndex="4")", "`linkIndex` is '4', not a number from 0 to 3"},
      {R"(tl="mid" linkIndex="0")", R"(tl="x" linkIndex="0")", "`tl` names no tlLogic"},
      {R"(via=":mid_3_0")", R"(via=":mid_0_0")", "lead round in a circle"},
      {"ryyr", "ryy", ":27: <phase> in <tlLogic id='mid'>: its `state` is not as long"},
      {R"(duration="3")", R"(duration="-3")", "`duration` is '-3'"},
      {R"(response="110")", R"(response="1x0")", "<request> in <junction id='mid'>"},
      {"</net>", "", "well-formed XML"},
      {"net", "osm", "netconvert --osm-files"}};
  for (const auto& [from, to, message] : faults) {
    EXPECT_THAT(network_complaint(with_replaced(small_network, from, to)), HasSubstr(message));
  }
  EXPECT_THAT(network_complaint("<net/>"), HasSubstr("no car could drive"));
  EXPECT_THROW(read_sumo("tests"), InputError);
}

TEST(Sumo, ADamagedFileIsReadOrRefused) {
  int accepted = 0;
  for (int trial = 0; trial < 600; ++trial) {
    Random random(1, "damage", trial);
    std::string text = small_network;
    for (int edits = random.integer(1, 3); edits > 0; --edits) {
      const int at = random.integer(0, static_cast<int>(text.size()) - 1);
      const int removed = random.integer(0, 2);
      text.replace(at, removed, 1, random.pick(std::string_view("0129-, e_:.")));
    }
    const std::string message = network_complaint(text);
    accepted += message == "(accepted)" ? 1 : 0;
    ASSERT_TRUE(message == "(accepted)" || message.starts_with("t.net.xml:")) << message;
  }
  EXPECT_GT(accepted, 50);
}

TEST(Sumo, ReadsEveryMapOfTheSumoPackage) {
  if (!std::filesystem::exists(berlin_file)) GTEST_SKIP() << "sumo-tools is not installed";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sumo_tools)) {
    const std::string name = entry.path().filename();
    // The race track is closed to ordinary cars.
    if (!name.ends_with(".net.xml") || name == "spreewaldring.net.xml") continue;
    SCOPED_TRACE(entry.path());
    const RoadMap map = read_sumo(entry.path()).town.map;
    expect_sound(map);
    if (entry.path() == berlin_file || entry.path() == bologna_file) {
      EXPECT_NEAR(car_lane_km(map), entry.path() == berlin_file ? 47.7 : 53.2, 0.1);
    }
  }
}

TEST(Regions, TrianglesCoverARegionExactly) {
  for (int trial = 0; trial < 40; ++trial) {
    Random random(2, "strokes", trial);
    Region strokes;
    for (int stroke = 0; stroke < 8; ++stroke) {
      Polyline line;
      for (int point = 0; point < 3; ++point) line.push_back({random.uniform(0, 60), random.uniform(0, 60)});
      add_stroke(strokes, line, 2.0);
    }
    const Region region = region_sum(strokes);
    double area_m2 = 0.0;
    for (const Polyline& outline : region) area_m2 += outline_area_m2(outline);
    double covered_m2 = 0.0;
    for (const auto& [a, b, c] : triangulate(region)) {
      const double own_m2 = outline_area_m2({a, b, c});
      covered_m2 += std::fabs(own_m2);
      ASSERT_TRUE(own_m2 < 0.01 || region_holds(region, (a + b + c) / 3.0));
    }
    EXPECT_NEAR(covered_m2, area_m2, 0.02);
  }
}

}  // namespace
}  // namespace everstreet
