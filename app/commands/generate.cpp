// `generate`: writes a dataset.
#include "capture/generate/generate.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <list>
#include <thread>

#include "app/console.hpp"
#include "app/generate_order.hpp"
#include "app/shared_options.hpp"
#include "capture/files/child_process.hpp"
#include "core/error.hpp"
#include "core/parallel.hpp"

namespace everstreet {
namespace {

struct GenerateArguments : GenerateOrder {
  Shard shard;
};

Option shard_option(Shard& shard) {
  return {"--shard", "I/N", "Write share I of N, counting from 0", [&shard](const std::string& text) {
            const std::size_t slash = text.find('/');
            if (slash == std::string::npos) throw InputError(fmt::format("expected I/N, as in 0/4, not '{}'", text));
            shard.count = parse_integer(text.substr(slash + 1), 1, 1'000'000);
            shard.index = parse_integer(text.substr(0, slash), 0, shard.count - 1);
          }};
}

/// A process for each, since a driver's threads share its locks.
ExitStatus generate_on_each(const GenerateArguments& arguments, const std::vector<int>& devices) {
  const int count = static_cast<int>(devices.size());
  Console console;
  std::list<ChildProcess> children;
  for (const int device : devices) {
    GenerateOrder own = arguments;
    own.devices = std::to_string(device);
    own.hardware.threads = std::max(1, (own.hardware.threads > 0 ? own.hardware.threads : available_cores()) / count);
    std::vector<std::string> words = own.words();
    words.insert(words.end(), {"--json", "--shard",
                               fmt::format("{}/{}", arguments.shard.index * count + children.size(),
                                           arguments.shard.count * count)});
    children.emplace_back(std::move(words));
  }
  while (std::ranges::any_of(children, &ChildProcess::is_running)) {
    console.check_for_stop();
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  std::vector<RawJson> runs;
  for (ChildProcess& child : children) {
    const ChildProcess::Result result = child.wait();
    if (result.status != 0)
      throw RunError(fmt::format("the shard on device {} ended with status {}; the same command continues",
                                 devices[runs.size()], result.status));
    runs.push_back({result.out.substr(0, result.out.rfind('\n'))});
  }
  if (arguments.json) print_json(JsonObject().add("runs", runs).add("out", arguments.out));
  return ExitStatus::success;
}

ExitStatus run_generate(GenerateArguments arguments) {
  const auto scenario = load_scenario(arguments.scenario, arguments.edits);
  const std::vector<int> devices = arguments.device_numbers();
  if (devices.size() > 1) {
    check_can_generate(*scenario, arguments.out);
    return generate_on_each(arguments, devices);
  }
  if (!devices.empty()) arguments.hardware.device = devices[0];
  Console console;
  const RunReport report = generate_dataset(*scenario, {arguments.out, arguments.shard, arguments.hardware}, console);

  std::string summary =
      fmt::format("Wrote {} frames to {} in {:.1f} s", report.frames_written, arguments.out, report.seconds);
  if (report.frames_per_s() > 0.0) summary += fmt::format(" ({:.1f} frames/s after the first)", report.frames_per_s());
  if (report.frames_kept > 0) summary += fmt::format("; {} were there already", report.frames_kept);
  console.note(summary);
  if (arguments.json) print_json(report.json().add("out", arguments.out));
  return ExitStatus::success;
}

}  // namespace

Command generate_command() {
  const auto arguments = std::make_shared<GenerateArguments>();
  std::vector<Option> options = arguments->options();
  options.push_back(shard_option(arguments->shard));
  return {"generate", "Write a dataset, or continue one", options, [arguments] { return run_generate(*arguments); }};
}

}  // namespace everstreet
