// A picture to compose sheets on: paste, scale, caption, save.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace everstreet {

using Rgb = std::array<std::uint8_t, 3>;

/// A filled rectangle to lay over a picture.
struct Mark {
  int left = 0;
  int top = 0;
  int columns = 1;
  int rows = 1;
  Rgb color{};
};

/// 8-bit sRGB in tight rows from the top. Whatever is drawn is clipped to it.
class RgbImage {
 public:
  RgbImage(int width, int height, Rgb color = {24, 24, 24});
  RgbImage(int width, int height, std::span<const std::uint8_t> samples);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::span<const std::uint8_t> samples() const { return samples_; }
  [[nodiscard]] Rgb at(int column, int row) const;

  void set(int column, int row, Rgb color);
  void fill(int left, int top, int columns, int rows, Rgb color);
  void paste(const RgbImage& image, int left, int top);

  /// One line, `line_height_px * scale` tall. Characters outside ASCII are drawn as '?'.
  void write(std::string_view text, int left, int top, int scale = 1, Rgb color = {235, 235, 235});
  /// The same on a dark strip, to be legible over a picture.
  void caption(std::string_view text, int left, int top, int scale = 1);
  static constexpr int line_height_px = 12;

  /// The rectangle must lie inside the image.
  [[nodiscard]] RgbImage cropped(int left, int top, int columns, int rows) const;
  /// Filters in linear light.
  [[nodiscard]] RgbImage resized(int width, int height) const;

  /// Writes a PNG in one piece, making its folder if need be.
  void save(const std::filesystem::path& file) const;

 private:
  [[nodiscard]] std::size_t offset(int column, int row) const {
    return 3 * (static_cast<std::size_t>(row) * width_ + column);
  }

  int width_;
  int height_;
  std::vector<std::uint8_t> samples_;
};

}  // namespace everstreet
