#include "capture/stream/screen_picture.hpp"

#include "capture/image/false_color.hpp"
#include "core/error.hpp"
#include "gl/driver/context.hpp"
#include "gl/driver/shaders.hpp"
#include "gl/plan/packed_view.hpp"
#include "gl/renderer.hpp"

namespace everstreet {
namespace {

Output image_behind(Output output) {
  if (output == Output::keypoints || output == Output::occlusion) return Output::rgb;
  return output == Output::far_depth ? Output::depth : output;
}

uint pixel_bytes_of(Output image) {
  const bool is_16_bit = image == Output::instance || image == Output::depth || image == Output::flow;
  return spec_of(image).channels * (is_16_bit ? 2 : 1);
}

}  // namespace

struct ScreenPicture::State {
  FrameStream& stream;
  const ClassTable& classes;
  gl::Object program = gl::build_program({"screen/false_color.comp"}, false);
  gl::Buffer table{sizeof(Rgb) << 16U};
  gl::Buffer picture{};  ///< Four bytes a pixel.
  ivec2 size{};
};

ScreenPicture::ScreenPicture(FrameStream& stream, const ClassTable& classes) {
  stream.context().make_current();
  state_ = std::make_unique<State>(stream, classes);
}

ScreenPicture::~ScreenPicture() { state_->stream.context().make_current(); }

void ScreenPicture::paint(const ViewCapture& view, Output output, int first_column) {
  State& state = *state_;
  state.stream.context().make_current();
  const gl::Renderer& renderer = state.stream.renderer();
  const gl::PackedView& layout = renderer.layout(0);
  const Output image = image_behind(output);
  EVERSTREET_ASSERT(layout.has(image) && !layout.float_depth);
  if (std::exchange(state.size, layout.size) != layout.size)
    state.picture = gl::Buffer(sizeof(uint) * layout.size.x * layout.size.y);
  if (image == Output::semantic) state.table.write(class_colors(state.classes.all()));
  if (image == Output::instance) state.table.write(mask_colors(view));
  if (image == Output::depth) state.table.write(depth_colors());

  glUseProgram(state.program.name());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, renderer.packed_buffer());
  state.table.bind_storage(1);
  state.picture.bind_storage(2);
  glUniform1ui(0, layout.size.x);
  glUniform1ui(1, first_column);
  glUniform1ui(2, sizeof(uint) * layout.word_of(image));
  glUniform1ui(3, pixel_bytes_of(image));
  glUniform1ui(4, sizeof(uint) * layout.word_of(image == Output::depth ? Output::far_depth : image));
  constexpr int group_size = 64;
  glDispatchCompute((layout.size.x - first_column + group_size - 1) / group_size, layout.size.y, 1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_PIXEL_BUFFER_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
}

void ScreenPicture::copy_to_texture(unsigned texture) const {
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, state_->picture.name());
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, state_->size.x, state_->size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glBindTexture(GL_TEXTURE_2D, 0);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  gl::Fence().wait();
  gl::check_errors("showing a frame");
}

RgbImage ScreenPicture::read() const {
  const ivec2 size = state_->size;
  std::vector<std::uint8_t> samples;
  for (const auto& pixel : state_->picture.read<std::array<std::uint8_t, 4>>(static_cast<std::size_t>(size.x) * size.y))
    samples.insert(samples.end(), pixel.begin(), pixel.begin() + 3);
  return {size.x, size.y, samples};
}

int ScreenPicture::mask_at(vec2 place) const {
  state_->stream.context().make_current();
  const gl::Renderer& renderer = state_->stream.renderer();
  const gl::PackedView& layout = renderer.layout(0);
  const ivec2 pixel = glm::clamp(ivec2(place * vec2(layout.size)), ivec2(0), layout.size - 1);
  std::uint16_t mask = 0;
  const std::size_t at =
      sizeof(uint) * layout.word_of(Output::instance) + sizeof(mask) * (pixel.y * layout.size.x + pixel.x);
  glGetNamedBufferSubData(renderer.packed_buffer(), static_cast<GLintptr>(at), sizeof(mask), &mask);
  return mask;
}

}  // namespace everstreet
