#include "gl/driver/muted_driver.hpp"

#include <glad/gl.h>

namespace everstreet::gl {
namespace {

template <class... Arguments>
std::function<void()> mute(void (*&command)(Arguments...)) {
  auto restore = [&command, real = command] { command = real; };
  command = [](Arguments... /*arguments*/) {};
  return restore;
}

}  // namespace

MutedDriver::MutedDriver() {
  const auto mute_all = [this](auto&... commands) { (restorers_.push_back(mute(commands)), ...); };
  mute_all(glDispatchCompute, glDispatchComputeIndirect, glDrawArrays, glMultiDrawElementsIndirectCount,
           glMultiDrawElementsIndirectCountARB, glClearNamedFramebufferfv, glClearNamedFramebufferuiv, glMemoryBarrier);
  mute_all(glMultiDrawElementsIndirect, glClearTexSubImage, glCopyImageSubData);
  mute_all(glNamedBufferSubData, glClearNamedBufferSubData, glCopyNamedBufferSubData, glTextureSubImage3D);
  mute_all(glUseProgram, glBindBuffer, glBindBufferBase, glBindBufferRange, glBindFramebuffer, glBindImageTexture,
           glBindSampler, glBindTextureUnit, glBindVertexArray);
  mute_all(glUniform1f, glUniform1i, glUniform1ui, glUniform2f, glUniform3fv, glUniformMatrix4fv);
}

MutedDriver::~MutedDriver() {
  for (const auto& restore : restorers_) restore();
}

}  // namespace everstreet::gl
