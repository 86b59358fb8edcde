#include "gl/driver/egl_library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <optional>

#include "core/error.hpp"

namespace everstreet::gl {
namespace {

constexpr std::string_view own_mesa_under_home = ".local/share/everstreet/mesa";

std::vector<EGLDeviceEXT> devices_of(PFNEGLGETPROCADDRESSPROC loader) {
  if (loader == nullptr) return {};
  const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(loader("eglQueryDevicesEXT"));
  EGLint count = 0;
  if (query == nullptr || query(0, nullptr, &count) == EGL_FALSE || count == 0) return {};
  std::vector<EGLDeviceEXT> devices(count);
  query(count, devices.data(), &count);
  devices.resize(count);
  return devices;
}

/// Null unless the library has a device.
PFNEGLGETPROCADDRESSPROC open_egl(const std::string& file) {
  void* library = dlopen(file.c_str(), RTLD_NOW);
  if (library == nullptr) return nullptr;
  const auto loader = reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(dlsym(library, "eglGetProcAddress"));
  if (!devices_of(loader).empty()) return loader;
  dlclose(library);
  return nullptr;
}

/// Its loader does not look in its own folder for drivers unless this variable says so, which it reads only once.
PFNEGLGETPROCADDRESSPROC open_mesa(const std::filesystem::path& folder) {
  constexpr const char* variable = "__EGL_VENDOR_LIBRARY_DIRS";
  const char* given = std::getenv(variable);
  const std::optional<std::string> before = given == nullptr ? std::nullopt : std::optional<std::string>(given);
  setenv(variable, (folder / "share/glvnd/egl_vendor.d").c_str(), 1);
  const auto loader = open_egl(folder / "lib/libEGL.so.1");
  before ? setenv(variable, before->c_str(), 1) : unsetenv(variable);
  return loader;
}

PFNEGLGETPROCADDRESSPROC find_egl() {
  const char* chosen = std::getenv("EVERSTREET_MESA");
  if (chosen != nullptr && *chosen != '\0') {
    if (const auto loader = open_mesa(chosen)) return loader;
    throw RunError(fmt::format("EVERSTREET_MESA names {}, where lib/libEGL.so.1 is missing or has no device", chosen));
  }
  if (const auto loader = open_egl("libEGL.so.1")) return loader;
  const char* home = std::getenv("HOME");
  return home == nullptr ? nullptr : open_mesa(std::filesystem::path(home) / own_mesa_under_home);
}

}  // namespace

PFNEGLGETPROCADDRESSPROC egl_loader() {
  static const PFNEGLGETPROCADDRESSPROC loader = find_egl();
  return loader;
}

std::vector<EGLDeviceEXT> egl_devices() { return devices_of(egl_loader()); }

std::string software_driver_advice() {
  const bool has_dnf = std::filesystem::exists("/usr/bin/dnf");
  return fmt::format(
      "For a software driver, run `{}` as root, or without root `micromamba create -y -p ~/{} -c conda-forge mesalib "
      "libegl`",
      has_dnf ? "dnf install mesa-libEGL mesa-dri-drivers" : "apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri",
      own_mesa_under_home);
}

}  // namespace everstreet::gl
