#include "scene/roads/network/derive/stop_lines.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {

void add_stop_line(std::vector<StopLine>& lines, const RoadMap& map, SignalLink signal, float at_m) {
  if (signal.program < 0) return;
  const SignalProgram& program = map.programs[signal.program];
  const auto is_red = [&](const SignalProgram::Phase& phase) { return phase.aspects[signal.link] == Aspect::red; };
  const auto first_red = std::ranges::find_if(program.phases, is_red);
  if (first_red == program.phases.end()) return;

  double cycle_s = 0.0;
  double time_s = program.offset_s;
  for (auto phase = program.phases.begin(); phase != program.phases.end(); ++phase) {
    cycle_s += phase->duration_s;
    if (phase < first_red) time_s += phase->duration_s;
  }
  const std::size_t first_line = lines.size();
  bool was_red = true;
  for (std::size_t turn = 0; turn < program.phases.size(); ++turn) {
    const SignalProgram::Phase& phase =
        program.phases[(first_red - program.phases.begin() + turn) % program.phases.size()];
    if (!is_red(phase)) {
      if (was_red) lines.push_back({at_m, {static_cast<float>(cycle_s), static_cast<float>(time_s)}, true});
      Signal& window = lines.back().signal;
      window.amber_s += phase.duration_s;
      // An amber that is followed by green warns of nothing.
      if (phase.aspects[signal.link] == Aspect::green) window.green_s += std::exchange(window.amber_s, 0.0f);
    }
    was_red = is_red(phase);
    time_s += phase.duration_s;
  }
  if (lines.size() == first_line) lines.push_back({at_m, {static_cast<float>(cycle_s)}});
  lines.back().or_next = false;
}

bool are_green_together(std::span<const StopLine> first, std::span<const StopLine> second) {
  if (first.empty() || second.empty() || first[0].signal.cycle_s != second[0].signal.cycle_s) return true;
  const auto begins_within = [](const Signal& one, const Signal& other) {
    return other.aspect(one.green_from_s + 0.01) == Aspect::green;
  };
  for (const StopLine& ours : first) {
    for (const StopLine& theirs : second) {
      if (begins_within(ours.signal, theirs.signal) || begins_within(theirs.signal, ours.signal)) return true;
      if (!theirs.or_next) break;
    }
    if (!ours.or_next) break;
  }
  return false;
}

bool can_open(std::span<const StopLine> lines) {
  constexpr int longest_wait_s = 3600;
  // Whoever waits inside a junction keeps everyone else out of it.
  constexpr int longest_inside_s = 45;
  const auto is_open_at = [&](double time_s) {
    bool is_green = false;
    for (const StopLine& line : lines) {
      for (int waited_s = 0; waited_s <= (line.at_m > at_gate_m ? longest_inside_s : 0) && !is_green; waited_s += 3) {
        is_green = line.signal.aspect(time_s + waited_s) == Aspect::green;
      }
      if (!line.or_next && !std::exchange(is_green, false)) return false;
    }
    return true;
  };
  if (lines.size() < 2) return true;
  for (int second = 0; second < longest_wait_s; ++second) {
    if (is_open_at(second + 0.5)) return true;
  }
  return false;
}

}  // namespace everstreet
