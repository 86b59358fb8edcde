// A headless OpenGL context on a chosen device.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace everstreet::gl {

/// A device of EGL's device platform.
struct Device {
  std::string name;
  std::optional<int> cuda_device;  ///< From EGL_CUDA_DEVICE_NV: EGL and CUDA number their devices independently.
  bool is_software = false;
};

std::vector<Device> list_devices();

struct ContextSettings {
  std::optional<int> cuda_device;  ///< Prefer the device that CUDA knows by this number.
  std::optional<int> device;       ///< Otherwise this one of list_devices(); an absent one is an error.
  int threads = 0;                 ///< For software OpenGL; 0 is every core.
};

/// The indices into `devices` that the settings allow, best first. Throws RunError if the one asked for is absent.
std::vector<int> rank_devices(const std::vector<Device>& devices, const ContextSettings& settings);

/// Current on the thread that made it, for as long as it lives. Throws RunError if no driver can give one.
class Context {
 public:
  explicit Context(const ContextSettings& settings = {});
  ~Context();

  /// Lets several contexts take turns on one thread.
  void make_current() const;

  [[nodiscard]] const Device& device() const;
  /// The driver's renderer and version strings.
  [[nodiscard]] std::string renderer() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace everstreet::gl
