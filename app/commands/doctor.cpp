// `doctor`: lists devices and drivers, and runs the self-checks on them.
#include <fmt/core.h>

#include <algorithm>

#include "app/shared_options.hpp"
#include "capture/program_version.hpp"
#include "capture/self_checks.hpp"
#include "cuda/backend_choice.hpp"
#include "gl/context.hpp"

namespace everstreet {
namespace {

struct DoctorArguments {
  Hardware hardware;
  bool json = false;
};

std::vector<std::string> opengl_device_names() {
  std::vector<std::string> names;
  try {
    for (const gl::Device& device : gl::list_devices()) {
      names.push_back(device.name + (device.cuda_device ? fmt::format(" (CUDA device {})", *device.cuda_device) : ""));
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
  cuda::choose_backend(arguments.hardware, survey);
  const std::vector<std::string> opengl = opengl_device_names();
  if (!arguments.json) {
    print_text(fmt::format("Everstreet {}\n{}{}\n", program_version(),
                           numbered("CUDA device", survey.devices, "none; " + survey.why_none),
                           numbered("OpenGL device", opengl, "none")));
  }

  bool failed = false;
  std::vector<JsonObject> checks;
  run_self_checks(arguments.hardware, [&](const SelfCheck& check) {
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
  return {"doctor",
          "List devices and drivers, and run the self-checks on them",
          {backend_option(arguments->hardware), device_option(arguments->hardware), threads_option(arguments->hardware),
           json_option(arguments->json)},
          [arguments] { return examine(*arguments); }};
}

}  // namespace everstreet
