// Checked calls and owned handles for the CUDA runtime.
#pragma once

#include <cuda_runtime.h>

#include <cstddef>
#include <memory>
#include <string>

#include "core/patience.hpp"

namespace everstreet::cuda {

inline void check(cudaError_t status, const char* action) {
  if (status == cudaSuccess) return;
  throw RunError(std::string("CUDA failed at \"") + action + "\": " + cudaGetErrorString(status));
}

/// The simulation's.
inline cudaStream_t stream() { return cudaStreamPerThread; }

template <auto Release>
struct Releaser {
  template <class Handle>
  void operator()(Handle handle) const {
    Release(handle);
  }
};

using DeviceBlock = std::unique_ptr<void, Releaser<cudaFree>>;
using PinnedBlock = std::unique_ptr<void, Releaser<cudaFreeHost>>;
using Stream = std::unique_ptr<CUstream_st, Releaser<cudaStreamDestroy>>;
using Event = std::unique_ptr<CUevent_st, Releaser<cudaEventDestroy>>;

inline DeviceBlock make_device_block(std::size_t bytes) {
  void* memory = nullptr;
  check(cudaMalloc(&memory, bytes), "allocate device memory");
  return DeviceBlock(memory);
}

inline PinnedBlock make_pinned_block(std::size_t bytes) {
  void* memory = nullptr;
  check(cudaMallocHost(&memory, bytes), "allocate pinned memory");
  return PinnedBlock(memory);
}

inline Event make_event() {
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "create an event");
  return Event(event);
}

inline Stream make_stream() {
  cudaStream_t made = nullptr;
  check(cudaStreamCreateWithFlags(&made, cudaStreamNonBlocking), "create a stream");
  return Stream(made);
}

/// `query` is one of the runtime's, which answer cudaErrorNotReady while work is left.
template <class Query>
void wait_until(const char* action, Query query) {
  wait_for_device("a step", [&] {
    const cudaError_t status = query();
    if (status != cudaErrorNotReady) check(status, action);
    return status == cudaSuccess;
  });
}

/// An array in device memory. Indexing it in host code does not compile.
template <class T>
class DeviceSpan {
 public:
  DeviceSpan() = default;
  __host__ __device__ explicit DeviceSpan(T* data) : data_(data) {}

  __device__ T& operator[](std::ptrdiff_t index) const { return data_[index]; }
  __device__ void prefetch(std::ptrdiff_t /*index*/) const {}

  template <class Other>
  [[nodiscard]] __host__ __device__ DeviceSpan<Other> as() const {
    return DeviceSpan<Other>(reinterpret_cast<Other*>(data_));
  }

  template <class Function>
  __device__ T update(std::ptrdiff_t index, Function function) const {
    for (T old = data_[index];;) {
      const T seen = atomicCAS(word(index), old, function(old));
      if (seen == old) return old;
      old = seen;
    }
  }
  __device__ T add(std::ptrdiff_t index, T value) const { return atomicAdd(word(index), value); }
  __device__ T raise(std::ptrdiff_t index, T value) const { return atomicMax(word(index), value); }

 private:
  friend class CudaDevice;

  __device__ unsigned long long* word(std::ptrdiff_t index) const {
    static_assert(sizeof(T) == sizeof(unsigned long long));
    return reinterpret_cast<unsigned long long*>(data_ + index);
  }

  T* data_ = nullptr;
};

}  // namespace everstreet::cuda
