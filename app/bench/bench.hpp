// The benchmarks behind `bench`, and what they are asked for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/scenario/scenario.hpp"
#include "sim/agents/backend.hpp"

namespace everstreet {

struct BenchArguments {
  std::string kind;
  std::string scenario;
  ScenarioEdits edits;
  Hardware hardware;
  std::vector<int> agents;
  std::vector<int> threads;
  std::optional<int> steps;
  std::vector<int> widths;
  std::vector<int> cameras;
  std::vector<int> batches;
  std::vector<std::string> qualities;
  std::vector<std::string> outputs;  ///< Each is a set, with commas.
  std::optional<int> frames;
  std::optional<int> repeats;
  bool sweeps = false;
  std::string folder;
  std::string csv;
  bool json = false;
};

void run_traffic_bench(BenchArguments arguments);
/// `render` and `capture`.
void run_frame_bench(const BenchArguments& arguments);
void run_host_bench(const BenchArguments& arguments);

}  // namespace everstreet
