#include "gl/driver/resources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/patience.hpp"

namespace everstreet::gl {
namespace {

template <class Create, class... Arguments>
GLuint created(Create create, Arguments... arguments) {
  GLuint name = 0;
  create(arguments..., 1, &name);
  return name;
}

bool signalled_within(GLsync sync, GLuint64 timeout_ns) {
  const GLenum status = glClientWaitSync(sync, GL_SYNC_FLUSH_COMMANDS_BIT, timeout_ns);
  if (status == GL_WAIT_FAILED) throw RunError("OpenGL failed while waiting for a frame");
  return status != GL_TIMEOUT_EXPIRED;
}

/// A driver may hold on to a deleted program until another takes its place.
GLboolean is_undeleted_program(GLuint name) {
  GLint deleted = GL_TRUE;
  if (glIsProgram(name) == GL_TRUE) glGetProgramiv(name, GL_DELETE_STATUS, &deleted);
  return deleted == GL_FALSE ? GL_TRUE : GL_FALSE;
}

}  // namespace

Object::~Object() {
  if (name_ == 0) return;
  switch (kind_) {
    case ObjectKind::buffer: glDeleteBuffers(1, &name_); break;
    case ObjectKind::texture: glDeleteTextures(1, &name_); break;
    case ObjectKind::sampler: glDeleteSamplers(1, &name_); break;
    case ObjectKind::framebuffer: glDeleteFramebuffers(1, &name_); break;
    case ObjectKind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case ObjectKind::shader: glDeleteShader(name_); break;
    case ObjectKind::program: glDeleteProgram(name_); break;
  }
}

// OpenGL refuses an empty buffer, and a shader may bind one that it never reads.
Buffer::Buffer(std::size_t bytes, GLbitfield flags)
    : Object(ObjectKind::buffer, created(glCreateBuffers)), bytes_(bytes) {
  glNamedBufferStorage(name(), static_cast<GLsizeiptr>(std::max<std::size_t>(bytes, 256)), nullptr, flags);
}

void Buffer::write_bytes(const void* data, std::size_t bytes, std::size_t offset) const {
  EVERSTREET_ASSERT(offset + bytes <= bytes_);
  if (bytes > 0) glNamedBufferSubData(name(), static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), data);
}

void Buffer::read_bytes(void* data, std::size_t bytes, std::size_t offset) const {
  EVERSTREET_ASSERT(offset + bytes <= bytes_);
  glGetNamedBufferSubData(name(), static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), data);
}

void Buffer::zero(std::size_t offset, std::size_t bytes) const {
  EVERSTREET_ASSERT(offset + bytes <= bytes_);
  glClearNamedBufferSubData(name(), GL_R32UI, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes),
                            GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

DeviceImage::DeviceImage(GLenum target, GLenum format, ivec2 size)
    : Object(ObjectKind::texture, created(glCreateTextures, target)), format_(format), size_(size) {
  if (target != GL_TEXTURE_BUFFER) set_filter(GL_NEAREST);
}

DeviceImage::DeviceImage(GLenum format, ivec2 size, int levels) : DeviceImage(GL_TEXTURE_2D, format, size) {
  glTextureStorage2D(name(), levels, format, size.x, size.y);
}

DeviceImage DeviceImage::array(GLenum format, ivec2 size, int layers, int levels) {
  DeviceImage image(GL_TEXTURE_2D_ARRAY, format, size);
  glTextureStorage3D(image.name(), levels, format, size.x, size.y, layers);
  return image;
}

DeviceImage DeviceImage::over(const Buffer& buffer, GLenum format) {
  DeviceImage image(GL_TEXTURE_BUFFER, format, ivec2(0));
  glTextureBuffer(image.name(), format, buffer.name());
  return image;
}

void DeviceImage::set_filter(GLenum minify, GLenum wrap) const {
  glTextureParameteri(name(), GL_TEXTURE_MIN_FILTER, static_cast<GLint>(minify));
  glTextureParameteri(name(), GL_TEXTURE_MAG_FILTER, minify == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
  glTextureParameteri(name(), GL_TEXTURE_WRAP_S, static_cast<GLint>(wrap));
  glTextureParameteri(name(), GL_TEXTURE_WRAP_T, static_cast<GLint>(wrap));
}

Fence::Fence() : sync_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)) {}

bool Fence::is_signalled() const { return signalled_within(sync_.get(), 0); }

void Fence::wait() const {
  constexpr GLuint64 second_ns = 1'000'000'000;
  wait_for_device("a frame", [this] { return signalled_within(sync_.get(), second_ns); });
}

Object make_sampler() { return {ObjectKind::sampler, created(glCreateSamplers)}; }

Object make_framebuffer(const DeviceImage* color, const DeviceImage* depth, int layer) {
  Object framebuffer(ObjectKind::framebuffer, created(glCreateFramebuffers));
  const GLuint name = framebuffer.name();
  if (color != nullptr) glNamedFramebufferTextureLayer(name, GL_COLOR_ATTACHMENT0, color->name(), 0, layer);
  if (depth != nullptr) glNamedFramebufferTextureLayer(name, GL_DEPTH_ATTACHMENT, depth->name(), 0, layer);
  if (color == nullptr) glNamedFramebufferDrawBuffer(name, GL_NONE);
  return framebuffer;
}

Object make_vertex_array() { return {ObjectKind::vertex_array, created(glCreateVertexArrays)}; }

void check_errors(const char* doing) {
  const GLenum error = glGetError();
  if (error == GL_OUT_OF_MEMORY) {
    throw RunError(fmt::format("OpenGL ran out of memory while {}; use fewer or smaller cameras", doing));
  }
  if (error != GL_NO_ERROR) throw RunError(fmt::format("OpenGL error {:#06x} while {}", error, doing));
}

// OpenGL cannot list its objects, but drivers hand out small names in rising order, so ask until a long gap.
int count_objects() {
  constexpr GLuint longest_gap = 4096;
  int count = 0;
  for (const auto exists : {glIsBuffer, glIsTexture, glIsSampler, glIsFramebuffer, glIsVertexArray, glIsShader,
                            &is_undeleted_program, glIsQuery}) {
    for (GLuint name = 1, last = 0; name < last + longest_gap; ++name) {
      if (exists(name) == GL_FALSE) continue;
      ++count;
      last = name;
    }
  }
  return count;
}

}  // namespace everstreet::gl
