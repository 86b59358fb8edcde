// A file that the build put into the binary (see everstreet_embed in cmake/folders.cmake).
#pragma once

#include <string_view>

namespace everstreet {

struct EmbeddedFile {
  std::string_view path;  ///< Relative to the project's root.
  std::string_view text;
};

}  // namespace everstreet
