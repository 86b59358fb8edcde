// EGL's devices: how they are numbered, and which one draws.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace everstreet::gl {

/// A device of EGL's device platform.
struct Device {
  std::string name;
  /// From EGL_CUDA_DEVICE_NV, which counts only those in CUDA_VISIBLE_DEVICES. EGL itself lists them all.
  std::optional<int> cuda_device;
  bool is_hidden = false;  ///< Left out by that variable, and so someone else's.
  bool is_software = false;
  void* handle = nullptr;
};

/// CUDA's devices first and in its order, so that a number means the same to both. Software comes last.
void number_devices(std::vector<Device>& devices);

/// An OpenGL context that shares its objects with a window.
struct WindowContext {
  using Function = void (*)();

  std::function<void(bool)> set_current;  ///< On the calling thread.
  Function (*find_function)(const char* name) = nullptr;
};

struct ContextSettings {
  std::optional<int> cuda_device;         ///< Of NVIDIA's cards, only the one that CUDA knows by this number may draw.
  std::optional<int> device;              ///< The one that the user named.
  int threads = 0;                        ///< For software OpenGL; 0 is every core.
  const WindowContext* window = nullptr;  ///< It draws instead, if it has the chosen device's renderer.
};

/// Tries the devices that the settings allow, best first, until `open` returns no fault. Returns the faults of those
/// before it. Throws RunError if none opens, or if the one asked for is absent.
std::string open_best_device(const std::vector<Device>& devices, const ContextSettings& settings,
                             const std::function<std::string(const Device&)>& open);

/// For a machine that has a GPU and draws in software: the faults, their usual causes, and what to do.
std::string why_software_draws(const std::string& faults);

/// A renderer's name without the versions of the kernel and its DRM interface, which change no pixel.
std::string without_kernel_versions(const std::string& renderer);

}  // namespace everstreet::gl
