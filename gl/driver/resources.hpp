// Owners of OpenGL objects. Each needs its context to be current when it is made, used and destroyed.
#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet::gl {

enum class ObjectKind { buffer, texture, sampler, framebuffer, vertex_array, shader, program };

/// Owns one name.
class Object {
 public:
  Object() = default;
  Object(ObjectKind kind, GLuint name) : kind_(kind), name_(name) {}
  Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object();

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  ObjectKind kind_ = ObjectKind::buffer;
  GLuint name_ = 0;
};

/// Storage of a fixed size.
class Buffer : public Object {
 public:
  Buffer() = default;
  /// `flags` are those of glBufferStorage.
  explicit Buffer(std::size_t bytes, GLbitfield flags = GL_DYNAMIC_STORAGE_BIT);

  template <class Items>
  static Buffer holding(const Items& items) {
    Buffer buffer(std::size(items) * sizeof(*std::data(items)));
    buffer.write(items);
    return buffer;
  }

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// `first` counts items.
  template <class Items>
  void write(const Items& items, std::size_t first = 0) const {
    constexpr std::size_t item_bytes = sizeof(*std::data(items));
    write_bytes(std::data(items), std::size(items) * item_bytes, first * item_bytes);
  }
  void write_bytes(const void* data, std::size_t bytes, std::size_t offset = 0) const;
  /// Waits for the commands that write it.
  void read_bytes(void* data, std::size_t bytes, std::size_t offset = 0) const;

  template <class Item>
  [[nodiscard]] std::vector<Item> read(std::size_t count, std::size_t first = 0) const {
    std::vector<Item> items(count);
    read_bytes(items.data(), count * sizeof(Item), first * sizeof(Item));
    return items;
  }
  void zero(std::size_t offset, std::size_t bytes) const;
  void bind_storage(GLuint binding) const { glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, name()); }

 private:
  std::size_t bytes_ = 0;
};

/// A texture of a fixed size and format. It starts unfiltered and clamped.
class DeviceImage : public Object {
 public:
  DeviceImage() = default;
  DeviceImage(GLenum format, ivec2 size, int levels = 1);
  static DeviceImage array(GLenum format, ivec2 size, int layers, int levels = 1);
  /// Lets shaders fetch a buffer's contents as texels.
  static DeviceImage over(const Buffer& buffer, GLenum format);

  void set_filter(GLenum minify, GLenum wrap = GL_CLAMP_TO_EDGE) const;
  void bind(GLuint unit) const { glBindTextureUnit(unit, name()); }
  void bind_output(GLuint unit, GLenum access = GL_WRITE_ONLY) const {
    glBindImageTexture(unit, name(), 0, GL_TRUE, 0, access, format_);
  }
  [[nodiscard]] ivec2 size() const { return size_; }

 private:
  DeviceImage(GLenum target, GLenum format, ivec2 size);

  GLenum format_ = 0;
  ivec2 size_{};
};

/// Marks the commands queued so far.
class Fence {
 public:
  Fence();
  [[nodiscard]] bool is_signalled() const;
  /// Throws RunError if the device hangs.
  void wait() const;

 private:
  struct Delete {
    void operator()(GLsync sync) const { glDeleteSync(sync); }
  };
  std::unique_ptr<std::remove_pointer_t<GLsync>, Delete> sync_;
};

Object make_sampler();
/// With one layer of each image attached, where it is given.
Object make_framebuffer(const DeviceImage* color, const DeviceImage* depth, int layer);
Object make_vertex_array();

/// How many OpenGL objects of all kinds the current context holds, as the driver tells it.
int count_objects();

/// Throws RunError if OpenGL has recorded an error, such as running out of memory.
void check_errors(const char* doing);

}  // namespace everstreet::gl
