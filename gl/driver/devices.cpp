#include "gl/driver/devices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <tuple>

#include "core/error.hpp"
#include "gl/driver/egl_library.hpp"

namespace everstreet::gl {
namespace {

constexpr std::string_view usual_causes =
    "In a container, add graphics to NVIDIA_DRIVER_CAPABILITIES. If libEGL_nvidia.so.0 is installed but "
    "/usr/share/glvnd/egl_vendor.d has no file for it, use scripts/bundle's program, which brings one. A card in MIG "
    "mode has no OpenGL";

std::vector<int> allowed_devices(const std::vector<Device>& devices, const ContextSettings& settings) {
  std::vector<int> allowed;
  for (int index = 0; index < std::ssize(devices); ++index) {
    const std::optional<int> number = devices[index].cuda_device;
    const bool is_named = settings.cuda_device ? number == settings.cuda_device : index == settings.device;
    if (settings.device && is_named) return {index};
    if (!number || !settings.cuda_device || is_named) allowed.push_back(index);
  }
  if (!settings.device || settings.cuda_device) return allowed;
  std::vector<std::string> known;
  known.reserve(devices.size());
  for (const Device& device : devices) known.push_back(fmt::format("{} ({})", known.size(), device.name));
  throw RunError(fmt::format("there is no OpenGL device {}; this machine has {}{}", *settings.device,
                             fmt::join(known, ", "), known.empty() ? "none" : ""));
}

}  // namespace

void number_devices(std::vector<Device>& devices) {
  std::ranges::stable_sort(devices, {}, [](const Device& device) {
    return std::tuple(device.cuda_device.value_or(INT_MAX), device.is_software, device.is_hidden);
  });
}

std::string open_best_device(const std::vector<Device>& devices, const ContextSettings& settings,
                             const std::function<std::string(const Device&)>& open) {
  std::vector<std::string> faults;
  for (const int index : allowed_devices(devices, settings)) {
    const Device& device = devices[index];
    const std::string fault = device.is_hidden ? "is not in CUDA_VISIBLE_DEVICES" : open(device);
    if (fault.empty()) return fmt::format("{}", fmt::join(faults, "; "));
    faults.push_back(fmt::format("device {} ({}) {}", index, device.name, fault));
  }
  if (faults.empty()) faults.emplace_back("EGL lists no device");
  throw RunError(fmt::format("no usable OpenGL driver: {}. {}. {}", fmt::join(faults, "; "), software_driver_advice(),
                             usual_causes));
}

std::string why_software_draws(const std::string& faults) {
  return fmt::format("this machine has a GPU, but frames are drawn in software, which is slow: {}. {}",
                     faults.empty() ? "EGL does not list the GPU" : faults, usual_causes);
}

// Mesa's drivers give "AMD Radeon RX 6800 (navi21, LLVM 15.0.6, DRM 3.49, 6.1.0-13-amd64)". LLVM compiles the shaders,
// so its version stays. Older ones name it last.
std::string without_kernel_versions(const std::string& renderer) {
  const std::size_t first = renderer.find(", DRM ");
  if (first == std::string::npos) return renderer;
  const std::size_t end = std::min({renderer.find(", LLVM ", first), renderer.rfind(')'), renderer.size()});
  return renderer.substr(0, first) + renderer.substr(std::max(first, end));
}

}  // namespace everstreet::gl
