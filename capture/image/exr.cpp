#include "capture/image/exr.hpp"

#include <tinyexr.h>

#include <cstdlib>
#include <memory>

#include "core/error.hpp"

namespace everstreet {

std::string encode_exr(int width, int height, std::span<const float> values) {
  EVERSTREET_ASSERT(values.size() == static_cast<std::size_t>(width) * height);
  auto* plane = reinterpret_cast<unsigned char*>(const_cast<float*>(values.data()));
  EXRImage image{};
  InitEXRImage(&image);
  image.images = &plane;
  image.num_channels = 1;
  image.width = width;
  image.height = height;

  EXRChannelInfo channel{.name = "Y"};
  int given_type = TINYEXR_PIXELTYPE_FLOAT;
  int stored_type = TINYEXR_PIXELTYPE_HALF;
  EXRHeader header{};
  InitEXRHeader(&header);
  header.num_channels = 1;
  header.channels = &channel;
  header.pixel_types = &given_type;
  header.requested_pixel_types = &stored_type;
  header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;

  unsigned char* bytes = nullptr;
  const std::size_t size = SaveEXRImageToMemory(&image, &header, &bytes, nullptr);
  const std::unique_ptr<unsigned char, decltype(&std::free)> owner(bytes, std::free);
  if (size == 0) throw RunError("cannot encode an EXR file");
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace everstreet
