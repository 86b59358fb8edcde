#include "capture/image/jpeg.hpp"

#include <turbojpeg.h>

#include <memory>

#include "core/error.hpp"

namespace everstreet {

std::string encode_jpeg(int width, int height, std::span<const std::uint8_t> rgb) {
  constexpr int quality = 95;
  EVERSTREET_ASSERT(rgb.size() == std::size_t{3} * width * height);
  const std::unique_ptr<void, decltype(&tjDestroy)> compressor(tjInitCompress(), tjDestroy);
  unsigned long size = tjBufSize(width, height, TJSAMP_444);
  std::string jpeg(size, '\0');
  auto* bytes = reinterpret_cast<unsigned char*>(jpeg.data());
  if (tjCompress2(compressor.get(), rgb.data(), width, 0, height, TJPF_RGB, &bytes, &size, TJSAMP_444, quality,
                  TJFLAG_NOREALLOC | TJFLAG_ACCURATEDCT) != 0) {
    throw RunError(std::string("cannot encode a JPEG: ") + tjGetErrorStr2(compressor.get()));
  }
  jpeg.resize(size);
  return jpeg;
}

}  // namespace everstreet
