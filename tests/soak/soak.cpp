// The program behind scripts/soak: a long drive through the frame stream, watching memory and OpenGL objects.
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <span>

#include "capture/stream/frame_stream.hpp"
#include "gl/driver/resources.hpp"
#include "gl/renderer.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {
namespace {

constexpr int tiles_a_frame = 20;

struct Sample {
  std::int64_t tile = 0;
  double resident_mib = 0.0;
  int gl_objects = 0;
};

double resident_mib() {
  double pages = 0.0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(::sysconf(_SC_PAGESIZE)) / (1024.0 * 1024.0);
}

std::vector<Sample> drive(std::int64_t tiles) {
  // It goes round all the places ten times, so that the first fifth of the drive has seen each.
  constexpr int rounds = 10;
  const std::int64_t stage_tiles = tiles / rounds / std::ssize(place_names);
  const auto scenario =
      load_scenario("incremental-places", {.assignments = {"boundary=drive", fmt::format("repeat={}", rounds),
                                                           fmt::format("defaults={{tiles: {}}}", stage_tiles),
                                                           "cameras=[{name: front, width: 320, height: 180}]"}});
  const Catalogue catalogue = with_programmes(make_catalogue(*scenario));
  FrameStream stream(catalogue, scenario->classes(), {});
  stream.play(scenario->sequence("train", 0), [due = std::int64_t{0}](const Moment& moment) mutable {
    const bool is_due = moment.tile >= due;
    if (is_due) due += tiles_a_frame;
    return is_due;
  });
  std::vector<Sample> samples;
  fmt::print("{:>8} {:>10} {:>13} {:>11}\n", "tile", "time_s", "resident_mib", "gl_objects");
  while (const HeldFrame frame = stream.next()) {
    const Sample& sample = samples.emplace_back(Sample{frame->moment.tile, resident_mib(), gl::count_objects()});
    if (samples.size() % 25 != 1) continue;
    fmt::print("{:>8} {:>10.0f} {:>13.1f} {:>11}\n", sample.tile, frame->moment.time_s, sample.resident_mib,
               sample.gl_objects);
    std::fflush(stdout);
  }
  return samples;
}

/// Opens a stream, draws a frame and closes it, again and again.
std::vector<Sample> reopen(int times) {
  const auto scenario =
      load_scenario("demo", {.assignments = {"cameras=[{width: 64, height: 36}]", "outputs=[semantic]"}});
  const Catalogue catalogue = make_catalogue(*scenario);
  std::vector<Sample> samples;
  for (int time = 1; time <= times; ++time) {
    FrameStream stream(catalogue, scenario->classes(), {});
    stream.play(scenario->sequence("train", 0), {}, 1);
    stream.next();
    samples.push_back({time, resident_mib(), gl::count_objects()});
  }
  return samples;
}

Sample peak_of(std::span<const Sample> samples) {
  return {samples.back().tile, std::ranges::max(samples, {}, &Sample::resident_mib).resident_mib,
          std::ranges::max(samples, {}, &Sample::gl_objects).gl_objects};
}

/// Buffers grow to fit the fullest street seen so far, so the first fifth of the drive sets the level.
bool is_level(std::span<const Sample> samples, std::string_view unit) {
  const Sample early = peak_of(samples.first(samples.size() / 5));
  const Sample all = peak_of(samples);
  for (const Sample& peak : {early, all}) {
    fmt::print("Up to {} {}: at most {:.1f} MiB and {} OpenGL objects\n", unit, peak.tile, peak.resident_mib,
               peak.gl_objects);
  }
  return all.resident_mib <= 1.03 * early.resident_mib && all.gl_objects == early.gl_objects;
}

}  // namespace
}  // namespace everstreet

int main(int count, char** words) try {
  const std::int64_t tiles = count == 2 ? std::atoll(words[1]) : 10000;
  if (count > 2 || tiles < 200) {
    std::fputs("usage: scripts/soak [TILES], with at least 200 tiles\n", stderr);
    return 2;
  }
  const bool drive_is_level = everstreet::is_level(everstreet::drive(tiles), "tile");
  const bool level = everstreet::is_level(everstreet::reopen(100), "opening") && drive_is_level;
  std::puts(level ? "Level" : "Not level");
  return level ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
