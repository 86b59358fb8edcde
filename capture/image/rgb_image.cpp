#include "capture/image/rgb_image.hpp"

#include <stb/stb_easy_font.h>
#include <stb/stb_image_resize.h>

#include <algorithm>
#include <string>

#include "capture/files/whole_file.hpp"
#include "capture/image/png.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

/// stb_easy_font draws a letter as upright rectangles, of four such corners each.
struct LetterCorner {
  float x, y, z;
  std::array<std::uint8_t, 4> color;
};

std::string printable(std::string_view text) {
  std::string ascii;
  for (const unsigned char byte : text) {
    const bool continues_a_character = (byte & 0xc0U) == 0x80;
    if (!continues_a_character) ascii += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '?';
  }
  return ascii;
}

}  // namespace

RgbImage::RgbImage(int width, int height, Rgb color) : width_(width), height_(height), samples_(offset(0, height)) {
  fill(0, 0, width, height, color);
}

RgbImage::RgbImage(int width, int height, std::span<const std::uint8_t> samples)
    : width_(width), height_(height), samples_(samples.begin(), samples.end()) {
  EVERSTREET_ASSERT(samples.size() == offset(0, height));
}

Rgb RgbImage::at(int column, int row) const {
  const std::uint8_t* pixel = &samples_[offset(column, row)];
  return {pixel[0], pixel[1], pixel[2]};
}

void RgbImage::set(int column, int row, Rgb color) {
  if (column >= 0 && column < width_ && row >= 0 && row < height_) {
    std::ranges::copy(color, &samples_[offset(column, row)]);
  }
}

void RgbImage::fill(int left, int top, int columns, int rows, Rgb color) {
  for (int row = top; row < top + rows; ++row) {
    for (int column = left; column < left + columns; ++column) set(column, row, color);
  }
}

void RgbImage::paste(const RgbImage& image, int left, int top) {
  for (int row = 0; row < image.height_; ++row) {
    for (int column = 0; column < image.width_; ++column) set(left + column, top + row, image.at(column, row));
  }
}

void RgbImage::write(std::string_view text, int left, int top, int scale, Rgb color) {
  constexpr std::size_t most_corners_per_letter = 64;
  std::string ascii = printable(text);
  std::vector<LetterCorner> corners(most_corners_per_letter * (ascii.size() + 1));
  const int count =
      stb_easy_font_print(0, 2, ascii.data(), nullptr, corners.data(), corners.size() * sizeof(LetterCorner));
  for (int rectangle = 0; rectangle < count; ++rectangle) {
    const LetterCorner& low = corners[4 * rectangle];
    const LetterCorner& high = corners[4 * rectangle + 2];
    fill(left + scale * low.x, top + scale * low.y, scale * (high.x - low.x), scale * (high.y - low.y), color);
  }
}

void RgbImage::caption(std::string_view text, int left, int top, int scale) {
  constexpr int margin_px = 3;
  std::string ascii = printable(text);
  const int columns = stb_easy_font_width(ascii.data()) + 2 * margin_px;
  fill(left, top, scale * columns, scale * line_height_px, {24, 24, 24});
  write(text, left + scale * margin_px, top, scale);
}

RgbImage RgbImage::cropped(int left, int top, int columns, int rows) const {
  EVERSTREET_ASSERT(left >= 0 && top >= 0 && left + columns <= width_ && top + rows <= height_);
  RgbImage crop(columns, rows);
  for (int row = 0; row < rows; ++row) {
    std::copy_n(&samples_[offset(left, top + row)], 3 * columns, &crop.samples_[crop.offset(0, row)]);
  }
  return crop;
}

RgbImage RgbImage::resized(int width, int height) const {
  if (width == width_ && height == height_) return *this;
  RgbImage result(width, height);
  const int done = stbir_resize_uint8_srgb(samples_.data(), width_, height_, 0, result.samples_.data(), width, height,
                                           0, 3, STBIR_ALPHA_CHANNEL_NONE, 0);
  EVERSTREET_ASSERT(done != 0);
  return result;
}

void RgbImage::save(const std::filesystem::path& file) const {
  write_file(file, encode_png(width_, height_, samples()));
}

}  // namespace everstreet
