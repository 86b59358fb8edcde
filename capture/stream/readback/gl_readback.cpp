// The ring's slots as persistently mapped pixel buffers.

#include <optional>

#include "capture/stream/readback/readback_ring.hpp"
#include "gl/driver/resources.hpp"

namespace everstreet {
namespace {

class GlReadback final : public ReadbackDriver {
 public:
  std::span<const std::byte> start_copy(int index, unsigned gl_buffer, std::size_t first_byte,
                                        std::size_t bytes) override {
    // Coherent, so that a fence is all that the host needs before it reads.
    constexpr GLbitfield access = GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    if (index >= std::ssize(slots_)) slots_.resize(index + 1);
    Slot& slot = slots_[index];
    const auto size = static_cast<GLsizeiptr>(bytes);
    if (slot.buffer.bytes() != bytes) {
      slot.buffer = gl::Buffer(bytes, access | GL_CLIENT_STORAGE_BIT);
      slot.mapped = static_cast<const std::byte*>(glMapNamedBufferRange(slot.buffer.name(), 0, size, access));
      gl::check_errors("making a read-back buffer");
    }
    glCopyNamedBufferSubData(gl_buffer, slot.buffer.name(), static_cast<GLintptr>(first_byte), 0, size);
    slot.fence.emplace();
    glFlush();
    return {slot.mapped, bytes};
  }

  bool has_passed(int slot) override { return slots_[slot].fence->is_signalled(); }
  void wait(int slot) override { slots_[slot].fence->wait(); }

 private:
  struct Slot {
    gl::Buffer buffer;
    const std::byte* mapped = nullptr;
    std::optional<gl::Fence> fence;
  };

  std::vector<Slot> slots_;
};

}  // namespace

std::unique_ptr<ReadbackDriver> make_gl_readback() { return std::make_unique<GlReadback>(); }

}  // namespace everstreet
