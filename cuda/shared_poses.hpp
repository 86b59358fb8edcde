// The protocol by which CUDA writes poses straight into the OpenGL buffer that is drawn.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "sim/simulator.hpp"

namespace everstreet::cuda {

/// The driver's interop calls for one buffer, and nothing else.
class Interop {
 public:
  struct Mapping {
    PoseAddress address;
    std::size_t bytes;
  };

  virtual ~Interop() = default;

  /// False if the driver cannot share it, as when OpenGL runs on another device.
  virtual bool register_buffer(unsigned gl_buffer) = 0;
  virtual void unregister_buffer() noexcept = 0;
  /// CUDA work queued after this waits for OpenGL's work so far. OpenGL must leave the buffer alone until unmap().
  virtual Mapping map() = 0;
  /// OpenGL's later work waits for CUDA's so far.
  virtual void unmap() = 0;
};

/// Holds a buffer's registration, so it must go before the buffer is deleted or resized. The buffer is mapped once
/// for a whole batch, from the first write() until hand_over().
class SharedPoses {
 public:
  /// Null if the buffer cannot be shared.
  static std::unique_ptr<SharedPoses> share(std::unique_ptr<Interop> interop, unsigned gl_buffer);

  SharedPoses(const SharedPoses&) = delete;
  SharedPoses& operator=(const SharedPoses&) = delete;
  ~SharedPoses();

  /// Writes the frame whose poses the simulator holds, as number `frame` of the batch.
  void write(Simulator& simulator, int frame);
  /// Gives the buffer back to OpenGL, with only those frames in it.
  void hand_over();

 private:
  explicit SharedPoses(std::unique_ptr<Interop> interop) : interop_(std::move(interop)) {}

  std::unique_ptr<Interop> interop_;
  std::optional<Interop::Mapping> mapping_;
};

}  // namespace everstreet::cuda
