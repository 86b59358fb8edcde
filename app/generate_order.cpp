#include "app/generate_order.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <ranges>

#include "app/shared_options.hpp"
#include "cuda/backend_choice.hpp"
#include "gl/driver/context.hpp"

namespace everstreet {
namespace {

std::vector<int> listed_devices(const std::string& text) {
  std::vector<int> numbers;
  for (const auto part : std::views::split(text, ','))
    numbers.push_back(parse_integer(std::string(part.begin(), part.end()), 0, 1023));
  return numbers;
}

/// Numbered as `--device` has them.
std::vector<int> every_gpu(Backend backend) {
  const std::vector<gl::Device> devices = gl::list_devices();
  // Mesa lists NVIDIA's cards a second time.
  const bool has_nvidia =
      std::ranges::any_of(devices, [](const gl::Device& one) { return one.cuda_device || one.is_hidden; });
  const auto drawing = std::ranges::count_if(
      devices, [&](const gl::Device& one) { return has_nvidia ? one.cuda_device.has_value() : !one.is_software; });
  const std::size_t simulating = cuda::survey_for({backend}).devices.size();
  std::vector<int> numbers(simulating > 0 ? simulating : drawing);
  std::iota(numbers.begin(), numbers.end(), 0);
  if (numbers.empty()) warn("--device all: this machine has no GPU, so there is one shard");
  return numbers;
}

/// The bundle's launcher names itself, since it decides on each machine which libraries to use.
std::string own_program() {
  const char* launcher = std::getenv("EVERSTREET_LAUNCHER");
  return launcher != nullptr ? launcher : std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace

std::vector<Option> GenerateOrder::options() {
  const auto take_devices = [this](const std::string& text) {
    if (text != "all") listed_devices(text);
    devices = text;
  };
  return {scenario_option(scenario).required(),
          text_option("--out", "DIR", out, "The dataset's folder").required(),
          stage_frames_option(edits),
          seed_option(edits),
          set_option(edits),
          backend_option(hardware),
          {"--device", "N,N...|all", "Which devices, as `doctor` numbers them; each gets a shard", take_devices},
          threads_option(hardware),
          batch_option(hardware),
          json_option(json)};
}

std::vector<std::string> GenerateOrder::words() const {
  namespace fs = std::filesystem;
  std::vector<std::string> words{own_program(), "generate",
                                 fs::is_regular_file(scenario) ? fs::absolute(scenario).string() : scenario, "--out",
                                 fs::absolute(out)};
  const auto add = [&](const char* name, const std::string& value) { words.insert(words.end(), {name, value}); };
  if (edits.stage_frames) add("--stage-frames", std::to_string(*edits.stage_frames));
  if (edits.seed) add("--seed", std::to_string(*edits.seed));
  for (const std::string& assignment : edits.assignments) add("--set", assignment);
  if (hardware.backend != Backend::automatic) add("--backend", hardware.backend == Backend::cpu ? "cpu" : "cuda");
  if (!devices.empty()) add("--device", devices);
  if (hardware.threads > 0) add("--threads", std::to_string(hardware.threads));
  if (hardware.batch > 0) add("--batch", std::to_string(hardware.batch));
  return words;
}

std::vector<int> GenerateOrder::device_numbers() const {
  return devices == "all" ? every_gpu(hardware.backend) : listed_devices(devices);
}

}  // namespace everstreet
