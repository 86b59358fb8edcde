#include "gl/driver/context.hpp"

#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "gl/driver/egl_library.hpp"

namespace everstreet::gl {
namespace {

/// EGL's function of that name, from the library that was loaded.
#define EVERSTREET_EGL(name) egl_function<decltype(&(name))>(#name)

Device describe(EGLDeviceEXT handle) {
  const auto text = [&](EGLint key) {
    const char* value = egl_function<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT")(handle, key);
    return std::string(value == nullptr ? "" : value);
  };
  const std::string extensions = text(EGL_EXTENSIONS);
  const auto has = [&](const char* extension) { return extensions.find(extension) != std::string::npos; };

  Device device{.handle = handle};
  device.is_software = has("EGL_MESA_device_software");
  if (has("EGL_EXT_device_query_name")) device.name = text(EGL_RENDERER_EXT);
  if (device.name.empty() && has("EGL_EXT_device_drm")) device.name = text(EGL_DRM_DEVICE_FILE_EXT);
  if (device.name.empty()) device.name = device.is_software ? "Mesa software renderer" : "GPU";
  if (!has("EGL_NV_device_cuda")) return device;
  EGLAttrib number = -1;
  const auto attribute = egl_function<PFNEGLQUERYDEVICEATTRIBEXTPROC>("eglQueryDeviceAttribEXT");
  if (attribute(handle, EGL_CUDA_DEVICE_NV, &number) == EGL_TRUE && number >= 0) {
    device.cuda_device = static_cast<int>(number);
  }
  device.is_hidden = !device.cuda_device && std::getenv("CUDA_VISIBLE_DEVICES") != nullptr;
  return device;
}

std::string driver_text(GLenum key) { return reinterpret_cast<const char*>(glGetString(key)); }

}  // namespace

/// Mesa reads this once, when the process first opens the device. It splits a dispatch evenly among its threads and
/// waits for the slowest, so where every core may be used, each gets two and the kernel evens out the load.
void set_software_threads(int threads) {
  const int cores = available_cores();
  const bool uses_all = cores > 1 && (threads == 0 || threads == cores);
  const int count = uses_all ? 2 * cores : std::max(threads, 1);
  setenv("LP_NUM_THREADS", std::to_string(count).c_str(), threads > 0 ? 1 : 0);
}

std::vector<Device> list_devices() {
  std::vector<Device> devices;
  for (EGLDeviceEXT handle : egl_devices()) devices.push_back(describe(handle));
  number_devices(devices);
  return devices;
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
    if (EVERSTREET_EGL(eglGetCurrentContext)() == context)
      EVERSTREET_EGL(eglMakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    EVERSTREET_EGL(eglDestroyContext)(display, context);
  }

  /// Returns what went wrong, or nothing.
  std::string open(const Device& chosen) {
    device = chosen;
    display = EVERSTREET_EGL(eglGetPlatformDisplay)(EGL_PLATFORM_DEVICE_EXT, device.handle, nullptr);
    if (display == EGL_NO_DISPLAY || EVERSTREET_EGL(eglInitialize)(display, nullptr, nullptr) == EGL_FALSE) {
      return fmt::format("does not open (EGL error {:#x})", EVERSTREET_EGL(eglGetError)());
    }
    EVERSTREET_EGL(eglBindAPI)(EGL_OPENGL_API);
    for (const EGLint minor : {6, 5}) {
      const std::array<EGLint, 7> wishes{EGL_CONTEXT_MAJOR_VERSION,
                                         4,
                                         EGL_CONTEXT_MINOR_VERSION,
                                         minor,
                                         EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                         EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                         EGL_NONE};
      if (context == EGL_NO_CONTEXT)
        context = EVERSTREET_EGL(eglCreateContext)(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wishes.data());
    }
    if (context == EGL_NO_CONTEXT) return "has no OpenGL 4.5";
    if (EVERSTREET_EGL(eglMakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE)
      return "needs a window";
    if (gladLoadGL(egl_loader()) == 0) return "gives no OpenGL functions";
    if (GLAD_GL_VERSION_4_6 == 0 && GLAD_GL_ARB_indirect_parameters == 0) return "lacks GL_ARB_indirect_parameters";
    // Mesa opens a card that it has no driver for with its software renderer.
    device.is_software |= driver_text(GL_RENDERER).starts_with("llvmpipe");
    return {};
  }
};

Context::Context(const ContextSettings& settings) {
  set_software_threads(settings.threads);
  // A thread cannot have a context of EGL's beside one of another kind.
  if (settings.window != nullptr) settings.window->set_current(false);
  passed_over_ = open_best_device(list_devices(), settings, [this](const Device& device) {
    state_ = std::make_unique<State>();
    return state_->open(device);
  });
  // Two cards of one model have one name, and a user who picks a device means that one.
  if (settings.window != nullptr && !settings.device) try_window(*settings.window);
}

Context::~Context() {
  if (window_ != nullptr) window_->set_current(false);
}

void Context::try_window(const WindowContext& window) {
  const std::string chosen = renderer();
  EVERSTREET_EGL(eglMakeCurrent)(state_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  window_ = &window;
  make_current();
  if (gladLoadGL(window.find_function) != 0 && renderer() == chosen) return;
  window.set_current(false);
  window_ = nullptr;
  make_current();
  gladLoadGL(egl_loader());
}

void Context::make_current() const {
  if (window_ != nullptr) return window_->set_current(true);
  if (EVERSTREET_EGL(eglGetCurrentContext)() == state_->context) return;
  EVERSTREET_EGL(eglBindAPI)(EGL_OPENGL_API);
  if (EVERSTREET_EGL(eglMakeCurrent)(state_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, state_->context) == EGL_FALSE) {
    throw RunError("the OpenGL context is lost, or in use on another thread");
  }
}

const Device& Context::device() const { return state_->device; }

std::string Context::renderer() const {
  make_current();
  return fmt::format("{}, OpenGL {}", without_kernel_versions(driver_text(GL_RENDERER)), driver_text(GL_VERSION));
}

}  // namespace everstreet::gl
