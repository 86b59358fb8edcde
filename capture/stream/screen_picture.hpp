// Makes a picture to look at from a stream's last frame, where that frame lies: on the device.
#pragma once

#include <memory>

#include "capture/image/rgb_image.hpp"
#include "capture/stream/frame_stream.hpp"

namespace everstreet {

/// Of the first camera. The stream must outlive it, have one slot, and keep depth in 16 bits.
class ScreenPicture {
 public:
  ScreenPicture(FrameStream& stream, const ClassTable& classes);
  ~ScreenPicture();

  /// Shows an output from a column on, as false_color does but for its marks. Column 0 starts a new picture.
  void paint(const ViewCapture& view, Output output, int first_column = 0);

  /// For a window whose context the stream shares. It returns once the texture can be drawn there.
  void copy_to_texture(unsigned texture) const;
  /// For any other window.
  [[nodiscard]] RgbImage read() const;
  /// Reads one pixel of the last frame's `instance`. `place` runs from 0 to 1 across the picture and down it.
  [[nodiscard]] int mask_at(vec2 place) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace everstreet
