#include "app/generate_order.hpp"

#include <numeric>
#include <ranges>

#include "app/shared_options.hpp"
#include "cuda/cuda_backend.hpp"
#include "gl/context.hpp"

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
  std::vector<int> numbers(backend == Backend::cpu ? 0 : cuda::survey().devices.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  if (!numbers.empty()) return numbers;
  const std::vector<gl::Device> devices = gl::list_devices();
  for (int number = 0; number < std::ssize(devices); ++number) {
    if (!devices[number].is_software) numbers.push_back(number);
  }
  if (numbers.empty()) warn("--device all: this machine has no GPU, so there is one shard");
  return numbers;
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
  std::vector<std::string> words{fs::read_symlink("/proc/self/exe"), "generate",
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
