#include "app/traffic/road_stats.hpp"

#include <fmt/core.h>

namespace everstreet {

RoadStats::RoadStats(std::filesystem::path file) : file_(std::move(file)) {
  file_.add("minute,road,flow_per_h,density_per_km,mean_speed_mps");
}

void RoadStats::add(const World& world, std::span<const AgentState> agents, double time_s, double span_s) {
  const auto minute = static_cast<std::int64_t>(time_s / 60.0);
  if (minute != minute_) write_minute();
  minute_ = minute;
  watched_s_ += span_s;
  for (const AgentState& agent : agents) {
    const std::optional<std::int64_t> key = agent.kind == AgentKind::vehicle ? road_key(world, agent) : std::nullopt;
    if (!key) continue;
    const auto [entry, is_new] = by_road_.try_emplace(*key);
    if (is_new) entry->second.road = named_road(world, agent);
    entry->second.spent_s += span_s;
    entry->second.driven_m += span_s * agent.speed_mps;
  }
}

void RoadStats::write_minute() {
  for (const auto& [key, sums] : by_road_) {
    const double area_m_s = sums.road.length_m * watched_s_;
    file_.add(fmt::format("{},{},{:.1f},{:.2f},{:.3f}", minute_, csv_field(sums.road.name),
                          3600.0 * sums.driven_m / area_m_s, 1000.0 * sums.spent_s / area_m_s,
                          sums.driven_m / sums.spent_s));
  }
  by_road_.clear();
  watched_s_ = 0.0;
}

void RoadStats::finish() {
  write_minute();
  file_.finish();
}

}  // namespace everstreet
