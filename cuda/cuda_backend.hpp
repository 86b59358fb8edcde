// What the rest of the program can ask of CUDA. It exists in every build; without the toolkit it finds no device.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cuda/shared_poses.hpp"
#include "sim/simulator.hpp"

namespace everstreet::cuda {

struct Survey {
  std::vector<std::string> devices;  ///< Their names, by CUDA's numbering.
  std::string why_none;
};

Survey survey();

/// Makes the device current on the calling thread, which must be the one that goes on to use the simulator.
std::unique_ptr<Simulator> make_simulator(const SimulatorSettings& settings, int device);

/// Between the current device and the current OpenGL context.
std::unique_ptr<Interop> make_interop();

}  // namespace everstreet::cuda
