#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <set>
#include <sstream>

#include "scene/roads/network/lane_shape.hpp"
#include "sim/drive.hpp"
#include "sim/step/nearly_sorted.hpp"
#include "tests/box_world.hpp"
#include "tests/sim/shuffled_simulator.hpp"

namespace everstreet {
namespace {

/// The parameters of tests/fixtures/idm/params.json.
constexpr Traits reference_car{.driver = {15.0f, 1.2f, 2.0f, 1.5f, 2.0f}, .looks = {.model = 0}};
constexpr double half_car_m = 2.25;

SimulatorSettings small_world() {
  return {.limits = {64, 8, 64},
          .network = {.lanes = 16, .points = 4096, .tracks = 16, .lines = 1},
          .grid_side = 16,
          .sensing_range_m = 300.0f};
}

/// Lanes of 100 m along +x, one after another.
NetworkPatch straight_road(dvec2 start_m = {0, 0}) {
  NetworkPatch road;
  for (int lane = 0; lane < 16; ++lane) {
    Lane& added = add_lane(road, start_m + dvec2(100.0 * lane, 0.0), std::array{vec2(0, 0), vec2(100, 0)});
    added.first_exit = lane + 1;
    added.exit_count = lane < 15 ? 1 : 0;
  }
  return road;
}

Spawn car_at(double front_m, double speed_mps) {
  const double axle_m = front_m - reference_car.chassis.overhang_m();
  const auto lane = static_cast<int>(axle_m / 100.0);
  return {reference_car, lane, static_cast<float>(axle_m - 100.0 * lane), static_cast<float>(speed_mps)};
}

using Table = std::vector<std::vector<double>>;

Table read_trace(const std::string& name) {
  std::ifstream file("tests/fixtures/idm/" + name + ".csv");
  Table rows;
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    std::ranges::replace(line, ',', ' ');
    std::istringstream numbers(line);
    rows.emplace_back(std::istream_iterator<double>(numbers), std::istream_iterator<double>());
  }
  return rows;
}

/// The worst errors in position and speed. A leader's speed is linear between the trace's rows.
dvec2 trace_error(const std::string& name, bool has_leader) {
  const Table rows = read_trace(name);
  EXPECT_GT(rows.size(), 80U);
  const std::size_t first_car = has_leader ? 3 : 1;
  const auto simulator = make_cpu_simulator(small_world());
  Commands start{.patches = {straight_road()}};
  for (std::size_t at = first_car; at < rows[0].size(); at += 2)
    start.vehicles.push_back(car_at(rows[0][at], rows[0][at + 1]));
  simulator->submit(start);

  dvec2 worst(0.0);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    for (int step = 0; step < 5; ++step) {
      const std::vector<double>& before = rows[row - 1];
      const double speed_mps = glm::mix(before[2], rows[row][2], step / 5.0);
      const double front_m = before[1] + 0.1 * step * (before[2] + speed_mps) / 2;
      const Placement leader{
          0, has_leader, reference_car, {front_m - half_car_m, 0}, {1, 0}, static_cast<float>(speed_mps)};
      simulator->submit({.tick = simulator->tick(), .placements = {leader}});
      simulator->step();
    }
    const std::vector<AgentState> cars = simulator->download_agents();
    for (std::size_t car = 0; car < start.vehicles.size(); ++car) {
      const dvec2 found(cars.at(car).center_m.x + half_car_m, cars.at(car).speed_mps);
      worst =
          glm::max(worst, glm::abs(found - dvec2(rows[row][first_car + 2 * car], rows[row][first_car + 2 * car + 1])));
    }
  }
  return worst;
}

TEST(Idm, MeetsTheTextbookAndSumoTraces) {
  for (const std::string name : {"free", "obstacle", "platoon"}) {
    const dvec2 textbook = trace_error(name + "_rk4", name != "free");
    const dvec2 sumo = trace_error(name + "_sumo_ballistic", name != "free");
    std::cout << name << ": " << textbook.x << " m, " << textbook.y << " m/s; from SUMO " << sumo.x << " m\n";
    EXPECT_LT(textbook.x, 0.30) << name;
    EXPECT_LT(textbook.y, 0.07) << name;
    EXPECT_LT(sumo.x, 0.015) << name;
  }
}

