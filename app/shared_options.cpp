#include "app/shared_options.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/error.hpp"

namespace everstreet {

Option scenario_option(std::string& file_or_name) {
  return text_option("SCENARIO", "", file_or_name, "A scenario file, or the name of a built-in one");
}

Option seed_option(ScenarioEdits& edits) {
  return {"--seed", "N", "Replace the scenario's seed",
          [&edits](const std::string& text) { edits.seed = parse_unsigned(text); }};
}

Option set_option(ScenarioEdits& edits) {
  return list_option("--set", "KEY=VALUE", edits.assignments,
                     "Change a key of the scenario, as in stages.fog.frames=5; repeatable");
}

Option stage_frames_option(ScenarioEdits& edits) {
  return integer_option("--stage-frames", edits.stage_frames, 1, 1'000'000'000, "Make every stage N frames long");
}

Option backend_option(Hardware& hardware) {
  return {"--backend", "auto|cpu|cuda", "Where the simulation runs (default: auto)",
          [&hardware](const std::string& text) { hardware.backend = backend_named(text); }};
}

Option device_option(Hardware& hardware) {
  return integer_option("--device", hardware.device, 0, 1023, "Which device to use, as `doctor` numbers them");
}

Option threads_option(Hardware& hardware) {
  return integer_option("--threads", hardware.threads, 1, 1024, "How many threads to use (default: every core)");
}

Option batch_option(Hardware& hardware) {
  return integer_option("--batch", hardware.batch, 1, 16,
                        "The most views to draw in one dispatch (default: by the device and the picture's size)");
}

Option json_option(bool& json) { return flag("--json", json, "Print the result as one JSON object"); }

void print_text(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw RunError("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

void print_json(const JsonObject& object) { print_text(object.text() + "\n"); }

}  // namespace everstreet
