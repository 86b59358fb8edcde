// Drives a sequence without drawing, and judges the ego and the traffic round it from their speeds and outlines alone.
#pragma once

#include <fmt/core.h>

#include "sim/drive.hpp"
#include "tests/sim/marshal.hpp"

namespace everstreet {

class WatchedDrive {
 public:
  /// Hazards come on up to 500 m from the ego.
  static constexpr double watched_m = 550.0;

  WatchedDrive(const Sequence& sequence, const Catalogue& catalogue, Simulator& simulator)
      : simulator_(&simulator),
        step_s_(sequence.step_s()),
        drive_(sequence, catalogue, simulator,
               {.outlast_stages = true,
                .before_step = [this](const World& /*world*/) { watch(); },
                .on_event = [this](const ActorEvent& event) { hear(event); }}) {}

  /// Calls `look(agents)` at each frame. The ego is the first.
  template <class Look>
  void play(double seconds, Look look) {
    while (time_s_ < seconds && drive_.advance()) {
      if (!agents_.empty()) look(agents_);
    }
  }
  void play(double seconds) {
    play(seconds, [](const std::vector<AgentState>& /*agents*/) {});
  }

  double driven_m = 0.0;
  double hardest_braking_mps2 = 0.0;  ///< In a step that neither starts nor ends in a collision.
  double longest_stand_s = 0.0;
  std::set<std::uint64_t> actors_hit;      ///< By the ego.
  std::set<std::uint64_t> traffic_hit;     ///< Likewise.
  std::set<std::uint64_t> actors_touched;  ///< By the other vehicles.
  Marshal traffic;                         ///< Of all but the ego and the actors.
  int hazards_reached = 0;
  int hazards_cleared = 0;
  std::vector<std::string> incidents;

 private:
  static bool touch(const AgentState& one, const AgentState& other) {
    return std::fabs(one.ground.height_m - other.ground.height_m) < 2.5f &&
           Footprint{one.center_m, one.heading, {one.length_m, one.width_m}}.overlaps(
               {other.center_m, other.heading, {other.length_m, other.width_m}});
  }

  void note(const std::string& what) { incidents.push_back(fmt::format("{:.1f} s: {}", time_s_, what)); }

  void hear(const ActorEvent& event) {
    hazards_reached += event.event == "reached" ? 1 : 0;
    if (event.event != "cleared") return;
    ++hazards_cleared;
    note(event.actor + " is cleared away");
  }

  void watch() {
    agents_ = simulator_->download_agents();
    const AgentState ego = agents_.at(0);
    std::erase_if(agents_,
                  [&](const AgentState& agent) { return glm::distance(agent.center_m, ego.center_m) > watched_m; });
    watch_ego(ego);
    const auto actors = std::ranges::find(agents_, AgentKind::placed, &AgentState::kind);
    traffic.watch({agents_.begin() + 1, actors}, step_s_, [&](const AgentState& before, const AgentState& now) {
      if (now.kind != AgentKind::vehicle || before.speed_mps == 0.0f) return;
      for (auto actor = actors; actor != agents_.end(); ++actor) {
        if (touch(now, *actor) && actors_touched.insert(actor->id).second)
          note(fmt::format("{} touches the actor {}", now.id, actor->id));
      }
    });
    time_s_ += step_s_;
  }

  void watch_ego(const AgentState& ego) {
    constexpr float standing_mps = 0.1f;
    constexpr double tyres_mps2 = 9.0;
    bool collides = false;
    for (const AgentState& other : std::span(agents_).subspan(1)) {
      if (!touch(ego, other)) continue;
      collides = true;
      if ((other.kind == AgentKind::placed ? actors_hit : traffic_hit).insert(other.id).second)
        note(fmt::format("the ego, at {:.1f} m/s, touches {}, which is {:.1f} m long and goes at {:.1f} m/s",
                         ego.speed_mps, other.id, other.length_m, other.speed_mps));
    }
    if (ego.id == last_ego_.id) {
      driven_m += glm::distance(ego.center_m, last_ego_.center_m);
      const double braking_mps2 = collides || collided_ ? 0.0 : (last_ego_.speed_mps - ego.speed_mps) / step_s_;
      if (braking_mps2 > tyres_mps2) note(fmt::format("the ego brakes at {:.1f} m/s2", braking_mps2));
      hardest_braking_mps2 = std::max(hardest_braking_mps2, braking_mps2);
    }
    if (ego.speed_mps >= standing_mps && stood_s_ > 100.0)
      note(fmt::format("the ego has stood for {:.0f} s", stood_s_));
    stood_s_ = ego.speed_mps < standing_mps ? stood_s_ + step_s_ : 0.0;
    longest_stand_s = std::max(longest_stand_s, stood_s_);
    last_ego_ = ego;
    collided_ = collides;
  }

  Simulator* simulator_;
  double step_s_;
  double time_s_ = 0.0;
  double stood_s_ = 0.0;
  bool collided_ = false;
  AgentState last_ego_;
  std::vector<AgentState> agents_;
  Drive drive_;
};

}  // namespace everstreet
