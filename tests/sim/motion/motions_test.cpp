// The built-in units and solvers, judged by where the joints go. Measured figures are recorded as test properties.
#include <gtest/gtest.h>

#include <cstdio>
#include <fstream>

#include "core/random.hpp"
#include "scene/art/people/people.hpp"
#include "scene/scenario/motions.hpp"
#include "sim/motion/crowd_play.hpp"
#include "sim/performers/crowd.hpp"
#include "tests/sim/motion/take.hpp"

namespace everstreet::motion {
namespace {

void record(const std::string& name, double value) { testing::Test::RecordProperty(name, std::to_string(value)); }

Avatar with_thing(vec3 size_m, dvec3 position_m, float stature_m = 1.75f) {
  return {.skeleton = Skeleton({.stature_m = stature_m}),
          .gait = {.stance = 0.5f},
          .props = {{"thing", size_m, position_m}}};
}

/// Hip, knee and ankle, seen from the side.
vec3 leg_angles_deg(const PerJoint<JointFrame>& joints) {
  const auto swing_deg = [](vec3 bone) { return math::atan2(bone.x, -bone.z) / math::radians(1.0f); };
  const float thigh_deg = swing_deg(joints[Joint::left_knee].position_m - joints[Joint::left_hip].position_m);
  const float shank_deg = swing_deg(joints[Joint::left_ankle].position_m - joints[Joint::left_knee].position_m);
  return {thigh_deg, thigh_deg - shank_deg, swing_deg(joints[Joint::left_ankle].turn * vec3(0, 0, -1)) - shank_deg};
}

/// Runs on to the frame in which the left heel next comes down.
void run_to_heel_strike(Take& take) {
  for (const int steps = take.feet[0].steps; take.feet[0].steps == steps && take.person.time_s() < 20.0;)
    take.advance({});
}

TEST(Walk, ThePlainOneHasTheStrideAndTheAnglesOfMeasuredWalking) {
  Take take(script_of("{motion: walk, speed_mps: 1.325}"), {}, 1.14 / 200);
  take.run(3.0);
  run_to_heel_strike(take);
  const double struck_s = take.person.time_s();
  run_to_heel_strike(take);
  EXPECT_NEAR(take.person.time_s() - struck_s, 1.14, 0.01);

  std::ifstream table("../shared/data/gait/winter_normal.csv");
  if (!table) GTEST_SKIP() << "../shared/data/gait is absent";
  vec3 within{};
  int rows = 0;
  for (std::string line; std::getline(table, line);) {
    vec3 mean{};
    vec3 sd{};
    if (std::sscanf(line.c_str(), "%*f,%f,%f,%f,%f,%f,%f", &mean.x, &sd.x, &mean.y, &sd.y, &mean.z, &sd.z) != 6)
      continue;
    within += vec3(glm::lessThanEqual(glm::abs(leg_angles_deg(*take.joints) - mean), 2.0f * sd));
    take.run(0.02 * 1.14);
    ++rows;
  }
  ASSERT_EQ(rows, 50);
  for (const auto& [name, count] : {std::pair("hip", within.x), {"knee", within.y}, {"ankle", within.z}}) {
    record(name, count / rows);
    EXPECT_GE(count, 0.9 * rows) << name;
  }
}

TEST(Walk, TheStrideGrowsWithTheSpeed) {
  double last_m = 0.0;
  for (const char* speed : {"0.4", "0.8", "1.2", "1.5"}) {
    Take take(script_of(std::string("{motion: walk, speed_mps: ") + speed + "}"));
    take.run(2.0);
    run_to_heel_strike(take);
    const double from_m = take.stance().position_m.x;
    run_to_heel_strike(take);
    EXPECT_GT(take.stance().position_m.x - from_m, last_m + 0.1) << speed;
    last_m = take.stance().position_m.x - from_m;
  }
}

TEST(Walk, ItArrivesWhereItIsSentWhateverTheStep) {
  for (const double step_s : {0.01, 0.04, 0.1}) {
    Take take(script_of("{id: a, motion: walk, distance_m: 3}, {id: b, motion: turn, angle_deg: -270, start: 'a:end'},"
                        "{id: c, motion: run, distance_m: 6, start: 'b:end'}, {id: d, motion: walk, target_m: [2.7, "
                        "5.9], start: 'c:end + 0.1'}"),
              {}, step_s);
    ASSERT_TRUE(take.run_until("c", "end"));
    EXPECT_LT(glm::distance(take.stance().position_m, dvec3(3, 6, 0)), 0.1) << step_s;
    ASSERT_TRUE(take.run_until("d", "end"));
    take.run(1.0);
    EXPECT_LT(glm::distance(take.stance().position_m, dvec3(2.7, 5.9, 0)), 0.03) << step_s;
  }
}

TEST(Walk, ItKeepsItsSpeedIntoAWalkThatFollowsAtOnce) {
  for (const auto& [start, speed_mps] : {std::pair("a:end", 1.0f), {"a:end + 0.5", 0.0f}}) {
    Take take(script_of(std::string("{id: a, motion: walk, distance_m: 3}, {motion: walk, speed_mps: 1, start: '") +
                        start + "'}"));
    ASSERT_TRUE(take.run_until("a", "end"));
    EXPECT_NEAR(take.stance().speed_mps, speed_mps, 0.05f);
  }
}

/// Between them they pass from each motion to others, by every kind of end.
std::vector<std::string> medleys() {
  std::vector<std::string> scripts{
      R"({id: a, motion: walk, distance_m: 2}, {id: b, motion: turn, angle_deg: 180, start: 'a:end'},
         {id: c, motion: walk, target_m: [1, 2], start: 'b:end + 0.3'},
         {id: z, motion: turn, angle_deg: -40, start: 'c:end + 1'})",
      R"({id: a, motion: walk, distance_m: 2}, {id: b, motion: run, distance_m: 7, start: 'a:end'},
         {id: z, motion: walk, duration_s: 2, start: 'b:end'})",
      "{id: a, motion: run, speed_mps: 4, distance_m: 12}, {id: z, motion: idle, duration_s: 0.1, start: 'a:end'}",
      R"({id: a, motion: walk, end: 'a:start + 1.7'}, {id: b, motion: walk, start: 'a:end + 0.2', end: 'b:start + 1.45'},
         {id: z, motion: walk, start: 'b:end + 1', end: 'z:start + 2'})",
      R"({id: a, motion: walk, duration_s: 6}, {id: b, motion: wave, cycles: 2},
         {id: c, motion: phone, duration_s: 2, start: 'b:end'},
         {motion: gaze, yaw_deg: 80, duration_s: 2, start: 'c:start + 1'},
         {id: z, motion: phone, use: read, hand: left, duration_s: 3, start: 'c:end'})",
      R"({id: a, motion: walk}, {id: b, motion: grasp, prop: thing, start: 'a:end'}, {motion: carry, start: 'b:end'},
         {id: c, motion: walk, distance_m: 2, start: 'b:end + 0.8'}, {id: z, motion: release, start: 'c:end'})",
      "{id: z, motion: cross_street}, {motion: phone}"};
  for (const std::string_view style : walk_style_names) {
    scripts.push_back("{id: z, motion: walk, distance_m: 4, style: " + std::string(style) + "}");
  }
  return scripts;
}

