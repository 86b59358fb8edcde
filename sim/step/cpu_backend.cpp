// The step built for the CPU, over Thrust's OpenMP system.

#include <omp.h>
#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/system/omp/execution_policy.h>

#include <numeric>

#include "core/parallel.hpp"
#include "sim/step/host_memory.hpp"
#include "sim/step/phased_simulator.hpp"

namespace everstreet {
namespace {

class CpuDevice : public HostMemory {
 public:
  CpuDevice(int threads, int parallel_from) : threads_(threads), parallel_from_(parallel_from) {}

  template <class Function>
  void for_each(const char* /*phase*/, int count, const Function& function) {
    const thrust::counting_iterator<int> first(0);
    const auto call = [&function](int index) { function(index); };
    if (threads_ == 1 || count < parallel_from_) {
      thrust::for_each_n(thrust::seq, first, count, call);
      return;
    }
    omp_set_num_threads(threads_);
    thrust::for_each_n(thrust::omp::par, first, count, call);
  }

  /// A counting sort: keys are few, and Thrust's OpenMP sort takes three times as long.
  void sort_by_key(HostSpan<std::uint32_t> keys, HostSpan<int> values, int count, std::uint32_t key_limit) {
    keys_.assign(keys.data(), keys.data() + count);
    values_.assign(values.data(), values.data() + count);
    starts_.assign(key_limit + 2, 0);
    for (const std::uint32_t key : keys_) ++starts_[key + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (int index = 0; index < count; ++index) {
      const int place = starts_[keys_[index]]++;
      keys[place] = keys_[index];
      values[place] = values_[index];
    }
  }

  template <class Predicate>
  void select(int count, const Predicate& passes, HostSpan<int> out, HostSpan<int> out_count) {
    const thrust::counting_iterator<int> first(0);
    out_count[0] =
        static_cast<int>(thrust::copy_if(thrust::seq, first, first + count, out.data(), passes) - out.data());
  }

 private:
  int threads_;
  int parallel_from_;
  std::vector<std::uint32_t> keys_;
  std::vector<int> values_;
  std::vector<int> starts_;
};

}  // namespace

std::unique_ptr<Simulator> make_cpu_simulator(const SimulatorSettings& settings, int threads, int parallel_from) {
  return std::make_unique<PhasedSimulator<CpuDevice, HostSpan>>(settings, threads > 0 ? threads : available_cores(),
                                                                parallel_from);
}

}  // namespace everstreet
