// A headless OpenGL context on a chosen device.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gl/driver/devices.hpp"

namespace everstreet::gl {

/// As `--device` numbers them.
std::vector<Device> list_devices();

/// For software OpenGL, before the process makes its first context. A Context does it too.
void set_software_threads(int threads);

/// Current on the thread that made it, for as long as it lives. Throws RunError if no driver can give one.
class Context {
 public:
  explicit Context(const ContextSettings& settings = {});
  ~Context();

  /// Lets several contexts take turns on one thread.
  void make_current() const;

  [[nodiscard]] const Device& device() const;
  [[nodiscard]] bool is_shared_with_window() const { return window_ != nullptr; }
  /// What was wrong with the devices that were tried before it; empty if there were none.
  [[nodiscard]] const std::string& passed_over() const { return passed_over_; }
  /// The driver's renderer and version strings.
  [[nodiscard]] std::string renderer() const;

 private:
  void try_window(const WindowContext& window);

  struct State;
  std::unique_ptr<State> state_;
  std::string passed_over_;
  const WindowContext* window_ = nullptr;
};

}  // namespace everstreet::gl
