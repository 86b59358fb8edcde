// The primitives of the step (see sim/step/phased_simulator.hpp) on a GPU. Only collect(), download() and finish()
// wait.
#pragma once

#include <nvtx3/nvToolsExt.h>
#include <thrust/iterator/counting_iterator.h>

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_select.cuh>
#include <span>
#include <vector>

#include "cuda/runtime.cuh"
#include "sim/agents/agent_state.hpp"

namespace everstreet::cuda {

/// Names a phase on a profiler's timeline.
class PhaseRange {
 public:
  explicit PhaseRange(const char* phase) { nvtxRangePushA(phase); }
  PhaseRange(const PhaseRange&) = delete;
  PhaseRange& operator=(const PhaseRange&) = delete;
  ~PhaseRange() { nvtxRangePop(); }
};

inline constexpr int block_threads = 128;

/// Thrust's own kernel is held to 64 registers, at which the larger rules spill; they need up to 96.
template <class Function>
__global__ void __launch_bounds__(block_threads, 1) run_each(Function function, int count) {
  const int index = static_cast<int>(blockIdx.x * block_threads + threadIdx.x);
  if (index < count) function(index);
}

class CudaDevice {
 public:
  explicit CudaDevice(int device) {
    check(cudaSetDevice(device), "open the device");
    mailbox_ = make_pinned_block(sizeof(Probe));
    posted_ = make_event();
  }
  CudaDevice(const CudaDevice&) = delete;
  CudaDevice& operator=(const CudaDevice&) = delete;
  ~CudaDevice() { cudaStreamSynchronize(stream()); }

  template <class T>
  DeviceSpan<T> allocate(int count) {
    Array& array = arrays_.emplace_back();
    reserve(array, sizeof(T) * (count > 0 ? count : 1));
    zero(array);
    return DeviceSpan<T>(static_cast<T*>(array.block.get()));
  }

  void free_all() { arrays_.clear(); }

  void zero_all() {
    for (const Array& array : arrays_) zero(array);
  }

  /// The runtime has staged pageable memory by the time the call returns, so `values` need not outlive it.
  template <class T>
  void upload(DeviceSpan<T> to, int first, std::span<const T> values) {
    copy(to.data_ + first, values.data(), values.size_bytes(), cudaMemcpyHostToDevice);
  }

  template <class T>
  void download(DeviceSpan<T> from, int first, std::span<T> values) {
    finish();  // A copy to pageable memory would wait too, but without limit.
    copy(values.data(), from.data_ + first, values.size_bytes(), cudaMemcpyDeviceToHost);
    finish();
  }

  template <class Function>
  void for_each(const char* phase, int count, const Function& function) {
    const PhaseRange range(phase);
    if (count <= 0) return;
    run_each<<<(count - 1) / block_threads + 1, block_threads, 0, stream()>>>(function, count);
    check(cudaGetLastError(), phase);
  }

  void sort_by_key(const char* phase, DeviceSpan<std::uint64_t> keys, DeviceSpan<int> values, int count) {
    const PhaseRange range(phase);
    const std::size_t key_bytes = sizeof(std::uint64_t) * count;
    const std::size_t value_bytes = sizeof(int) * count;
    reserve(other_keys_, key_bytes);
    reserve(other_values_, value_bytes);
    cub::DoubleBuffer<std::uint64_t> key_pair(keys.data_, static_cast<std::uint64_t*>(other_keys_.block.get()));
    cub::DoubleBuffer<int> value_pair(values.data_, static_cast<int*>(other_values_.block.get()));
    with_scratch(phase, [&](void* scratch, std::size_t& scratch_bytes) {
      return cub::DeviceRadixSort::SortPairs(scratch, scratch_bytes, key_pair, value_pair, count, 0, 64, stream());
    });
    if (key_pair.Current() != keys.data_) copy(keys.data_, key_pair.Current(), key_bytes, cudaMemcpyDeviceToDevice);
    if (value_pair.Current() != values.data_) {
      copy(values.data_, value_pair.Current(), value_bytes, cudaMemcpyDeviceToDevice);
    }
  }

  template <class Predicate>
  void select(int count, const Predicate& passes, DeviceSpan<int> out, DeviceSpan<int> out_count) {
    const PhaseRange range("select");
    with_scratch("select", [&](void* scratch, std::size_t& scratch_bytes) {
      return cub::DeviceSelect::If(scratch, scratch_bytes, thrust::counting_iterator<int>(0), out.data_,
                                   out_count.data_, count, passes, stream());
    });
  }

  static int at_most(DeviceSpan<int> /*count*/, int most) { return most; }

  static void finish() {
    wait_until("finish", [] { return cudaStreamQuery(stream()); });
  }

  void post(DeviceSpan<Probe> probe, DeviceSpan<Surroundings> around, int count) {
    if (count > around_room_) {
      finish();
      around_room_ = 2 * count;
      around_mailbox_ = make_pinned_block(sizeof(Surroundings) * around_room_);
    }
    around_count_ = count;
    copy(around_mailbox_.get(), around.data_, sizeof(Surroundings) * count, cudaMemcpyDeviceToHost);
    copy(mailbox_.get(), probe.data_, sizeof(Probe), cudaMemcpyDeviceToHost);
    check(cudaEventRecord(posted_.get(), stream()), "post the probe");
  }

  /// A copy, since the next post() overwrites the mailbox whenever the device gets to it.
  const Probe& collect() {
    wait_until("wait for the probe", [this] { return cudaEventQuery(posted_.get()); });
    collected_ = *static_cast<const Probe*>(mailbox_.get());
    const auto* around = static_cast<const Surroundings*>(around_mailbox_.get());
    collected_around_.assign(around, around + around_count_);
    collected_.around = collected_around_;
    return collected_;
  }

 private:
  struct Array {
    DeviceBlock block;
    std::size_t bytes = 0;
  };

  /// Sizes are the same in every step, so this allocates only in the first.
  static void reserve(Array& array, std::size_t bytes) {
    if (bytes <= array.bytes) return;
    finish();
    array = {make_device_block(bytes), bytes};
  }

  static void zero(const Array& array) { check(cudaMemsetAsync(array.block.get(), 0, array.bytes, stream()), "clear"); }

  static void copy(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind) {
    if (bytes > 0) check(cudaMemcpyAsync(to, from, bytes, kind, stream()), "copy");
  }

  /// CUB is called twice: without scratch, to learn its size, and then with it.
  template <class Call>
  void with_scratch(const char* action, Call call) {
    std::size_t bytes = 0;
    check(call(nullptr, bytes), action);
    reserve(scratch_, bytes > 0 ? bytes : 1);
    check(call(scratch_.block.get(), bytes), action);
  }

  std::vector<Array> arrays_;
  Array scratch_;
  Array other_keys_;
  Array other_values_;
  PinnedBlock mailbox_;
  PinnedBlock around_mailbox_;
  int around_room_ = 0;
  int around_count_ = 0;
  Event posted_;
  Probe collected_;
  std::vector<Surroundings> collected_around_;
};

}  // namespace everstreet::cuda
