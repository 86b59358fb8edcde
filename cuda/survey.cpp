#include "cuda/survey.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cuda/cuda_backend.hpp"

namespace everstreet::cuda {
namespace {

std::string version_text(int version) { return fmt::format("{}.{}", version / 1000, version % 1000 / 10); }

std::string capability_text(int capability) { return fmt::format("{}.{}", capability / 10, capability % 10); }

/// Machine code runs on later cards of its major version. Any other card needs the driver to compile our PTX, which it
/// can do only if it is as new as the toolkit.
std::string why_unfit(const DriverReport::Card& card, const DriverReport& report) {
  const int oldest = std::ranges::min(report.built_for);
  if (card.capability < oldest) {
    return fmt::format("{} has compute capability {}, and this program needs {}; CUDA_VISIBLE_DEVICES can hide it",
                       card.name, capability_text(card.capability), capability_text(oldest));
  }
  const auto runs = [&](int built) { return built / 10 == card.capability / 10 && built <= card.capability; };
  if (std::ranges::any_of(report.built_for, runs) || report.driver_version >= report.runtime_version) return {};
  return fmt::format(
      "this program has no machine code for {}, and the driver's CUDA {} cannot compile that of CUDA {}; use "
      "scripts/bundle's program, or build with -DCMAKE_CUDA_ARCHITECTURES={}",
      card.name, version_text(report.driver_version), version_text(report.runtime_version), card.capability);
}

std::string why_none(const DriverReport& report) {
  if (report.runtime_version == 0) {
    return "this program was built without the CUDA Toolkit; install version 12 or newer and build again, or use "
           "scripts/bundle's program";
  }
  if (report.driver_version == 0) {
    return report.has_kernel_driver
               ? "libcuda.so.1 is missing; in a container, add compute to NVIDIA_DRIVER_CAPABILITIES"
               : "no NVIDIA driver is installed";
  }
  if (report.driver_version / 1000 < report.runtime_version / 1000) {
    return fmt::format(
        "the driver has CUDA {}, and this program was built with {}; update the driver to 525 or newer and use "
        "scripts/bundle's program, which is built with CUDA 12",
        version_text(report.driver_version), version_text(report.runtime_version));
  }
  if (!report.error.empty()) return fmt::format("the driver says \"{}\"; see whether nvidia-smi works", report.error);
  if (report.cards.empty())
    return "the driver lists no device; check CUDA_VISIBLE_DEVICES, and that the job was given a GPU";
  for (const DriverReport::Card& card : report.cards) {
    if (std::string cause = why_unfit(card, report); !cause.empty()) return cause;
  }
  return {};
}

}  // namespace

Survey survey_of(const DriverReport& report) {
  Survey found{.why_none = why_none(report), .has_gpu = report.has_kernel_driver || !report.cards.empty()};
  if (!found.why_none.empty()) return found;
  for (const DriverReport::Card& card : report.cards) found.devices.push_back(card.name);
  return found;
}

Survey survey() { return survey_of(ask_driver()); }

}  // namespace everstreet::cuda