TEST(Idm, RestsAtTheEquilibriumGap) {
  for (const vec2 speed_and_gap : {vec2(5, 8.050f), vec2(10, 15.628f), vec2(13, 26.660f)}) {
    Pace pace(reference_car.driver, speed_and_gap.x, open_road_mps);
    pace.follow({speed_and_gap.y, speed_and_gap.x});
    EXPECT_NEAR(pace.accel_mps2(), 0.0f, 1e-3f);
  }
}

TEST(Signal, HoldsAQueueAtRedAndDischargesSeventeenHundredAnHour) {
  NetworkPatch road = straight_road();
  road.lines = {{0.0f, {.cycle_s = 300, .green_from_s = 60, .green_s = 200, .amber_s = 3}}};
  road.lanes[2].ends_at_gate = true;
  road.lanes[3].gated = true;
  road.lanes[3].track = road.lanes[2].track;
  road.lanes[3].track_m = 100.0f;
  road.lanes[3].line_count = 1;
  const auto simulator = make_cpu_simulator(small_world());
  Commands start{.patches = {road}};
  for (int car = 0; car < 22; ++car) start.vehicles.push_back(car_at(280.0 - 8.0 * car, 0.0));
  simulator->submit(start);

  std::vector<double> crossed_s;
  while (crossed_s.size() < 20 && simulator->tick() < 2000) {
    simulator->step();
    if (simulator->download_agents().at(crossed_s.size()).center_m.x + half_car_m > 300.0) {
      crossed_s.push_back(0.1 * static_cast<double>(simulator->tick()));
    }
  }
  ASSERT_EQ(crossed_s.size(), 20U);
  EXPECT_GT(crossed_s[0], 60.0);
  EXPECT_NEAR(15 * 3600.0 / (crossed_s[19] - crossed_s[4]), 1700.0, 85.0);
}

TEST(Bicycle, OnACircleSlowsAndCutsTheCornerAsGeometrySays) {
  const float radius_m = 12.0f;
  std::vector<vec2> circle;
  for (int degree = 0; degree <= 360; ++degree) circle.push_back(radius_m * direction_of(math::radians(1.0f * degree)));
  NetworkPatch road;
  Lane& ring = add_lane(road, {0, 0}, circle);
  ring.first_exit = 0;
  ring.exit_count = 1;
  const auto simulator = make_cpu_simulator(small_world());
  simulator->submit({.patches = {road}, .vehicles = {car_at(5.0, 5.0)}});
  do {
    simulator->step();
  } while (simulator->tick() < 200 || simulator->probe().ego.along_m < 30.0f || simulator->probe().ego.along_m > 40.0f);

  const AgentState car = simulator->download_agents().at(0);
  const Chassis chassis = reference_car.chassis;
  const dvec2 rear_m = car.center_m + dvec2((chassis.front_axle_m - chassis.wheelbase_m) * car.heading);
  EXPECT_NEAR(glm::length(rear_m), std::sqrt(radius_m * radius_m - chassis.wheelbase_m * chassis.wheelbase_m), 0.02);
  EXPECT_NEAR(car.steer_rad, std::asin(chassis.wheelbase_m / radius_m), 0.01);
  EXPECT_NEAR(car.speed_mps * car.speed_mps / radius_m, cornering_mps2, 0.1);
  EXPECT_NEAR(glm::dot(car.velocity_mps, glm::normalize(vec2(car.center_m))), 0.0, 0.03);
  EXPECT_GT(car.roll_rad, 0.01f) << "the body leans out of a left turn";
}

