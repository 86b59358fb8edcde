// The step built for the CPU, over Thrust's OpenMP system.

#include <omp.h>
#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/system/omp/execution_policy.h>

#include "core/parallel.hpp"
#include "sim/step/host_memory.hpp"
#include "sim/step/nearly_sorted.hpp"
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

  void sort_by_key(const char* /*phase*/, HostSpan<std::uint64_t> keys, HostSpan<int> values, int count) {
    sorter_.sort(std::span(keys.data(), count), std::span(values.data(), count));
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
  NearlySorted sorter_;
};

}  // namespace

std::unique_ptr<Simulator> make_cpu_simulator(const SimulatorSettings& settings, int threads, int parallel_from) {
  return std::make_unique<PhasedSimulator<CpuDevice, HostSpan>>(settings, threads > 0 ? threads : available_cores(),
                                                                parallel_from);
}

}  // namespace everstreet