TEST(Motions, FeetStayPlantedAndNoJointJumps) {
  double worst_slide_m = 0.0;
  for (const std::string& script : medleys()) {
    SCOPED_TRACE(script);
    Avatar avatar = with_thing({0.3f, 0.34f, 0.26f}, {2.0, -3.8, 0.14});
    avatar.start.position_m = {0.0, -4.5, 0.14};
    // A jump does not shrink with the step, so at 480 steps a second one of 2 cm or 5 degrees shows.
    Take take(script_of(script), avatar, 1.0 / 480);
    ASSERT_TRUE(take.run_until("z", "end", KerbedStreet()));
    take.run(1.5, KerbedStreet());
    EXPECT_LT(take.fastest_mps, script.find("run") == std::string::npos ? 8.0f : 10.0f) << take.fastest;
    EXPECT_LT(take.quickest_rad_s, 40.0f) << take.quickest;
    EXPECT_LT(take.slide_m(), 0.02);
    EXPECT_GE(take.feet[0].steps, 2);
    EXPECT_EQ(take.stance().speed_mps, 0.0f);
    worst_slide_m = std::max(worst_slide_m, take.slide_m());
  }
  record("slide_m", worst_slide_m);
}

TEST(Motions, FeetMeetRoadAndKerbFromAnyStart) {
  Random random(3, "kerb test");
  double worst_slide_m = 0.0;
  for (int trial = 0; trial < 24; ++trial) {
    SCOPED_TRACE(trial);
    Avatar avatar{Skeleton({.stature_m = random.uniform(1.25f, 1.9f)})};
    avatar.start = {{0.0, random.uniform(-5.5f, -4.0f), 0.14}, random.uniform(1.0f, 2.1f)};
    Take take(script_of("{id: a, motion: walk, distance_m: 11}"), avatar, 1.0 / 30);
    ASSERT_TRUE(take.run_until("a", "end", KerbedStreet()));
    take.run(1.0, KerbedStreet());
    EXPECT_LT(take.slide_m(), 0.02);
    EXPECT_LT(std::max(take.feet[0].deepest_m, take.feet[1].deepest_m), 0.01);
    EXPECT_GE(take.feet[0].steps, 7);
    EXPECT_NEAR(take.stance().position_m.z, 0.14, 1e-3);
    worst_slide_m = std::max(worst_slide_m, take.slide_m());
  }
  record("slide_m", worst_slide_m);
}

