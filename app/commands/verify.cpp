// `verify`: checks a dataset from its files alone.
#include "capture/verify/verify.hpp"

#include <fmt/core.h>

#include "app/console.hpp"
#include "app/shared_options.hpp"

namespace everstreet {
namespace {

struct VerifyArguments {
  std::string dataset;
  bool remove_bad = false;
  Hardware hardware;
  bool json = false;
};

JsonObject verify_json(const VerifyReport& report) {
  std::vector<JsonObject> faults;
  for (const Fault& fault : report.faults) {
    JsonObject& json = faults.emplace_back();
    json.add("split", fault.view.split).add("sequence", fault.view.sequence).add("camera", fault.view.camera);
    json.add("frame", fault.view.frame).add("kind", name_of(fault.kind)).add("message", fault.message);
  }
  JsonObject pixels;
  for (const auto& [kind, score] : report.scores) {
    pixels.add(name_of(kind), JsonObject().add("tested", score.tested).add("failed", score.failed));
  }
  JsonObject json;
  json.add("ok", report.fault_count == 0).add("frames", report.frames).add("bad_frames", report.bad_frames);
  json.add("removed_frames", report.removed_frames).add("fault_count", report.fault_count);
  return json.add("faults", faults).add("pixels", pixels);
}

std::string verdict(const VerifyReport& report, bool has_removed) {
  if (report.fault_count == 0) return fmt::format("All {} frames are whole, and their labels agree", report.frames);
  const std::string found = fmt::format("{} of {} frames are missing or faulty", report.bad_frames, report.frames);
  return has_removed
             ? fmt::format("{}; removed {}. The same `generate` command makes them again", found, report.removed_frames)
             : found + "; clear them with --remove-bad, and the same `generate` command makes them again";
}

ExitStatus run_verify(const VerifyArguments& arguments) {
  Console console;
  const VerifyReport report =
      verify_dataset({arguments.dataset, arguments.remove_bad, arguments.hardware.threads}, console);
  for (const Fault& fault : report.faults) console.note(fault.text());
  if (const std::int64_t unlisted = report.fault_count - std::ssize(report.faults); unlisted > 0) {
    console.note(fmt::format("and {} more faults", unlisted));
  }
  console.note(verdict(report, arguments.remove_bad));
  if (arguments.json) print_json(verify_json(report));
  return report.fault_count == 0 ? ExitStatus::success : ExitStatus::failure;
}

}  // namespace

Command verify_command() {
  const auto arguments = std::make_shared<VerifyArguments>();
  return {
      "verify",
      "Check that a dataset is whole and that its labels agree",
      {text_option("DIR", "", arguments->dataset, "The dataset").required(),
       flag("--remove-bad", arguments->remove_bad, "Delete the files of faulty frames, for `generate` to make again"),
       threads_option(arguments->hardware), json_option(arguments->json)},
      [arguments] { return run_verify(*arguments); }};
}

}  // namespace everstreet
