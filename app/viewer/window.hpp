// A GLFW window that Dear ImGui draws in. It has a context of its own, and only ever shows finished pictures.
#pragma once

#include <array>
#include <string>

#include "capture/image/rgb_image.hpp"

namespace everstreet::viewer {

class Window {
 public:
  /// Throws RunError if none can be opened.
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Waits briefly for input and starts ImGui's frame. False once the window has been closed.
  bool begin_frame();
  void end_frame();

  void set_title(const std::string& title);
  /// Ends a wait, from any thread.
  static void wake();
  /// Replaces the picture, whose texture never changes.
  void upload(const RgbImage& picture);
  [[nodiscard]] void* picture_texture() const;
  /// How much larger than at 96 dots an inch things should be.
  [[nodiscard]] float scale() const;
  /// Has the next frame saved, as it is shown.
  void shoot(std::filesystem::path file);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace everstreet::viewer