TEST(Reach, ItEndsWithinACentimetreWhileTheWalkGoesOn) {
  Random random(5, "reach test");
  float worst_m = 0.0f;
  for (int trial = 0; trial < 60; ++trial) {
    SCOPED_TRACE(trial);
    const BodySide side = random.pick(body_sides);
    const bool is_in_world = trial % 2 == 0;
    const vec3 point_m{random.uniform(0.2f, 0.5f) + (is_in_world ? random.uniform(3, 5) : 0),
                       sign_of(side) * random.uniform(0.1f, 0.45f), random.uniform(0.95f, 1.65f)};
    Take take({{"go", "walk"},
               {.id = "r",
                .motion = "reach",
                .start = Condition::parse("go:start + 1"),
                .parameters = {{is_in_world ? "target_m" : "body_m", point_m},
                               {"hand", side == BodySide::left ? "left" : "right"}}},
               {.id = "look", .motion = "gaze", .parameters = {{"yaw_deg", random.uniform(-60, 60)}}}},
              {}, trial % 3 == 0 ? 0.04 : 0.01);
    ASSERT_TRUE(take.run_until("r", "end"));
    const float miss_m =
        glm::distance(take.palm_m(side), is_in_world ? point_m : vec3(take.stance().to_world(point_m)));
    EXPECT_LT(miss_m, 0.01f);
    EXPECT_NEAR(take.stance().speed_mps, 1.325f, 0.01f);
    EXPECT_LT(take.slide_m(), 0.02);
    worst_m = std::max(worst_m, miss_m);
  }
  record("miss_m", worst_m);
}

TEST(Reach, WhatIsTooHighEndsWithAWarning) {
  Take take(script_of("{id: r, motion: reach, target_m: [0.3, 0, 3]}"));
  ASSERT_TRUE(take.run_until("r", "end"));
  EXPECT_TRUE(take.person.time_of("r", "warning"));
  EXPECT_FALSE(take.person.time_of("r", "stroke"));
}

