// The runtime's device list and its OpenGL interop.

#include "cuda/cuda_backend.hpp"
#include "cuda/runtime.cuh"

// Declared here because cuda_gl_interop.h needs the desktop GL headers, which a headless machine may lack.
extern "C" cudaError_t CUDARTAPI cudaGraphicsGLRegisterBuffer(cudaGraphicsResource** resource, unsigned buffer,
                                                              unsigned flags);

namespace everstreet::cuda {
namespace {

class RuntimeInterop final : public Interop {
 public:
  bool register_buffer(unsigned gl_buffer) override {
    const cudaError_t status =
        cudaGraphicsGLRegisterBuffer(&resource_, gl_buffer, cudaGraphicsRegisterFlagsWriteDiscard);
    // A refusal must not be mistaken for the next launch's error.
    cudaGetLastError();
    return status == cudaSuccess;
  }

  void unregister_buffer() noexcept override { cudaGraphicsUnregisterResource(resource_); }

  Mapping map() override {
    check(cudaGraphicsMapResources(1, &resource_, stream()), "map the pose buffer");
    void* address = nullptr;
    std::size_t bytes = 0;
    check(cudaGraphicsResourceGetMappedPointer(&address, &bytes, resource_), "find the pose buffer");
    return {PoseAddress{reinterpret_cast<std::uintptr_t>(address)}, bytes};
  }

  void unmap() override { check(cudaGraphicsUnmapResources(1, &resource_, stream()), "unmap the pose buffer"); }

 private:
  cudaGraphicsResource* resource_ = nullptr;
};

}  // namespace

Survey survey() {
  constexpr int oldest_architecture = 75;
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status != cudaSuccess) {
    cudaGetLastError();
    int driver = 0;
    cudaDriverGetVersion(&driver);
    return {.why_none = driver == 0 ? "no NVIDIA driver is installed" : cudaGetErrorString(status)};
  }
  Survey found{.why_none = "the driver lists no device"};
  for (int device = 0; device < count; ++device) {
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, device), "describe a device");
    if (10 * properties.major + properties.minor < oldest_architecture) {
      return {.why_none = std::string(properties.name) +
                          " is older than compute capability 7.5; CUDA_VISIBLE_DEVICES can hide it"};
    }
    found.devices.emplace_back(properties.name);
  }
  return found;
}

std::unique_ptr<Interop> make_interop() { return std::make_unique<RuntimeInterop>(); }

}  // namespace everstreet::cuda