TEST(LeaderSearch, EqualsBruteForceOnRandomRoads) {
  int led = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed, "random road");
    ShuffledSimulator simulator(small_world(), 1U);
    Commands start{.patches = {straight_road()}};
    for (double front_m = 10.0; start.vehicles.size() < 60; front_m += random.uniform(8.0f, 40.0f)) {
      start.vehicles.push_back(car_at(front_m, random.uniform(0.0f, 4.0f)));
      start.vehicles.back().traits.driver.desired_speed_mps = random.uniform(2.0f, 15.0f);
    }
    std::ranges::sort(start.vehicles, {}, [](const Spawn& spawn) { return spawn.speed_mps; });
    simulator.submit(start);
    for (int steps = random.integer(0, 100); steps > 0; --steps) simulator.step();

    const State<HostSpan>& state = simulator.state();
    const std::vector<AgentState> cars = simulator.download_agents();
    for (int rank = 0; rank < std::ssize(cars); ++rank) {
      const int index = state.vehicle_ranks.order[rank];
      const Motion& me = state.motions[index];
      Outlook outlook{me, rank, Pace(state.drivers[index], me.speed_mps, open_road_mps)};
      find_leaders(state, outlook);
      look_along_path(state, outlook);
      double gap_m = endless_m;
      for (const AgentState& other : cars) {
        const double ahead_m = other.center_m.x - vehicle_center_m(state, index).x;
        if (ahead_m > 0.0) gap_m = std::min(gap_m, ahead_m - 2 * half_car_m);
      }
      ASSERT_NEAR(outlook.pace.nearest().gap_m, gap_m, 1e-2) << "seed " << seed;
      led += gap_m < endless_m ? 1 : 0;
    }
  }
  EXPECT_GT(led, 1000);
}

TEST(Grid, FindsTheSameWalkersAsBruteForce) {
  std::size_t found = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Random random(seed, "random crowd");
    SimulatorSettings settings = small_world();
    settings.obstacles = 200;
    settings.grid_side = 1 << random.integer(0, 5);
    const dvec2 origin_m{random.uniform(-1e7f, 1e7f), random.uniform(-30.0f, 30.0f)};
    Commands crowd;
    for (int disc = 0; disc < settings.obstacles; ++disc) {
      crowd.obstacles.push_back({origin_m + dvec2{random.uniform(-20, 20), random.uniform(-20, 20)}, 0.3f});
    }
    ShuffledSimulator simulator(settings, 1U);
    simulator.submit(crowd);
    for (const Obstacle& one : crowd.obstacles) {
      std::multiset<double> near;
      std::multiset<double> expected;
      for_walkers_near(simulator.state(), one.center_m, 3.0, [&](const Walker& other) {
        if (glm::distance(one.center_m, other.center_m) <= 3.0) near.insert(other.center_m.y);
      });
      for (const Obstacle& other : crowd.obstacles) {
        if (glm::distance(one.center_m, other.center_m) <= 3.0) expected.insert(other.center_m.y);
      }
      ASSERT_EQ(near, expected) << "seed " << seed;
      found += near.size();
    }
  }
  EXPECT_GT(found, 30000U);
}

/// How far a box can go along +x until it touches a footprint, by trying every two centimetres.
double pushed_m(Footprint box, const Footprint& other, double most_m) {
  constexpr float step_m = 0.02f;
  const double start_m = box.center_m.x;
  for (int step = 0; step * step_m < most_m; ++step) {
    box.center_m.x = start_m + step * step_m;
    if (box.overlaps(other)) return step * step_m;
  }
  return endless_m;
}

