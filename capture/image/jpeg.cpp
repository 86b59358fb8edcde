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

Image<std::uint8_t> decode_jpeg(std::string_view bytes, const std::filesystem::path& file) {
  const std::unique_ptr<void, decltype(&tjDestroy)> reader(tjInitDecompress(), tjDestroy);
  const auto check = [&](int status) {
    if (status != 0) throw RunError(file.string() + " is a damaged JPEG: " + tjGetErrorStr2(reader.get()));
  };
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  Image<std::uint8_t> raster{.channels = 3};
  int sampling = 0;
  int color_space = 0;
  check(tjDecompressHeader3(reader.get(), data, bytes.size(), &raster.width, &raster.height, &sampling, &color_space));
  raster.samples.resize(std::size_t{3} * raster.width * raster.height);
  check(tjDecompress2(reader.get(), data, bytes.size(), raster.samples.data(), raster.width, 0, raster.height, TJPF_RGB,
                      TJFLAG_ACCURATEDCT | TJFLAG_STOPONWARNING));
  return raster;
}

}  // namespace everstreet
