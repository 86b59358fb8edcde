// `doctor`: lists devices and drivers, and runs the self-checks on them.
#include <fmt/core.h>

#include <algorithm>

#include "app/doctor/references.hpp"
#include "app/doctor/self_checks.hpp"
#include "app/shared_options.hpp"
#include "capture/dataset/program_version.hpp"
#include "capture/stream/frame_stream.hpp"
#include "cuda/backend_choice.hpp"
#include "gl/driver/context.hpp"

namespace everstreet {
namespace {

struct DoctorArguments {
  Hardware hardware;
  bool every_shader = false;
  std::string out;
  bool json = false;
};

std::vector<std::string> opengl_device_names() {
  std::vector<std::string> names;
  try {
    for (const gl::Device& device : gl::list_devices()) {
      names.push_back(device.name + (device.is_hidden ? " (not in CUDA_VISIBLE_DEVICES)" : ""));
      if (device.cuda_device) names.back() += fmt::format(" (CUDA device {})", *device.cuda_device);
    }
  } catch (const std::runtime_error&) {
    // The drawing check meets the same fault, and reports it.
    names.clear();
  }
  return names;
}

std::string numbered(const char* kind, const std::vector<std::string>& names, const std::string& otherwise) {
  std::string text = names.empty() ? fmt::format("{}: {}\n", kind, otherwise) : "";
  for (std::size_t index = 0; index < names.size(); ++index)
    text += fmt::format("{} {}: {}\n", kind, index, names[index]);
  return text;
}

ExitStatus examine(const DoctorArguments& arguments) {
  const cuda::Survey survey = cuda::survey();
  cuda::choose_backend(arguments.hardware, 0, survey);
  if (!arguments.out.empty()) {
    const gl::Context context(context_settings(arguments.hardware));
    write_references(arguments.out);
    return ExitStatus::success;
  }
  const std::vector<std::string> opengl = opengl_device_names();
  if (!arguments.json) {
    print_text(fmt::format("Everstreet {}\n{}{}\n", program_version(),
                           numbered("CUDA device", survey.devices, "none; " + survey.why_none),
                           numbered("OpenGL device", opengl, "none")));
  }

  bool failed = false;
  std::vector<JsonObject> checks;
  run_self_checks(arguments.hardware, arguments.every_shader, [&](const SelfCheck& check) {
    constexpr std::array verdict_names{"passed", "failed", "skipped"};
    const std::string_view verdict = verdict_names.at(static_cast<std::size_t>(check.verdict));
    failed |= check.verdict == Verdict::failed;
    checks.push_back(JsonObject().add("name", check.name).add("result", verdict).add("detail", check.detail));
    if (!arguments.json) print_text(fmt::format("{:<9}{}\n{:<9}{}\n", verdict, check.name, "", check.detail));
  });
  if (arguments.json) {
    print_json(JsonObject()
                   .add("program", program_version())
                   .add("cuda_devices", survey.devices)
                   .add("opengl_devices", opengl)
                   .add("checks", checks));
  }
  return failed ? ExitStatus::failure : ExitStatus::success;
}

}  // namespace

Command doctor_command() {
  auto arguments = std::make_shared<DoctorArguments>();
  return {
      "doctor",
      "List devices and drivers, and run the self-checks on them",
      {backend_option(arguments->hardware), device_option(arguments->hardware), threads_option(arguments->hardware),
       flag("--every-shader", arguments->every_shader, "Check them all on software OpenGL too, which takes minutes"),
       text_option("--out", "DIR", arguments->out, "Only write the test pictures, as this device draws them"),
       json_option(arguments->json)},
      [arguments] { return examine(*arguments); }};
}

}  // namespace everstreet