TEST(Grid, GivesDriversTheSameLeadersAndBodiesTheSameNeighboursAsBruteForce) {
  int led = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed, "strewn road");
    SimulatorSettings settings = small_world();
    settings.placed_bodies = 300;
    settings.sensing_range_m = 80.0f;
    const dvec2 origin_m{random.uniform(-1e6f, 1e6f), random.uniform(-30.0f, 30.0f)};
    ShuffledSimulator simulator(settings, 1U);
    Commands start{.patches = {straight_road(origin_m)}};
    for (int car = 0; car < 40; ++car) start.vehicles.push_back(car_at(10.0 + 35.0 * car, 0.0));
    simulator.submit(start);
    Commands strewn;
    for (int body = 0; body < settings.placed_bodies; ++body) {
      const Chassis chassis{random.uniform(0.3f, 9.0f), random.uniform(0.3f, 2.5f)};
      const dvec2 center_m = origin_m + dvec2{random.uniform(25.0f, 1500.0f), random.uniform(-25.0f, 25.0f)};
      strewn.placements.push_back(
          {body, true, {.chassis = chassis}, center_m, direction_of(random.uniform(0, math::tau))});
    }
    simulator.submit(strewn);
    const std::vector<AgentState> agents = simulator.download_agents();
    const auto bodies = std::span(agents).last(settings.placed_bodies);
    simulator.step();

    for (int body = 0; body < settings.placed_bodies; ++body) {
      std::vector<AgentState> near = agents;
      const auto apart_m = [&](const AgentState& other) {
        return glm::distance(other.center_m, bodies[body].center_m);
      };
      std::erase_if(near, [&](const AgentState& other) { return apart_m(other) > Surroundings::radius_m; });
      std::ranges::sort(near, {}, apart_m);
      const Surroundings& around = simulator.probe().around[body];
      ASSERT_EQ(around.count, std::min<int>(8, near.size() - 1));
      for (int place = 0; place < around.count; ++place) ASSERT_EQ(around.neighbours[place].id, near[place + 1].id);
    }
    const State<HostSpan>& state = simulator.state();
    for (int index = 0; index < state.first_walker(); ++index) {
      if (state.motions[index].lane == no_lane) continue;
      Outlook outlook{state.motions[index], 0, Pace(state.drivers[index], 0.0f, open_road_mps)};
      const float found_m = follow_off_track(state, outlook, index).gap_m;
      const dvec2 bumper_m = vehicle_center_m(state, index) + dvec2(half_car_m, 0.0);
      const auto gap_m = [&](float margin_m) {
        const Footprint bumper{{0, 0}, {1, 0}, {0.05f, reference_car.chassis.width_m + 2 * margin_m}};
        double least_m = 80.0;
        for (const AgentState& other : bodies) {
          const dvec2 apart_m = other.center_m - bumper_m;
          if (std::fabs(apart_m.y) > 7.0 || std::fabs(apart_m.x) > 90.0) continue;
          least_m =
              std::min(least_m, pushed_m(bumper, {apart_m, other.heading, {other.length_m, other.width_m}}, least_m));
        }
        return least_m;
      };
      // Drivers keep 15 cm to each side, and a Footprint is exact to one.
      ASSERT_GT(std::min(found_m, 80.0f), gap_m(0.17f) - 0.05) << "seed " << seed;
      ASSERT_LT(std::min(found_m, 80.0f), gap_m(0.15f) + 0.05) << "seed " << seed;
      led += found_m < 80.0f ? 1 : 0;
    }
  }
  EXPECT_GT(led, 100);
}

TEST(NearlySorted, IsAStableSortOfAnyKeys) {
  NearlySorted sorter;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed, "keys");
    const float disorder = math::square(random.uniform());
    std::vector<std::uint64_t> keys(random.integer(0, 200));
    std::vector<int> values(keys.size());
    std::vector<std::pair<std::uint64_t, int>> expected;
    for (int at = 0; at < std::ssize(keys); ++at) {
      keys[at] = random.chance(disorder) ? random.integer(0, 50) : at / 4;
      expected.emplace_back(keys[at], values[at] = at);
    }
    std::ranges::sort(expected);
    sorter.sort(keys, values);
    for (int at = 0; at < std::ssize(keys); ++at) ASSERT_EQ(std::pair(keys[at], values[at]), expected[at]);
  }
}

TEST(Rectangle, AgreesWithAnIndependentOverlapTest) {
  Random random(2, "rectangles");
  const auto any = [&] {
    return Footprint{{random.uniform(-5, 5), random.uniform(-5, 5)},
                     direction_of(random.uniform(0, math::tau)),
                     {random.uniform(0.5f, 12.0f), random.uniform(0.5f, 3.0f)}};
  };
  for (int trial = 0; trial < 5000; ++trial) {
    const Footprint a = any();
    const Footprint b = any();
    const bool found =
        Rectangle{a.center_m, a.heading, 0.5f * a.size_m}.overlaps({b.center_m, b.heading, 0.5f * b.size_m});
    ASSERT_TRUE(found ? a.overlaps({b.center_m, b.heading, b.size_m + 0.05f}) : !a.overlaps(b));
  }
}