TEST(Props, AnyoneFetchesOneAndPutsItDownWithoutAJump) {
  for (const float stature_m : {1.25f, 1.6f, 1.9f}) {
    for (const vec3 size_m : {vec3(0.3f, 0.34f, 0.26f), vec3(0.32f, 0.1f, 0.42f), vec3(0.08f, 0.08f, 0.28f)}) {
      SCOPED_TRACE(testing::Message() << stature_m << " m, a thing " << size_m.y << " m wide");
      Take take(
          script_of(
              "{id: a, motion: walk}, {id: b, motion: grasp, prop: thing, start: 'a:end'}, {id: hold, motion: carry},"
              "{id: c, motion: walk, start: 'b:end + 1'}, {id: d, motion: release, target_m: [4, -1, 0], start: "
              "'c:end'}"),
          with_thing(size_m, {1.5, 1.0, 0.0}, stature_m));
      double highest_m = 0.0;
      for (dvec3 last_m = take.person.props()[0].position_m; !take.person.time_of("hold", "end");) {
        ASSERT_LT(take.person.time_s(), 20.0);
        take.advance({});
        const dvec3 now_m = take.person.props()[0].position_m;
        ASSERT_LT(glm::distance(now_m, std::exchange(last_m, now_m)), 0.03) << take.person.time_s();
        highest_m = std::max(highest_m, now_m.z);
      }
      EXPECT_GT(highest_m, 0.08);
      EXPECT_LT(glm::distance(take.person.props()[0].position_m, dvec3(4, -1, 0)), 0.01);
    }
  }
}

TEST(Gaze, TheHeadPointsAtItsTarget) {
  Take take(script_of("{motion: walk}, {motion: gaze, target_m: [6, 5, 3]}"));
  take.run(2.0);
  const JointFrame& head = (*take.joints)[Joint::head];
  EXPECT_GT(glm::dot(head.turn * vec3(1, 0, 0), glm::normalize(vec3(6, 5, 3) - head.position_m)),
            math::cos(math::radians(4.0f)));
}

TEST(Phone, ItStaysAtTheEarWhileTheHeadTurns) {
  Take take(script_of("{motion: walk}, {motion: phone}, {motion: gaze, yaw_deg: 70, start: 'phone_1:start + 2'}"));
  const auto palm_by_head_m = [&] {
    take.run(2.0);
    const JointFrame& head = (*take.joints)[Joint::head];
    return glm::conjugate(head.turn) * (take.palm_m(BodySide::right) - head.position_m);
  };
  const vec3 before_m = palm_by_head_m();
  EXPECT_LT(glm::length(before_m), 0.13f);
  EXPECT_LT(glm::distance(palm_by_head_m(), before_m), 0.01f);
}

TEST(CrossStreet, ItLooksBothWaysAndWaitsForAGap) {
  KerbedStreet street;
  street.traffic = {{{-15.0, -1.5}, {1.0f, 0.0f}, {4.5f, 1.8f}, 10.0f}};
  Take take(script_of("{id: x, motion: cross_street}"), {.start = {{0.0, -5.0, 0.14}}});
  ASSERT_TRUE(take.run_until("x", "at_kerb", street));
  vec2 looks{};
  for (int frame = 0; frame < 600; ++frame) {
    take.advance(street);
    const float look = ((*take.joints)[Joint::head].turn * vec3(1, 0, 0)).x;
    looks = {std::min(looks.x, look), std::max(looks.y, look)};
  }
  EXPECT_LT(looks.x, -0.9f);
  EXPECT_GT(looks.y, 0.9f);
  EXPECT_NEAR(take.stance().position_m.y, -3.4, 0.05);
  street.traffic[0].center_m.x = 15.0;
  ASSERT_TRUE(take.run_until("x", "end", street));
  EXPECT_GT(take.stance().position_m.y, 3.5);

  EXPECT_TRUE(Take(script_of("{id: x, motion: cross_street}")).run_until("x", "initError"));
}

