// Which CUDA devices this program can use, or why it can use none.
#pragma once

#include <string>
#include <vector>

namespace everstreet::cuda {

/// What the driver and the build say of themselves. Versions are as CUDA gives them: 12060 is 12.6.
struct DriverReport {
  struct Card {
    std::string name;
    int capability = 0;  ///< 86 is 8.6.
  };

  bool has_kernel_driver = false;
  int driver_version = 0;   ///< 0 without libcuda.
  int runtime_version = 0;  ///< 0 in a build without the toolkit.
  std::vector<int> built_for;
  std::string error;  ///< Of listing the devices, unless there just are none.
  std::vector<Card> cards;
};

struct Survey {
  std::vector<std::string> devices;  ///< Their names, by CUDA's numbering.
  std::string why_none;              ///< With what to do about it.
  bool has_gpu = false;              ///< Whether the machine seems to have one, usable or not.
};

Survey survey_of(const DriverReport& report);
/// Of this machine.
Survey survey();

}  // namespace everstreet::cuda
