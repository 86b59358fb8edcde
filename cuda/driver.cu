// The runtime's device list and its OpenGL interop.

#include <vector>

#include "core/machine.hpp"
#include "cuda/cuda_backend.hpp"
#include "cuda/runtime.cuh"

// Declared here because cuda_gl_interop.h needs the desktop GL headers, which a headless machine may lack.
extern "C" cudaError_t CUDARTAPI cudaGraphicsGLRegisterBuffer(cudaGraphicsResource** resource, unsigned buffer,
                                                              unsigned flags);

namespace everstreet::cuda {
namespace {

class RuntimeInterop final : public Interop {
 public:
  explicit RuntimeInterop(int device) {
    check(cudaSetDevice(device), "open the device");
    own_stream_ = make_stream();
  }

  PoseAddress allocate(int places, std::size_t place_bytes) override {
    while (std::ssize(marks_) < places) marks_.push_back(make_event());
    ring_ = make_device_block(places * place_bytes);
    return PoseAddress{reinterpret_cast<std::uintptr_t>(ring_.get())};
  }

  void mark(int place) override { check(cudaEventRecord(marks_[place].get(), stream()), "mark the poses"); }

  bool register_buffer(unsigned gl_buffer) override {
    const cudaError_t status =
        cudaGraphicsGLRegisterBuffer(&resource_, gl_buffer, cudaGraphicsRegisterFlagsWriteDiscard);
    // A refusal must not be mistaken for the next launch's error.
    cudaGetLastError();
    return status == cudaSuccess;
  }

  void unregister_buffer() noexcept override { cudaGraphicsUnregisterResource(resource_); }

  Mapping map() override {
    check(cudaGraphicsMapResources(1, &resource_, own_stream_.get()), "map the pose buffer");
    void* address = nullptr;
    std::size_t bytes = 0;
    check(cudaGraphicsResourceGetMappedPointer(&address, &bytes, resource_), "find the pose buffer");
    return {PoseAddress{reinterpret_cast<std::uintptr_t>(address)}, bytes};
  }

  void copy_after(int place, PoseAddress to, PoseAddress from, std::size_t bytes) override {
    check(cudaStreamWaitEvent(own_stream_.get(), marks_[place].get()), "wait for the poses");
    check(cudaMemcpyAsync(reinterpret_cast<void*>(to), reinterpret_cast<const void*>(from), bytes,
                          cudaMemcpyDeviceToDevice, own_stream_.get()),
          "copy the poses");
  }

  void unmap() override {
    check(cudaGraphicsUnmapResources(1, &resource_, own_stream_.get()), "unmap the pose buffer");
  }

 private:
  Stream own_stream_;
  std::vector<Event> marks_;
  DeviceBlock ring_;
  cudaGraphicsResource* resource_ = nullptr;
};

}  // namespace

DriverReport ask_driver() {
  DriverReport report{.has_kernel_driver = has_nvidia_driver(), .runtime_version = CUDART_VERSION};
  for (const int architecture : {__CUDA_ARCH_LIST__}) report.built_for.push_back(architecture / 10);
  cudaDriverGetVersion(&report.driver_version);
  int count = 0;
  if (const cudaError_t status = cudaGetDeviceCount(&count); status != cudaSuccess) {
    cudaGetLastError();
    if (status != cudaErrorNoDevice) report.error = cudaGetErrorString(status);
    return report;
  }
  for (int device = 0; device < count; ++device) {
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, device), "describe a device");
    report.cards.push_back({properties.name, 10 * properties.major + properties.minor});
  }
  return report;
}

std::unique_ptr<Interop> make_interop(int device) { return std::make_unique<RuntimeInterop>(device); }

}  // namespace everstreet::cuda