/// Bends an elbow the wrong way and twists the neck.
struct Contortion : MotionUnit {
  bool begin(const Instruction& /*instruction*/, const MotionContext& /*context*/,
             const std::vector<Constraint>& /*boundary*/) override {
    return true;
  }
  MotionResult step(const MotionContext& context) override {
    MotionResult result{context.state};
    result.state.posture.turns[Joint::left_elbow] = joint_turn(0, -90, 0);
    result.state.posture.turns[Joint::neck] = joint_turn(150, 0, 0);
    return result;
  }
  void abort(const std::string& /*id*/) override {}
};

TEST(JointLimits, TheyBindAUnitFromOutside) {
  Take take({});
  take.person.add_unit({"contort"}, std::make_shared<Contortion>(), 9);
  take.person.assign({"c", "contort"});
  take.run(1.0);
  const PerJoint<quat>& turns = take.person.state().posture.turns;
  EXPECT_NEAR(std::fabs(glm::dot(turns[Joint::left_elbow], joint_turn(0, -22, 0))), 1.0f, 1e-5f);
  EXPECT_NEAR(std::fabs(glm::dot(turns[Joint::neck], joint_turn(60, 0, 0))), 1.0f, 1e-5f);
}

TEST(Motions, ACheckpointAnywhereContinuesToTheSameBits) {
  Random random(9, "checkpoint test");
  for (const std::string& script : medleys()) {
    Avatar avatar = with_thing({0.3f, 0.34f, 0.26f}, {2.0, -3.8, 0.14});
    avatar.start.position_m = {0.0, -4.5, 0.14};
    Take first(script_of(script), avatar, 0.04);
    Take second({}, {}, 0.04);
    first.run(random.uniform(1.0f, 4.0f), KerbedStreet());
    second.person.restore(first.person.save());
    for (Take* take : {&first, &second}) take->run(3.0, KerbedStreet());
    EXPECT_TRUE(first.person.state().posture.turns.values == second.person.state().posture.turns.values) << script;
    EXPECT_TRUE(first.stance().position_m == second.stance().position_m) << script;
  }
}

TEST(Motions, EveryOneThatAScriptCanNameHasAUnit) {
  for (const MotionInfo& info : builtin_motions()) {
    EXPECT_NO_THROW((info.is_for_people ? make_person() : make_vehicle({})).assign({"a", info.name})) << info.name;
  }
}

TEST(Clip, CapturedMotionPlaysOnItsFeet) {
  if (!std::ifstream("../shared/data/mocap/02_01_walk.bvh")) GTEST_SKIP() << "../shared/data/mocap is absent";
  for (const auto& [file, least_m, most_m] :
       {std::tuple("02_01_walk", 2.5, 4.0), {"16_26_walk", 2.0, 4.5}, {"111_37_wave", 0.0, 0.5}}) {
    SCOPED_TRACE(file);
    Take take(script_of(std::string("{id: c, motion: clip, file: ../shared/data/mocap/") + file + ".bvh}"), {},
              1.0 / 480);
    ASSERT_TRUE(take.run_until("c", "end"));
    EXPECT_GT(glm::length(take.stance().position_m), least_m);
    EXPECT_LT(glm::length(take.stance().position_m), most_m);
    EXPECT_NEAR((*take.joints)[Joint::head].position_m.z, 1.55f, 0.08f);
    take.run(1.5);
    EXPECT_LT(take.slide_m(), 0.02);
    EXPECT_LT(take.fastest_mps, 8.0f) << take.fastest;
  }
}

TEST(Driving, AVehicleChangesLaneAndStopsBehindWhatIsThere) {
  KerbedStreet street;
  street.traffic = {{{90.0, 1.5}, {1.0f, 0.0f}, {4.0f, 1.8f}, 0.0f}, {{70.0, -1.5}, {1.0f, 0.0f}, {4.0f, 1.8f}, 0.0f}};
  CoSimulator car = make_vehicle({.start = {{0.0, -1.5, 0.0}}, .size_m = {4.0f, 1.8f}});
  car.assign(script_of("{id: go, motion: drive, speed_mps: 10, shift_left_m: 3}", "class: car")[0]);
  while (car.time_s() < 25.0) car.advance(0.04, street);
  EXPECT_NEAR(*car.time_of("go", "ready"), 5.0, 0.1);
  EXPECT_NEAR(car.state().stance.position_m.x, 84.0, 0.3);
  EXPECT_NEAR(car.state().stance.position_m.y, 1.5, 0.05);
}

