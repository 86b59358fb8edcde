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

/// The function is a copy, so that the compiler knows that no rule changes its pointers.
template <class Function>
void run_each(int first, int end, const Function function) {
  for (int index = first; index < end; ++index) function(index);
}

#ifdef __x86_64__
/// With every rule inlined. It gives the same bits, since AVX2 brings no fused multiply-add.
template <class Function>
[[gnu::flatten, gnu::target("avx2,bmi,bmi2")]] void run_each_with_avx2(int first, int end, const Function& function) {
  run_each(first, end, function);
}
#endif

/// Inlined, the planning of detours would take longer to compile than all the rest.
template <class Function>
constexpr bool is_worth_inlining = !std::is_same_v<Function, BoundRule<Sense<true>, State<HostSpan>>>;

template <class Function>
void run_range(int first, int end, const Function& function) {
#ifdef __x86_64__
  if constexpr (is_worth_inlining<Function>) {
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
      return run_each_with_avx2(first, end, function);
  }
#endif
  run_each(first, end, function);
}

class CpuDevice : public HostMemory {
 public:
  CpuDevice(int threads, int parallel_from) : threads_(threads), parallel_from_(parallel_from) {}

  template <class Function>
  void for_each(const char* /*phase*/, int count, const Function& function) {
    if (threads_ == 1 || count < parallel_from_) return run_range(0, count, function);
    // Threads take pieces as they finish them, since neither the rules' cost nor a core's speed is even.
    const int piece = std::max(1, count / (pieces_per_thread * threads_));
    std::atomic<int> taken = 0;
    omp_set_num_threads(threads_);
    thrust::for_each_n(thrust::omp::par, thrust::counting_iterator<int>(0), threads_, [&](int /*thread*/) {
      for (int first = taken.fetch_add(piece); first < count; first = taken.fetch_add(piece))
        run_range(first, std::min(first + piece, count), function);
    });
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
  static constexpr int pieces_per_thread = 16;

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
