// Turns a frame into the bytes of its files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "capture/files/json_text.hpp"
#include "capture/stream/frame_stream.hpp"

namespace everstreet {

struct DatasetFile {
  std::filesystem::path path;  ///< Relative to the dataset's folder.
  std::string bytes;
};

/// `view` counts through the cameras and then the lidars. `checksums` has each file's, by its folder.
std::string meta_json(const Frame& frame, std::size_t view, const Sequence& sequence, const Catalogue& catalogue,
                      const ClassTable& classes, const JsonObject& checksums);

/// Every sensor's data, and then every sensor's `meta`: the order in which they must appear.
std::vector<DatasetFile> encode_frame(const Frame& frame, const Sequence& sequence, const Catalogue& catalogue,
                                      const ClassTable& classes);

}  // namespace everstreet