TEST(Driving, StopEndsADriveAndBrakesAsHardAsItIsTold) {
  CoSimulator car = make_vehicle({.start = {.speed_mps = 10.0f}});
  for (const Instruction& instruction : script_of(
           "{id: go, motion: drive, speed_mps: 10}, {id: halt, motion: stop, braking_mps2: 5, start: 'go:start + 1'}",
           "class: car")) {
    car.assign(instruction);
  }
  while (car.time_s() < 5.0) car.advance(0.01);
  EXPECT_EQ(car.time_of("go", "end"), car.time_of("halt", "start"));
  EXPECT_NEAR(car.state().stance.position_m.x, 20.0, 0.15);
}

/// A point of the mesh, as skin.comp poses it.
vec3 played_point_m(const std::vector<Clip>& clips, ClipId clip, const PoseInstant& instant, Joint joint, vec3 rest_m) {
  const auto in_clip = [&](const Clip& played, float phase) {
    const float frame = glm::fract(phase) * played.frame_count;
    const auto at = [&](int index) {
      return played.skinning[index % played.frame_count * joint_count + static_cast<int>(joint)] * vec4(rest_m, 1.0f);
    };
    return glm::mix(at(static_cast<int>(frame)), at(static_cast<int>(frame) + 1), glm::fract(frame));
  };
  return glm::mix(in_clip(clips[0], instant.clip_phase + instant.stand_lead),
                  in_clip(clips[static_cast<int>(clip)], instant.clip_phase), instant.clip_weight);
}

TEST(Crowd, EveryProgrammeOfEveryoneLoopsWithPlantedFeet) {
  const Catalogue catalogue = with_programmes(Catalogue(person_styles()));
  double worst_m = 0.0;
  for (const Model& model : catalogue.models()) {
    if (!model.gait) continue;
    const Skeleton& skeleton = *model.skeleton;
    for (const ClipId clip : {ClipId::stand, ClipId::move, ClipId::stroll, ClipId::hurry, ClipId::look_round}) {
      SCOPED_TRACE(testing::Message() << model.style << " " << &model - catalogue.models().data() << ", clip "
                                      << static_cast<int>(clip));
      const Clip& played = model.clips.at(static_cast<int>(clip));
      const float speed_mps = played.cycle_m / played.cycle_s;
      SlideMeter foot;
      std::optional<vec3> hand_m;
      for (double time_s = 0.0; time_s < 2.0 * played.cycle_s; time_s += 0.01) {
        PoseInstant instant{.rolled_m = stepped_m(speed_mps * time_s, speed_mps)};
        play_programme(instant, std::max(played.cycle_m, 0.1f), speed_mps, time_s, 0);
        const auto point_m = [&](Joint joint, vec3 offset_m) {
          return played_point_m(model.clips, clip, instant, joint, skeleton.rest_m[joint] + offset_m);
        };
        const dvec3 travel_m(speed_mps * time_s, 0.0, 0.0);
        foot.see({dvec3(point_m(Joint::left_ankle, skeleton.heel_m())) + travel_m,
                  dvec3(point_m(Joint::left_ankle, skeleton.ball_m())) + travel_m});
        const vec3 now_m = point_m(Joint::right_wrist, {});
        ASSERT_LT(glm::distance(now_m, hand_m.value_or(now_m)), 0.03f);
        hand_m = now_m;
      }
      EXPECT_LT(foot.worst_m, 0.02);
      EXPECT_GE(foot.steps, clip == ClipId::stand ? 1 : 2);
      worst_m = std::max(worst_m, foot.worst_m);
    }
  }
  record("slide_m", worst_m);
}

}  // namespace
}  // namespace everstreet::motion
