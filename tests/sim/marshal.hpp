// Watches agents from step to step for what must never happen, with geometry that shares nothing with the rules.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "sim/agents/agent_state.hpp"
#include "tests/box_world.hpp"

namespace everstreet {

class Marshal {
 public:
  /// Calls `moved(before, now)` for each agent that was there a step ago.
  template <class Moved>
  void watch(std::vector<AgentState> agents, double step_s, Moved moved) {
    std::map<std::uint64_t, AgentState> seen;
    for (const AgentState& agent : agents) {
      seen[agent.id] = agent;
      const auto before = last_.find(agent.id);
      if (before == last_.end()) {
        reused_ids += ids_.insert(agent.id).second ? 0 : 1;
        continue;
      }
      const double farthest_m = 1.15 * step_s * std::max(agent.speed_mps, before->second.speed_mps) + 0.001;
      if (glm::distance(agent.center_m, before->second.center_m) > farthest_m) complain(jumps, agent, before->second);
      moved(before->second, agent);
    }
    last_ = std::move(seen);
    if (++steps_ % 2 != 0) return;
    std::ranges::sort(agents, {}, [](const AgentState& agent) { return agent.center_m.x; });
    for (auto one = agents.begin(); one != agents.end(); ++one) {
      for (auto other = one + 1; other != agents.end() && other->center_m.x - one->center_m.x < 13.0; ++other) {
        if (std::fabs(one->ground.height_m - other->ground.height_m) > 2.5f) continue;
        if (footprint(*one).overlaps(footprint(*other))) complain(overlaps, *one, *other);
      }
    }
  }

  [[nodiscard]] std::size_t ids_seen() const { return ids_.size(); }

  int overlaps = 0;
  int jumps = 0;
  int reused_ids = 0;

 private:
  static Footprint footprint(const AgentState& agent) {
    return {agent.center_m, agent.heading, {agent.length_m, agent.width_m}};
  }

  void complain(int& count, const AgentState& one, const AgentState& other) const {
    if (count++ >= 3) return;
    testing::Message text;
    for (const AgentState* agent : {&one, &other}) {
      text << "\n  " << agent->id << ", " << agent->length_m << " m long, at " << agent->along_m << " m on lane "
           << agent->lane << ", at " << agent->speed_mps << " m/s";
    }
    ADD_FAILURE() << (&count == &jumps ? "a jump" : "an overlap") << " in step " << steps_ << text;
  }

  std::map<std::uint64_t, AgentState> last_;
  std::set<std::uint64_t> ids_;
  int steps_ = 0;
};

}  // namespace everstreet