TEST(Step, GivesTheSameStateInAnyOrderAndOnAnyNumberOfThreads) {
  const Catalogue catalogue = box_catalogue();
  PlayedStage sparse = box_stage("sparse", 100);
  sparse.factors.objects[ClassId::person].count = {0, 1};
  Sequence sequence = sequence_of({box_stage("busy", 200), sparse}, 0);
  sequence.limits = {256, 256, 512};
  const SimulatorSettings settings = simulator_settings(sequence);
  const auto hashes = [&](Simulator& simulator) {
    std::vector<std::uint64_t> all;
    for (Drive drive(sequence, catalogue, simulator); drive.advance();) {
      if (drive.moment().frame % 20 != 19) continue;
      drive.film();
      all.push_back(hash_bytes(std::as_bytes(simulator.download_poses()), simulator.state_hash()));
    }
    return all;
  };
  const std::vector<std::uint64_t> expected = hashes(*make_cpu_simulator(settings, 1));
  ASSERT_EQ(std::set(expected.begin(), expected.end()).size(), 15U);
  ShuffledSimulator shuffled(settings, 7U);
  EXPECT_EQ(hashes(shuffled), expected);
  EXPECT_EQ(hashes(shuffled), expected) << "a simulator that is used again";
  EXPECT_EQ(hashes(*make_cpu_simulator(settings, 2, 0)), expected);
  EXPECT_EQ(hashes(*make_cpu_simulator(settings, 5, 0)), expected);
}

TEST(Step, MovesAlikeTenThousandKilometresOut) {
  const auto travelled_m = [](dvec2 start_m) {
    const auto simulator = make_cpu_simulator(small_world());
    simulator->submit({.patches = {straight_road(start_m)}, .vehicles = {car_at(10, 12), car_at(50, 3)}});
    while (simulator->tick() < 300) simulator->step();
    return simulator->download_agents().at(0).center_m.x - start_m.x;
  };
  EXPECT_NEAR(travelled_m({1e7, -1e7}), travelled_m({0, 0}), 1e-4);
}

TEST(Probe, IsOneTickLateAndListsNeighboursNearestFirst) {
  const auto simulator = make_cpu_simulator(small_world());
  simulator->submit(
      {.patches = {straight_road()}, .vehicles = {car_at(50, 5), car_at(70, 5), car_at(40, 5), car_at(150, 5)}});
  simulator->step();
  const std::vector<AgentState> earlier = simulator->download_agents();
  simulator->step();
  const Probe& probe = simulator->probe();
  EXPECT_EQ(probe.tick, 1);
  EXPECT_EQ(probe.ego.id, 1U);
  EXPECT_EQ(probe.ego.center_m, earlier[0].center_m);
  ASSERT_EQ(probe.neighbour_count, 2);
  EXPECT_EQ(probe.neighbours[0].id, earlier[2].id);
  EXPECT_EQ(probe.neighbours[1].id, earlier[1].id);
}

TEST(PlacedBody, RemovesWhoeverIsUnderItStopsTrafficAndSeesIt) {
  const auto simulator = make_cpu_simulator(small_world());
  simulator->submit({.patches = {straight_road()}, .vehicles = {car_at(10, 10), car_at(120, 10)}});
  const Placement person{3,    true, {.chassis = walker_chassis, .looks = {.model = 0}}, {118.0, 0.7}, {0, 1},
                         0.0f, false};
  simulator->submit({.placements = {person}});
  simulator->hold_poses({0, 0}, 1000.0f);
  while (simulator->tick() < 300) simulator->step();
  const std::vector<AgentState> agents = simulator->download_agents();
  ASSERT_EQ(agents.size(), 2U);
  EXPECT_NEAR(agents[0].center_m.x + half_car_m, 118.0 - 0.23 - 2.0, 0.2);
  EXPECT_EQ(agents[1].id, placed_body_id(simulator->settings(), 3, 0));
  ASSERT_EQ(simulator->probe().around[3].count, 1);
  EXPECT_EQ(simulator->probe().around[3].neighbours[0].id, agents[0].id);
  EXPECT_TRUE(simulator->download_poses().empty());
}

