// The `state` of traffic lights and vehicles, against what the simulation and the pictures say.
#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "capture/library/stream.hpp"

namespace everstreet {
namespace {

/// Calls back for each object of each frame.
template <class Visit>
void visit_objects(const std::string& yaml, Visit visit) {
  Stream stream({.scenario_text = yaml});
  while (const std::optional<StreamFrame> frame = stream.next()) {
    const nlohmann::json meta = nlohmann::json::parse(frame->views[0].meta_json);
    for (const nlohmann::json& object : meta["objects"]) visit(object, frame->views[0]);
  }
}

TEST(State, ParkedVehiclesNeverMoveAndOnlyVehiclesAndLightsHaveOne) {
  std::map<std::uint64_t, nlohmann::json> parked_at;
  std::set<std::string> states;
  const std::set<std::string> with_state{"car", "truck", "bus", "bicycle", "motorcycle", "train", "traffic_light"};
  visit_objects(R"({outputs: [instance], fps: 0.5, cameras: [{width: 192, height: 108}],
                    stages: [{frames: 25, street: {tiles_to_curve: 2, crossing_share: 1, green_share: 0},
                              objects: {car: {count: 2, parked: 2}}}]})",
                [&](const nlohmann::json& object, const StreamView& /*view*/) {
                  ASSERT_EQ(object.contains("state"), with_state.contains(object["class"])) << object;
                  if (object["class"] != "car") return;
                  states.insert(object["state"]);
                  const double speed_mps =
                      std::hypot(object["velocity_mps"][0].get<double>(), object["velocity_mps"][1].get<double>());
                  EXPECT_EQ(object["state"] == "moving", speed_mps >= 0.1) << object;
                  if (object["state"] != "parked") return;
                  const nlohmann::json& first = parked_at.try_emplace(object["id"], object["center_m"]).first->second;
                  EXPECT_NEAR(first[0], object["center_m"][0], 0.01);
                });
  EXPECT_EQ(states, (std::set<std::string>{"moving", "parked", "stopped"}));
}

TEST(State, ALightsStateIsTheColourThatItShinesIn) {
  std::set<std::string> states;
  visit_objects(
      R"({outputs: [rgb, instance], quality: fast, fps: 0.25, cameras: [{width: 384, height: 160, fov_deg: 50}],
                    stages: [{frames: 16, place: downtown, light: {time: "23:00"}, street: {tiles_to_curve: 2, crossing_share: 1, green_share: 0},
                              objects: {streetlamp: {present: false}, car: {present: false}, building: {present: false},
                                        tree: {present: false}}}]})",
      [&](const nlohmann::json& object, const StreamView& view) {
        if (object["class"] != "traffic_light" || object["state"] == "amber") return;
        int red = 0;
        int green = 0;
        for (std::size_t pixel = 0; pixel < view.instance.size(); ++pixel) {
          if (view.instance[pixel] != object["mask"]) continue;
          const int more_red = view.rgb[3 * pixel] - view.rgb[3 * pixel + 1];
          red += view.rgb[3 * pixel] > 220 && more_red > 60 ? 1 : 0;
          green += view.rgb[3 * pixel + 1] > 220 && more_red < -60 ? 1 : 0;
        }
        if (red + green < 2) return;  // It faces away, or is too small to tell.
        EXPECT_EQ(object["state"], red > green ? "red" : "green");
        states.insert(object["state"]);
      });
  EXPECT_EQ(states, (std::set<std::string>{"green", "red"}));
}

}  // namespace
}  // namespace everstreet
