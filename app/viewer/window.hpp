// A GLFW window that Dear ImGui draws in. It only ever shows finished pictures.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "capture/image/rgb_image.hpp"
#include "gl/driver/devices.hpp"

namespace everstreet::viewer {

/// What a window offers to another thread, which may then draw pictures for it that never leave the device.
struct SharedDrawing {
  gl::WindowContext context;
  /// Whoever draws into one hands out copies of its pointer, and takes it again when none is left. The window may hold
  /// two while a third waits for it.
  std::array<std::shared_ptr<const unsigned>, 4> textures;
};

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
  /// Null if the window's driver is too old to draw frames.
  [[nodiscard]] const SharedDrawing* shared_drawing() const;
  /// Either becomes the picture.
  void upload(const RgbImage& picture);
  void show_texture(unsigned texture);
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