TEST(Commands, ASpawnWithNoRoomOrNoRecordIsDropped) {
  SimulatorSettings settings = small_world();
  settings.limits.vehicles = 2;
  const auto simulator = make_cpu_simulator(settings);
  simulator->submit({.patches = {straight_road()}, .vehicles = {car_at(50, 12)}});
  simulator->submit({.vehicles = {car_at(62, 0)}});
  EXPECT_EQ(simulator->download_agents().size(), 1U);
  EXPECT_THROW(simulator->submit({.tick = 3}), std::logic_error);

  simulator->submit({.vehicles = {car_at(150, 0), car_at(250, 0)}});
  simulator->step();
  EXPECT_EQ(simulator->download_agents().size(), 2U);
}

TEST(Poses, CarryBothInstantsAndSayWhoIsGoneByTheSecond) {
  const auto simulator = make_cpu_simulator(small_world());
  simulator->submit({.patches = {straight_road()}, .vehicles = {car_at(10, 0), car_at(1000, 15), car_at(1599.5, 15)}});
  simulator->hold_poses({900, 0}, 1000.0f);
  simulator->step();
  simulator->step();
  const std::span<const PoseRecord> records = simulator->download_poses();
  EXPECT_NEAR(records[0].now.position_m.x, 100.0 - half_car_m, 1e-3) << "the ego has no record";
  EXPECT_NEAR(records[0].next.position_m.x - records[0].now.position_m.x, 3.0, 1e-3);
  EXPECT_NEAR(records[0].next.rolled_m - records[0].now.rolled_m, 3.0, 1e-3);
  EXPECT_EQ(records[0].has_next, 1U);
  EXPECT_NE(joined_id(records[1].id), 0U);
  EXPECT_EQ(records[1].has_next, 0U);
  EXPECT_EQ(records.size(), 2U);
}

TEST(Poses, OfTooManyTheNearestAreDrawn) {
  SimulatorSettings settings = small_world();
  settings.limits.drawn_agents = 2;
  const auto simulator = make_cpu_simulator(settings);
  simulator->submit({.patches = {straight_road()},
                     .vehicles = {car_at(10, 0), car_at(90, 0), car_at(30, 0), car_at(70, 0), car_at(50, 0)}});
  for (const auto& [origin_m, first_m, second_m] : {std::tuple(0.0, 30.0, 50.0), {100.0, 90.0, 70.0}}) {
    simulator->hold_poses({origin_m, 0}, 100.0f);
    const std::span<const PoseRecord> records = simulator->download_poses();
    ASSERT_EQ(records.size(), 2U);
    EXPECT_NEAR(origin_m + records[0].now.position_m.x, first_m - half_car_m, 1e-3);
    EXPECT_NEAR(origin_m + records[1].now.position_m.x, second_m - half_car_m, 1e-3);
  }
}

TEST(Probe, ListsTheNeighboursThatSortingEveryoneGivesInAnyOrder) {
  const Catalogue catalogue = box_catalogue();
  PlayedStage crowd = box_stage("crowd", 60);
  crowd.factors.objects[ClassId::person].count = {6, 12};
  const Sequence sequence = sequence_of({crowd}, 3);
  ShuffledSimulator simulator(simulator_settings(sequence), 5U);
  int full_lists = 0;
  for (Drive drive(sequence, catalogue, simulator); drive.advance();) {
    drive.catch_up();
    std::vector<AgentState> agents = simulator.download_agents();
    const dvec2 ego_m = agents[0].center_m;
    const auto distance_m = [&](const AgentState& agent) { return glm::length(vec2(agent.center_m - ego_m)); };
    std::ranges::sort(agents, {}, distance_m);
    simulator.step();
    const Probe& probe = simulator.probe();
    const auto near =
        std::ranges::count_if(agents, [&](const auto& agent) { return distance_m(agent) <= Probe::radius_m; });
    ASSERT_EQ(probe.neighbour_count, std::min<int>(near - 1, Probe::max_neighbours));
    for (int place = 0; place < probe.neighbour_count; ++place)
      ASSERT_EQ(probe.neighbours[place].id, agents[place + 1].id);
    full_lists += probe.neighbour_count == Probe::max_neighbours ? 1 : 0;
  }
  EXPECT_GT(full_lists, 0);
}

}  // namespace
}  // namespace everstreet
