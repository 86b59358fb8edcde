#include "gl/context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "core/error.hpp"
#include "core/parallel.hpp"

namespace everstreet::gl {
namespace {

template <class Function>
Function egl_function(const char* name) {
  return reinterpret_cast<Function>(eglGetProcAddress(name));
}

std::vector<EGLDeviceEXT> egl_devices() {
  const auto query = egl_function<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
  EGLint count = 0;
  if (query == nullptr || query(0, nullptr, &count) == EGL_FALSE || count == 0) return {};
  std::vector<EGLDeviceEXT> devices(count);
  query(count, devices.data(), &count);
  devices.resize(count);
  return devices;
}

Device describe(EGLDeviceEXT handle) {
  const auto text = [&](EGLint key) {
    const char* value = egl_function<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT")(handle, key);
    return std::string(value == nullptr ? "" : value);
  };
  const std::string extensions = text(EGL_EXTENSIONS);
  const auto has = [&](const char* extension) { return extensions.find(extension) != std::string::npos; };

  Device device;
  device.is_software = has("EGL_MESA_device_software");
  if (has("EGL_EXT_device_query_name")) device.name = text(EGL_RENDERER_EXT);
  if (device.name.empty() && has("EGL_EXT_device_drm")) device.name = text(EGL_DRM_DEVICE_FILE_EXT);
  if (device.name.empty()) device.name = device.is_software ? "Mesa software renderer" : "GPU";
  EGLAttrib number = 0;
  const auto attribute = egl_function<PFNEGLQUERYDEVICEATTRIBEXTPROC>("eglQueryDeviceAttribEXT");
  if (has("EGL_NV_device_cuda") && attribute(handle, EGL_CUDA_DEVICE_NV, &number) == EGL_TRUE) {
    device.cuda_device = static_cast<int>(number);
  }
  return device;
}

/// Mesa reads this once, when the process first opens the device. It splits a dispatch evenly among its threads and
/// waits for the slowest, so where every core may be used, each gets two and the kernel evens out the load.
void set_software_threads(int threads) {
  const int cores = available_cores();
  const bool uses_all = cores > 1 && (threads == 0 || threads == cores);
  const int count = uses_all ? 2 * cores : std::max(threads, 1);
  setenv("LP_NUM_THREADS", std::to_string(count).c_str(), threads > 0 ? 1 : 0);
}

}  // namespace

std::vector<Device> list_devices() {
  std::vector<Device> devices;
  for (EGLDeviceEXT handle : egl_devices()) devices.push_back(describe(handle));
  return devices;
}

std::vector<int> rank_devices(const std::vector<Device>& devices, const ContextSettings& settings) {
  std::vector<int> order(devices.size());
  std::iota(order.begin(), order.end(), 0);
  for (const int index : order) {
    if (settings.cuda_device && devices[index].cuda_device == settings.cuda_device) return {index};
  }
  if (settings.device) {
    if (*settings.device >= 0 && *settings.device < std::ssize(devices)) return {*settings.device};
    std::string known;
    for (const int index : order) known += fmt::format("{} {} ({})", index == 0 ? "" : ",", index, devices[index].name);
    throw RunError(fmt::format("there is no OpenGL device {}; this machine has{}", *settings.device,
                               known.empty() ? " none" : known));
  }
  std::ranges::stable_partition(order, [&](int index) { return !devices[index].is_software; });
  return order;
}

/// The display stays initialised: EGL shares it between all of a device's contexts and does not count them.
struct Context::State {
  Device device;
  EGLDisplay display = EGL_NO_DISPLAY;
  EGLContext context = EGL_NO_CONTEXT;

  State() = default;
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (context == EGL_NO_CONTEXT) return;
    if (eglGetCurrentContext() == context) eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
  }

  /// Returns what went wrong, or nothing.
  std::string open(EGLDeviceEXT handle) {
    device = describe(handle);
    display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, handle, nullptr);
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return "does not open";
    eglBindAPI(EGL_OPENGL_API);
    for (const EGLint minor : {6, 5}) {
      const std::array<EGLint, 7> wishes{EGL_CONTEXT_MAJOR_VERSION,
                                         4,
                                         EGL_CONTEXT_MINOR_VERSION,
                                         minor,
                                         EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                         EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                         EGL_NONE};
      if (context == EGL_NO_CONTEXT)
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wishes.data());
    }
    if (context == EGL_NO_CONTEXT) return "has no OpenGL 4.5";
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) return "needs a window";
    if (gladLoadGL(eglGetProcAddress) == 0) return "gives no OpenGL functions";
    if (GLAD_GL_VERSION_4_6 == 0 && GLAD_GL_ARB_indirect_parameters == 0) return "lacks GL_ARB_indirect_parameters";
    return {};
  }
};

Context::Context(const ContextSettings& settings) {
  set_software_threads(settings.threads);
  const std::vector<EGLDeviceEXT> handles = egl_devices();
  std::string faults;
  for (const int index : rank_devices(list_devices(), settings)) {
    state_ = std::make_unique<State>();
    const std::string fault = state_->open(handles[index]);
    if (fault.empty()) return;
    faults += fmt::format("device {} ({}) {}; ", index, state_->device.name, fault);
  }
  throw RunError(
      fmt::format("no usable OpenGL driver: {}install a GPU's EGL driver, or libegl-mesa0 and libgl1-mesa-dri",
                  faults.empty() ? "EGL lists no device; " : faults));
}

Context::~Context() = default;

void Context::make_current() const {
  eglBindAPI(EGL_OPENGL_API);
  if (eglMakeCurrent(state_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, state_->context) == EGL_FALSE) {
    throw RunError("the OpenGL context is lost, or in use on another thread");
  }
}

const Device& Context::device() const { return state_->device; }

std::string Context::renderer() const {
  make_current();
  const auto text = [](GLenum key) { return reinterpret_cast<const char*>(glGetString(key)); };
  return fmt::format("{}, OpenGL {}", text(GL_RENDERER), text(GL_VERSION));
}

}  // namespace everstreet::gl
