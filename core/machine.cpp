#include "core/machine.hpp"

#include <sys/resource.h>

#include <ctime>
#include <filesystem>
#include <fstream>

namespace everstreet {
namespace {

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

}  // namespace

bool has_nvidia_driver() { return std::filesystem::exists("/dev/nvidiactl"); }

double process_cpu_s() { return seconds_on(CLOCK_PROCESS_CPUTIME_ID); }

double thread_cpu_s() { return seconds_on(CLOCK_THREAD_CPUTIME_ID); }

std::string processor_name() {
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("model name")) return line.substr(std::min(line.size(), line.find(':') + 2));
  }
  return "unknown";
}

double peak_memory_mb() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024.0 / 1e6;
}

}  // namespace everstreet
