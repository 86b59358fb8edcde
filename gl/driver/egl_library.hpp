// EGL is loaded when it is first needed, so that the program starts without it and can say how to get it.
#pragma once

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <string>
#include <vector>

namespace everstreet::gl {

/// Of the first library that has a device: the one in the folder EVERSTREET_MESA if that is set, or else the host's, or
/// else the one that `software_driver_advice` installs. Null if none has.
PFNEGLGETPROCADDRESSPROC egl_loader();

/// Only where there is an `egl_loader`.
template <class Function>
Function egl_function(const char* name) {
  return reinterpret_cast<Function>(egl_loader()(name));
}

std::vector<EGLDeviceEXT> egl_devices();

/// The command that brings a software driver to this system, as root and without.
std::string software_driver_advice();

}  // namespace everstreet::gl
