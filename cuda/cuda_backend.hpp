// What the rest of the program can ask of CUDA. It exists in every build; without the toolkit it finds no device.
#pragma once

#include <memory>

#include "cuda/shared_poses.hpp"
#include "cuda/survey.hpp"
#include "sim/agents/simulator.hpp"

namespace everstreet::cuda {

DriverReport ask_driver();

/// Makes the device current on the calling thread, which must be the one that goes on to use the simulator.
std::unique_ptr<Simulator> make_simulator(const SimulatorSettings& settings, int device);

/// Between a device and the calling thread's OpenGL context.
std::unique_ptr<Interop> make_interop(int device);

}  // namespace everstreet::cuda
