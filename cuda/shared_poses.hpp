// The protocol by which CUDA's poses reach the OpenGL buffer that is drawn, without passing through the host.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "sim/agents/simulator.hpp"

namespace everstreet::cuda {

/// The driver's interop calls for one buffer, and nothing else. Mapping makes a stream wait for all of OpenGL's queued
/// work, so these have a stream of their own, which the simulation's never waits for.
class Interop {
 public:
  struct Mapping {
    PoseAddress address;
    std::size_t bytes;
  };

  virtual ~Interop() = default;

  /// Device memory that lasts as long as this does, and one mark for each place in it. It is called once.
  virtual PoseAddress allocate(int places, std::size_t place_bytes) = 0;
  /// Marks how far the simulation's stream has been queued. Only this is called on the simulation's thread.
  virtual void mark(int place) = 0;

  /// False if the driver cannot share it, as when OpenGL runs on another device.
  virtual bool register_buffer(unsigned gl_buffer) = 0;
  virtual void unregister_buffer() noexcept = 0;
  /// OpenGL must leave the buffer alone until unmap().
  virtual Mapping map() = 0;
  /// Once the simulation has come to that place's mark.
  virtual void copy_after(int place, PoseAddress to, PoseAddress from, std::size_t bytes) = 0;
  /// OpenGL's later work waits for the copies.
  virtual void unmap() = 0;
};

/// A ring of places on the device, into which the simulation writes frames ahead of those being drawn. The drawing
/// thread copies them into OpenGL's buffer, which is mapped once for a whole batch.
class SharedPoses {
 public:
  /// A place holds `capacity` records.
  SharedPoses(std::unique_ptr<Interop> interop, int places, int capacity);
  SharedPoses(const SharedPoses&) = delete;
  SharedPoses& operator=(const SharedPoses&) = delete;
  ~SharedPoses() { detach(); }

  /// On the simulation's thread: writes the frame whose poses it holds. The frame that had the place must be drawn.
  void write(Simulator& simulator, int place);

  /// False if the buffer cannot be shared. It must be detached before it is deleted.
  [[nodiscard]] bool attach(unsigned gl_buffer);
  void detach() noexcept;
  /// Makes a place number `frame` of the batch.
  void show(int place, int frame);
  /// Gives the buffer back to OpenGL, with only those frames in it.
  void hand_over();

 private:
  [[nodiscard]] PoseAddress frame_at(PoseAddress first, int frame) const;

  std::unique_ptr<Interop> interop_;
  std::size_t frame_bytes_;
  PoseAddress ring_;
  bool is_attached_ = false;
  std::optional<Interop::Mapping> mapping_;
};

}  // namespace everstreet::cuda
